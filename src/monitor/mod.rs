//! The event's state: updates, analyses and overrides in; jobs, standings and alert changes out.
