//! The loop that joins a queue to an engine.
