//! Scan lists: drawing them section by section, and the record of what became of them.

mod draw;
mod in_force;
mod lists;
mod record;

pub use lists::{ScanList, draw_for_next_round};
pub use record::{ForStewards, Record, Totals};
