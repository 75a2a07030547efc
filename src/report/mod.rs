//! What is written down: round and event reports, scan lists, complaints, case files and the closing.
//!
//! All of it is made from the monitor's immutable view, away from the live path, and counts only
//! games that have ended.

mod at_round;
pub mod case;
pub mod closing;
pub mod closing_checks;
mod files;
mod html;
mod levels;
mod numbers;
pub mod on_demand;
mod plot;
mod round;
pub mod scans;
pub mod schedule;
mod sections;
pub mod translations;
pub mod written;

pub use files::create_folder;
pub use round::Reports;
