//! Any fact, as the id of its sentence and that sentence's arguments.

use std::cmp::Ordering;
use std::fmt;

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use crate::{Language, as_facts, form};

pub(crate) const IN_EVERY_LANGUAGE: &str = "in-every-language";
pub(crate) const MOVE: &str = "in-piece-letters";

/// An argument is text, a number, `true` or `false`, nothing, a further message, or a list of these.
/// A sentence selects on nothing as `[none]`.
///
/// A message shows and serialises as its sentence: in English, or as [`Language::wording`] says.
/// Within [`as_facts`] it serialises as its id and arguments, unless it is verbatim. It is read back
/// from either form.
#[derive(Debug, Clone, PartialEq, Eq, Deserialize, ts_rs::TS)]
#[serde(from = "Stored")]
#[ts(type = "string")]
pub struct Message {
    pub id: String,
    pub args: Map<String, Value>,
}

#[derive(Serialize, Deserialize)]
#[serde(untagged)]
enum Stored {
    Sentence(String),
    Fact {
        id: String,
        args: Map<String, Value>,
    },
}

impl From<Stored> for Message {
    fn from(stored: Stored) -> Self {
        match stored {
            Stored::Sentence(text) => Self::verbatim(text),
            Stored::Fact { id, args } => Self { id, args },
        }
    }
}

impl Serialize for Message {
    fn serialize<S: serde::Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        let stored = match form::current() {
            Some(language) => Stored::Sentence(language.say(self)),
            None if self.id == "verbatim"
                && self.args.get("text").is_some_and(Value::is_string) =>
            {
                return self.args["text"].serialize(to);
            }
            None => Stored::Fact {
                id: self.id.clone(),
                args: self.args.clone(),
            },
        };
        stored.serialize(to)
    }
}

/// `message!("list-summary", name, players = list.len())`, for a sentence that no other code
/// needs to tell apart or to store.
#[macro_export]
macro_rules! message {
    (@value $name:ident) => { &$name };
    (@value $name:ident $value:expr) => { &$value };
    ($id:expr $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $crate::Message::new($id)$(.with(stringify!($name), $crate::message!(@value $name $($value)?)))*
    };
}

impl Message {
    pub fn new(id: impl Into<String>) -> Self {
        Self {
            id: id.into(),
            args: Map::new(),
        }
    }

    pub fn with(mut self, name: &str, value: impl Serialize) -> Self {
        let value = as_facts(|| serde_json::to_value(value)).expect("an argument is plain data");
        self.args.insert(name.to_owned(), value);
        self
    }

    /// An error with its causes, as it shows in every language, for when its type is no longer known.
    pub fn of_error(error: impl fmt::Display) -> Self {
        Language::all().fold(Self::new(IN_EVERY_LANGUAGE), |message, language| {
            let text = language.wording(|| format!("{error:#}"));
            message.with(language.tag(), text.trim_end_matches('.'))
        })
    }

    /// A move of standard notation, with its number or without, in the reader's piece letters.
    pub fn of_move(san: impl fmt::Display) -> Self {
        Self::new(MOVE).with("text", san.to_string())
    }

    /// Words that are not ours to choose: the system's, a server's, or those of an old log.
    pub fn verbatim(text: impl fmt::Display) -> Self {
        message!("verbatim", text = text.to_string())
    }
}

impl fmt::Display for Message {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&Language::current().say(self))
    }
}

impl std::error::Error for Message {}

/// As in English, so that a sorted list is the same for every reader.
impl Ord for Message {
    fn cmp(&self, other: &Self) -> Ordering {
        if self == other {
            return Ordering::Equal;
        }
        let stored = |it: &Self| as_facts(|| serde_json::to_string(it).ok());
        let english = Language::english();
        (english.say(self).cmp(&english.say(other))).then_with(|| stored(self).cmp(&stored(other)))
    }
}

impl PartialOrd for Message {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}
