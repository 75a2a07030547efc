//! The pages: templates that take their words from the catalogue, and escape whatever they are given.

use std::fmt::Display;
use std::sync::LazyLock;

use anyhow::Context;
use fairwatch_core::event::UNNAMED;
use fairwatch_core::screening::ratio;
use fairwatch_words::{Language, Message, message};
use minijinja::syntax::SyntaxConfig;
use minijinja::value::{Kwargs, Serde, ValueKind, merge_maps};
use minijinja::{
    Environment, Error, ErrorKind, HtmlEscape, State, UndefinedBehavior, Value, context,
    escape_formatter,
};
use serde::Serialize;
use serde_json::json;

use super::numbers::{day, expected, fixed, local_time, one_in, percent, roughly};

const MISSING: &str = "–";

#[derive(rust_embed::Embed)]
#[folder = "src/report/templates"]
struct Templates;

static PAGES: LazyLock<Environment<'static>> = LazyLock::new(|| {
    let mut pages = Environment::new();
    let mut syntax = SyntaxConfig::builder();
    syntax.trim_blocks(true).lstrip_blocks(true);
    pages.set_syntax(syntax.build().expect("the delimiters are the usual ones"));
    pages.set_undefined_behavior(UndefinedBehavior::SemiStrict);
    pages.set_formatter(|out, state, value| {
        escape_formatter(out, state, worded(value).as_ref().unwrap_or(value))
    });
    pages.add_function("say", say);
    pages.add_function("language", || Language::current().tag());
    pages.add_function("is_translation", || Language::current().is_translation());
    pages.add_filter("move", |san: &str| Message::of_move(san).to_string());
    pages.add_filter("fixed", |x: Option<f64>, places: usize| {
        or_missing(x, |x| fixed(x, places))
    });
    for (name, word) in [
        ("percent", percent as fn(f64) -> Message),
        ("one_in", one_in),
        ("ratio", ratio),
        ("roughly", roughly),
        ("expected", expected),
    ] {
        pages.add_filter(name, move |x: Option<f64>| or_missing(x, word));
    }
    pages.add_filter("log10", f64::log10);
    pages.add_filter("key", key);
    pages.add_filter("day", |date: &str| day(date).to_string());
    pages.add_filter("minute", minute);
    pages.add_filter("remark", remark);
    pages.add_filter("signals", |names: Vec<String>| {
        let names = names.iter().map(|name| message!("signal", name));
        message!("verbatim", text = names.collect::<Vec<_>>()).to_string()
    });
    for name in Templates::iter() {
        let file = Templates::get(&name).expect("it is listed");
        let source = String::from_utf8_lossy(&file.data).into_owned();
        (pages.add_template_owned(name, source)).expect("the templates are tested");
    }
    pages
});

/// In the current language, and with its times in the zone of this name.
pub fn render(template: &str, time_zone: &str, content: &impl Serialize) -> anyhow::Result<String> {
    let content = merge_maps([Value::from(Serde(content)), context! { time_zone }]);
    let page = PAGES.get_template(template)?.render(content);
    // A checkout on Windows may have changed the templates' line ends.
    let page = page.map(|page| page.replace("\r\n", "\n") + "\n");
    page.with_context(|| message!("paper-cannot-fill", template))
}

/// What the catalogue selects on, for a label that `figures.json` has in English.
pub fn key(label: &str) -> String {
    label.to_lowercase().replace(' ', "_")
}

/// What a language writes in its own way, where a template gives it bare.
fn worded(value: &Value) -> Option<Value> {
    let mark = Language::current().decimal_mark();
    match value.kind() {
        ValueKind::None => Some(MISSING.into()),
        ValueKind::Number => Some(value.to_string().replace('.', mark).into()),
        _ => {
            (value.as_str() == Some(UNNAMED)).then(|| message!("unnamed-event").to_string().into())
        }
    }
}

/// `say("id", name=value)`. The catalogue's text is ours and may hold markup, so only the arguments are escaped.
fn say(id: &str, args: Kwargs) -> Result<Value, Error> {
    let mut message = Message::new(id);
    for name in args.args() {
        message = message.with(name, escaped(&args.get(name)?)?);
    }
    Ok(Value::from_safe_string(message.to_string()))
}

fn minute(state: &State, at: &str) -> Result<String, Error> {
    let zone = state.lookup("time_zone").unwrap_or_default();
    let time = at.parse().ok().zip(zone.as_str());
    let (at, zone) = time.ok_or(ErrorKind::InvalidOperation)?;
    Ok(local_time(at, zone).to_string())
}

/// Every entry needs a reason, so a scan without a remark has its outcome there.
fn remark(reason: &str, outcome: &str) -> String {
    let stock = message!("paper-scan-without-remark", outcome);
    let is_stock = Language::all().any(|it| it.say(&stock) == reason);
    if is_stock { "" } else { reason }.to_owned()
}

fn escaped(value: &Value) -> Result<serde_json::Value, Error> {
    match (value.kind(), value.as_str()) {
        (_, Some(UNNAMED)) => Ok(message!("unnamed-event").to_string().into()),
        (_, Some(text)) if !value.is_safe() => Ok(HtmlEscape(text).to_string().into()),
        (ValueKind::Seq, _) => value.try_iter()?.map(|it| escaped(&it)).collect(),
        (ValueKind::String | ValueKind::Number | ValueKind::Bool | ValueKind::None, _) => {
            Ok(json!(value))
        }
        _ => Err(ErrorKind::InvalidOperation.into()),
    }
}

fn or_missing<T: Display>(value: Option<f64>, word: impl Fn(f64) -> T) -> String {
    value.map_or(MISSING.to_owned(), |it| word(it).to_string())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_sentence_keeps_its_own_markup_and_escapes_its_arguments_once() {
        let source = r#"{{ say("paper-round-use-scan-list", round=2, file=[name, say("verbatim", text=name)]) }}"#;
        let page = PAGES.render_named_str("it.html", source, Serde(json!({ "name": "<i>&" })));
        assert!(
            page.unwrap()
                .contains("(<code>&lt;i&gt;&amp; and &lt;i&gt;&amp;</code>)")
        );
    }

    /// Also in the branches that no other test reaches.
    #[test]
    fn the_catalogue_has_each_sentence_of_each_template() {
        for (name, template) in PAGES.templates() {
            for call in template.source().split("say(\"").skip(1) {
                let id = call.split('"').next().unwrap();
                assert!(Language::english().has(id), "{name}: {id}");
            }
        }
    }
}
