#![doc = include_str!("../README.md")]
#![cfg_attr(not(test), deny(clippy::disallowed_methods, clippy::disallowed_types))]

mod catalogue;
mod fact;
mod form;
mod formats;
mod language;
mod message;
#[cfg(test)]
mod tests;

pub use form::as_facts;
pub use language::Language;
pub use message::Message;

/// What the macros reach for.
#[doc(hidden)]
pub mod parts {
    pub use crate::fact::{check_fact, fact_id};
    pub use serde;
}
