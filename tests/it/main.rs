//! Tests of the whole product, in one binary so that it is linked once.

mod games;
mod notifications;
#[cfg(unix)]
mod queue;
mod support;
