//! fairwatch, a live fair-play monitor for chess broadcasts.
//!
//! The product is the `fairwatch` binary. The modules are visible only so that the binary, the
//! tests and the benchmarks can reach them; they are no API and may change at any time.
//! `docs/architecture.md` shows how they fit together.

#![doc(hidden)]

pub mod alerts;
pub mod analysis;
pub mod archive;
pub mod backoff;
pub mod calibration;
pub mod cli;
pub mod compressed;
pub mod config;
pub mod engine;
pub mod event;
pub mod feed;
pub mod game;
mod http;
pub mod judges;
pub mod model;
pub mod monitor;
pub mod notify;
pub mod personal;
mod privacy;
pub mod queue;
pub mod records;
pub mod report;
pub mod runtime;
pub mod screening;
pub mod season;
pub mod sheet;
pub mod store;
pub mod text;
pub mod web;
pub mod worker;
