//! The transport between the monitor and its workers.
