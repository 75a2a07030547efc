//! The pages: templates that escape whatever they are given, and the way figures are worded.

use std::sync::LazyLock;

use anyhow::Context;
use minijinja::syntax::SyntaxConfig;
use minijinja::value::Serde;
use minijinja::{Environment, UndefinedBehavior, Value, escape_formatter};
use serde::Serialize;

macro_rules! templates {
    ($($name:literal),* $(,)?) => {
        [$(($name, include_str!(concat!("templates/", $name)))),*]
    };
}

static PAGES: LazyLock<Environment<'static>> = LazyLock::new(|| {
    let mut pages = Environment::new();
    let mut syntax = SyntaxConfig::builder();
    syntax.trim_blocks(true).lstrip_blocks(true);
    pages.set_syntax(syntax.build().expect("the delimiters are the usual ones"));
    pages.set_undefined_behavior(UndefinedBehavior::SemiStrict);
    pages.set_formatter(|out, state, value| match value.is_none() {
        true => escape_formatter(out, state, &Value::from(MISSING)),
        false => escape_formatter(out, state, value),
    });
    pages.add_filter("fixed", |x: Option<f64>, places: usize| {
        or_missing(x, |x| fixed(x, places))
    });
    pages.add_filter("percent", |x: Option<f64>| or_missing(x, percent));
    pages.add_filter("one_in", |x: Option<f64>| or_missing(x, one_in));
    pages.add_filter("ratio", |x: Option<f64>| or_missing(x, ratio));
    pages.add_filter("roughly", |x: f64| round_number(x.round().max(1.0)));
    pages.add_filter("log10", f64::log10);
    pages.add_filter("count_of", count_of);
    pages.add_filter("minute", minute);
    for (name, source) in templates![
        "style.css",
        "page.html",
        "parts.html",
        "round.html",
        "scan-list.html",
        "case.html",
        "case-favour.html",
        "case-record.html",
        "case-first-page.html",
        "case-annexes.html",
        "scan-record.html",
        "complaint-form.html",
        "complaint-answer.html",
        "game-sheet.html",
        "closing.html",
        "closing-organiser.html",
        "closing-counts.html",
    ] {
        pages
            .add_template(name, source)
            .expect("the templates are tested");
    }
    pages
});

const MISSING: &str = "–";

pub fn render(template: &str, context: &impl Serialize) -> anyhow::Result<String> {
    let page = PAGES.get_template(template)?.render(Serde(context));
    // A checkout on Windows may have changed the templates' line ends.
    let page = page.map(|page| page.replace("\r\n", "\n") + "\n");
    page.with_context(|| format!("cannot fill in {template}"))
}

fn or_missing(value: Option<f64>, word: impl Fn(f64) -> String) -> String {
    value.map_or(MISSING.to_owned(), word)
}

fn fixed(value: f64, places: usize) -> String {
    let digits = format!("{:.places$}", value.abs());
    let is_negative = value < 0.0 && digits.contains(|c| ('1'..='9').contains(&c));
    if is_negative {
        format!("−{digits}")
    } else {
        digits
    }
}

/// Never rounds a doubt away to 0% or 100%.
fn percent(share: f64) -> String {
    match share * 100.0 {
        percent if percent > 0.0 && percent < 0.1 => "under 0.1%".into(),
        percent if percent > 99.9 && percent < 100.0 => "over 99.9%".into(),
        percent if percent.fract() == 0.0 => format!("{percent}%"),
        percent if (1.0..=99.0).contains(&percent) => format!("{percent:.0}%"),
        percent => format!("{percent:.1}%"),
    }
}

fn one_in(share: f64) -> String {
    match share {
        ..1e-6 => "fewer than 1 in a million".into(),
        0.3.. => format!("about {:.0} in 100", (share * 100.0).min(99.0)),
        _ => format!("about 1 in {}", round_number(1.0 / share)),
    }
}

/// A likelihood ratio, from its logarithm.
fn ratio(log10: f64) -> String {
    let times = match log10.abs() {
        6.0.. => "over a million".into(),
        size => round_number(10f64.powf(size)),
    };
    match log10 < 0.0 {
        true => format!("1 : {times}"),
        false => format!("{times} : 1"),
    }
}

/// Two significant digits, from 1 up.
fn round_number(value: f64) -> String {
    if value < 9.95 {
        return format!("{value:.1}").trim_end_matches(".0").to_owned();
    }
    let unit = 10f64.powi((value.log10() as i32 - 1).max(0));
    let mut digits = format!("{:.0}", (value / unit).round() * unit);
    for at in (1..=digits.len().saturating_sub(3)).rev().step_by(3) {
        digits.insert(at, ',');
    }
    digits
}

fn count_of(count: u64, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

fn minute(timestamp: &str) -> String {
    match timestamp.parse::<jiff::Timestamp>() {
        Ok(time) => time.strftime("%Y-%m-%d %H:%M UTC").to_string(),
        Err(_) => timestamp.to_owned(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn figures_are_worded_without_false_precision_or_certainty() {
        assert_eq!(fixed(-0.004, 2), "0.00");
        assert_eq!(fixed(-1.26, 1), "−1.3");
        assert_eq!(
            [0.0, 0.0004, 0.492, 0.9962, 0.99999].map(percent),
            ["0%", "under 0.1%", "49%", "99.6%", "over 99.9%"]
        );
        assert_eq!(one_in(1.0 / 31_574.0), "about 1 in 32,000");
        assert_eq!(one_in(0.0), "fewer than 1 in a million");
        assert_eq!(
            [0.0, -0.7, 2.0, 5.5, 40.0].map(ratio),
            [
                "1 : 1",
                "1 : 5",
                "100 : 1",
                "320,000 : 1",
                "over a million : 1"
            ]
        );
    }
}
