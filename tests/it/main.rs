//! Tests of the whole product, in one binary so that it is linked once.

#[cfg(unix)]
mod analyse;
#[cfg(unix)]
mod deploy;
mod feeds;
mod commands;
mod games;
mod monitor;
mod notifications;
#[cfg(unix)]
mod queue;
mod support;
mod web;
