//! Reports and case files.
