//! The task that owns the monitor: it commits, then publishes views.
