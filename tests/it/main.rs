//! Tests of the whole product, in one binary so that it is linked once.

#[cfg(unix)]
mod analyse;
mod calibration;
mod catalogue;
mod commands;
#[cfg(unix)]
mod deploy;
#[cfg(unix)]
mod faults;
mod feeds;
mod games;
mod golden;
mod home;
mod laws;
mod monitor;
mod notifications;
#[cfg(unix)]
mod queue;
mod reports;
mod scoresheets;
mod season;
mod set_up;
mod support;
mod translations;
mod web;
