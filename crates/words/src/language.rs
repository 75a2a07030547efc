//! The languages, and the wording of a message in one of them.

use std::fmt;
use std::str::FromStr;

use fluent_bundle::types::FluentNumber;
use fluent_bundle::{FluentArgs, FluentValue};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::catalogue::{CATALOGUES, Catalogue, MARKED};
use crate::message::{IN_EVERY_LANGUAGE, MOVE};
use crate::{Message, form, message};

/// How the ids begin of what only the command line says, which stays English.
const FOR_THE_TERMINAL: &str = "terminal-";

/// A reader's language. It is named by its tag, such as `en`.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Language(usize);

impl Language {
    pub const fn english() -> Self {
        Self(0)
    }

    /// That of the innermost [`Language::wording`], and otherwise English.
    pub fn current() -> Self {
        form::current().unwrap_or_default()
    }

    /// Runs `write`, in which every message shows and serialises in this language.
    pub fn wording<T>(self, write: impl FnOnce() -> T) -> T {
        form::within(Some(self), write)
    }

    /// Also the made-up one, which marks every piece of a sentence.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..CATALOGUES.len()).map(Self)
    }

    /// Those that people read, English first.
    pub fn offered() -> impl Iterator<Item = Self> {
        Self::all().filter(|it| it.tag() != MARKED)
    }

    /// The best for a browser's `Accept-Language`, such as `de-CH, en;q=0.5`.
    pub fn accepted(header: &str) -> Option<Self> {
        let weighed = header.split(',').filter_map(|entry| {
            let (tag, weight) = entry.split_once(';').unwrap_or((entry, "q=1"));
            let weight: f32 = weight.trim().strip_prefix("q=")?.parse().ok()?;
            let offered = |tag| Self::offered().find(|it| it.tag().eq_ignore_ascii_case(tag));
            let language =
                offered(tag.trim()).or_else(|| offered(tag.trim().split('-').next()?))?;
            (weight > 0.0).then_some((language, weight))
        });
        let best = weighed.min_by(|a, b| b.1.total_cmp(&a.1));
        best.map(|it| it.0)
    }

    /// Whether every language must have this message.
    pub fn is_to_translate(id: &str) -> bool {
        !id.starts_with(FOR_THE_TERMINAL)
    }

    pub(crate) fn catalogue(self) -> &'static Catalogue {
        &CATALOGUES[self.0]
    }

    pub fn tag(self) -> &'static str {
        &self.catalogue().tag
    }

    /// As its own speakers call it.
    pub fn name(self) -> String {
        self.say(&message!("language-name"))
    }

    pub fn is_translation(self) -> bool {
        self != Self::english()
    }

    pub fn decimal_mark(self) -> &'static str {
        &self.catalogue().parsed().decimal_mark
    }

    /// The Fluent text of its own file.
    pub fn source(self) -> &'static str {
        self.catalogue().source()
    }

    /// The Fluent text of some messages and terms, for a browser to word with.
    pub fn excerpt(self, is_wanted: impl Fn(&str) -> bool) -> String {
        self.catalogue().excerpt(is_wanted)
    }

    pub fn has(self, id: &str) -> bool {
        self.catalogue().parsed().bundle.has_message(id)
    }

    /// A sentence that is missing fails a test, and never a running event.
    pub fn say(self, message: &Message) -> String {
        self.try_say(message).unwrap_or_else(|fault| {
            debug_assert!(false, "{}: {fault}", message.id);
            format!("{} {}", message.id, Value::from(message.args.clone()))
        })
    }

    pub fn try_say(self, message: &Message) -> Result<String, String> {
        if message.id == IN_EVERY_LANGUAGE {
            let text = (message.args.get(self.tag())).or(message.args.get(Self::english().tag()));
            return Ok(text.and_then(Value::as_str).unwrap_or_default().to_owned());
        }
        if message.id == MOVE {
            let text = message.args.get("text").and_then(Value::as_str);
            return Ok(self.spell(text.unwrap_or_default()));
        }
        let bundle = &self.catalogue().parsed().bundle;
        let pattern = bundle.get_message(&message.id).and_then(|it| it.value());
        let pattern = pattern.ok_or("the catalogue has no such message")?;
        let args = message.args.iter();
        let args: FluentArgs = args.map(|(name, it)| (name, self.argument(it))).collect();
        let mut faults = Vec::new();
        let text = self.wording(|| bundle.format_pattern(pattern, Some(&args), &mut faults));
        match faults.first() {
            None => Ok(text.into_owned()),
            Some(fault) => Err(fault.to_string()),
        }
    }

    fn spell(self, san: &str) -> String {
        let letters = &self.catalogue().parsed().piece_letters;
        let own = |sign| letters.get("KQRBN".find(sign)?).cloned();
        (san.chars().map(|sign| own(sign).unwrap_or(sign.into()))).collect()
    }

    fn argument(self, value: &Value) -> FluentValue<'_> {
        match value {
            Value::Null => "none".into(),
            Value::Bool(value) => value.to_string().into(),
            Value::String(text) => text.into(),
            Value::Number(number) => {
                // Most whole numbers here are ratings, ids and years, which have no groups. Smaller
                // ones keep the default, without which a variant such as [0] would not match.
                let mut number = FluentNumber::from(number.as_f64().unwrap_or_default());
                number.options.use_grouping = number.value.abs() < 1000.0;
                number.into()
            }
            Value::Array(items) => self.list(items).into(),
            Value::Object(_) => match Message::deserialize(value) {
                Ok(message) => self.say(&message).into(),
                Err(_) => FluentValue::Error,
            },
        }
    }

    fn list(self, items: &[Value]) -> String {
        let mut text = String::new();
        for (index, next) in items.iter().enumerate() {
            text = self.say(&match index {
                0 => message!("verbatim", text = next),
                _ if index + 1 < items.len() => message!("list-more", list = text, next),
                _ => message!("list-end", list = text, next),
            });
        }
        text
    }
}

impl FromStr for Language {
    type Err = Message;

    fn from_str(tag: &str) -> Result<Self, Message> {
        let known = || Self::offered().map(Self::tag).collect::<Vec<_>>();
        (Self::all().find(|it| it.tag().eq_ignore_ascii_case(tag)))
            .ok_or_else(|| message!("unknown-language", tag, known = known()))
    }
}

impl TryFrom<String> for Language {
    type Error = Message;

    fn try_from(tag: String) -> Result<Self, Message> {
        tag.parse()
    }
}

impl From<Language> for String {
    fn from(language: Language) -> Self {
        language.tag().to_owned()
    }
}

impl fmt::Debug for Language {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.tag())
    }
}
