//! The UCI engine process.
