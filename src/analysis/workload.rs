//! How much analysis an event asks for.

use crate::game::Speed;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Workload {
    /// Those that play at once.
    pub boards: usize,
    /// How fast most of them play.
    pub tempo: Speed,
    /// Positions that are waiting already, as when a monitor joins in round five.
    pub backlog: usize,
}
