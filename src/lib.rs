//! fairwatch, a live fair-play monitor for chess broadcasts.
//!
//! The product is the `fairwatch` binary. The modules are visible only so that the binary, the
//! tests and the fuzz targets can reach them; they are no API and may change at any time.
//! `docs/architecture.md` shows how they fit together.

#[doc(hidden)]
pub mod analysis;
#[doc(hidden)]
pub mod backoff;
#[doc(hidden)]
pub mod calibration;
#[doc(hidden)]
pub mod cli;
#[doc(hidden)]
pub mod compressed;
#[doc(hidden)]
pub mod config;
#[doc(hidden)]
pub mod engine;
#[doc(hidden)]
pub mod feed;
#[doc(hidden)]
pub mod game;
mod http;
#[doc(hidden)]
pub mod model;
#[doc(hidden)]
pub mod monitor;
#[doc(hidden)]
pub mod notify;
mod privacy;
#[doc(hidden)]
pub mod queue;
#[doc(hidden)]
pub mod report;
#[doc(hidden)]
pub mod runtime;
#[doc(hidden)]
pub mod sheet;
#[doc(hidden)]
pub mod store;
#[doc(hidden)]
pub mod web;
#[doc(hidden)]
pub mod worker;
