//! What is written down: round and event reports, scan lists, and case files.
//!
//! All of it is made from the monitor's immutable view, away from the live path, and counts only
//! games that have ended.

mod at_round;
pub mod case;
mod files;
mod html;
mod ledger;
mod levels;
mod plot;
mod round;
mod schedule;

pub use files::create_folder;
pub use round::Reports;
pub use schedule::write_as_rounds_end;
