//! Each shipped language against the English, and how a reader's is found.

use std::collections::{BTreeMap, BTreeSet};

use fairwatch_words::{Language, Message, message};
use fluent_syntax::ast::{
    Entry, Expression, InlineExpression, Pattern, PatternElement, VariantKey,
};
use regex::Regex;

const PLURALS: [&str; 6] = ["zero", "one", "two", "few", "many", "other"];

/// Each message and each attribute, by `id` or `id.attribute`.
struct Catalogue<'a>(BTreeMap<String, Pattern<&'a str>>);

impl<'a> Catalogue<'a> {
    fn new(source: &'a str) -> Self {
        let resource = fluent_syntax::parser::parse(source).map_err(|it| it.1);
        let mut all = BTreeMap::new();
        for entry in resource.unwrap().body {
            let Entry::Message(it) = entry else { continue };
            let id = it.id.name;
            let attributes = it.attributes.into_iter();
            let attributes = attributes.map(|it| (format!("{id}.{}", it.id.name), it.value));
            for (name, pattern) in attributes.chain(it.value.map(|it| (id.to_owned(), it))) {
                assert!(all.insert(name, pattern).is_none(), "{id} is there twice");
            }
        }
        Self(all)
    }

    /// Its `$arguments`, its `<markup>` and the `[values]` that it tells apart, also by way of
    /// the messages that it takes in.
    fn parts(&self, id: &str) -> BTreeSet<String> {
        match self.0.get(id) {
            Some(pattern) => self.of_pattern(pattern),
            None => [format!("the unknown {id}")].into(),
        }
    }

    fn of_pattern(&self, pattern: &Pattern<&str>) -> BTreeSet<String> {
        let parts = pattern.elements.iter().flat_map(|element| match element {
            PatternElement::Placeable { expression } => self.of_expression(expression),
            PatternElement::TextElement { value } => (value.split('<').skip(1))
                .filter_map(|it| Some(format!("<{}>", it.split_once('>')?.0)))
                .collect(),
        });
        parts.collect()
    }

    fn of_expression(&self, expression: &Expression<&str>) -> BTreeSet<String> {
        let (selector, variants) = match expression {
            Expression::Inline(it) => (it, &[][..]),
            Expression::Select { selector, variants } => (selector, &variants[..]),
        };
        let mut parts = self.of_inline(selector);
        for variant in variants {
            parts.extend(self.of_pattern(&variant.value));
            if let VariantKey::Identifier { name } = variant.key
                && !PLURALS.contains(&name)
                && !variant.default
            {
                parts.insert(format!("[{name}]"));
            }
        }
        parts
    }

    fn of_inline(&self, expression: &InlineExpression<&str>) -> BTreeSet<String> {
        match expression {
            InlineExpression::VariableReference { id } => [format!("${}", id.name)].into(),
            InlineExpression::MessageReference { id, attribute } => match attribute {
                Some(attribute) => self.parts(&format!("{}.{}", id.name, attribute.name)),
                None => self.parts(id.name),
            },
            InlineExpression::FunctionReference { arguments, .. } => (arguments.positional.iter())
                .flat_map(|it| self.of_inline(it))
                .collect(),
            InlineExpression::Placeable { expression } => self.of_expression(expression),
            _ => BTreeSet::new(),
        }
    }
}

fn differences(english: &str, translation: &str) -> Vec<String> {
    let (english, own) = (Catalogue::new(english), Catalogue::new(translation));
    let ids: BTreeSet<&String> = english.0.keys().chain(own.0.keys()).collect();
    let differences = ids.into_iter().filter_map(|id| {
        let is_needed = english.0.contains_key(id) && Language::is_to_translate(id);
        match (is_needed, own.0.contains_key(id)) {
            (true, false) => return Some(format!("{id} is missing")),
            (false, true) => return Some(format!("{id} is spare")),
            (false, false) => return None,
            (true, true) => {}
        }
        let (wanted, given) = (english.parts(id), own.parts(id));
        // Grammar may have to tell more values apart than English does.
        let added = given.difference(&wanted).filter(|it| !it.starts_with('['));
        let others: Vec<_> = wanted.difference(&given).chain(added).cloned().collect();
        (!others.is_empty()).then(|| format!("{id} differs in {}", others.join(" ")))
    });
    differences.collect()
}

fn translations() -> impl Iterator<Item = Language> {
    Language::offered().filter(|it| it.is_translation())
}

fn german() -> Language {
    "de".parse().unwrap()
}

#[test]
fn the_comparison_finds_each_kind_of_difference() {
    let english = "a = { $n }\nb = <b>{ a }</b>\n  .note = x\nc = { $k ->\n [red] x\n *[none] y\n}\nterminal-d = x\n";
    let other = "a = { NUMBER($m) }\nb = { $n }\nc = { $k ->\n [rot] x\n *[none] y\n}\ne = x\n";
    assert_eq!(
        differences(english, other),
        [
            "a differs in $n $m",
            "b differs in </b> <b>",
            "b.note is missing",
            "c differs in [red]",
            "e is spare"
        ]
    );
}

#[test]
fn each_language_has_the_messages_and_the_arguments_of_the_english() {
    let tags: Vec<_> = translations().map(Language::tag).collect();
    assert!(["de", "es", "fr"].iter().all(|it| tags.contains(it)));
    let faults = translations().flat_map(|it| {
        let faults = differences(Language::english().source(), it.source()).into_iter();
        faults.map(move |fault| format!("{}.ftl: {fault}\n", it.tag()))
    });
    let faults: String = faults.collect();
    assert!(faults.is_empty(), "{faults}");
}

/// This reaches terms and functions, which the comparison does not.
#[test]
fn each_language_words_each_message() {
    let english = Catalogue::new(Language::english().source());
    for id in english.0.keys().filter(|it| !it.contains('.')) {
        let parts = english.parts(id);
        let arguments = parts.iter().filter_map(|it| it.strip_prefix('$'));
        for value in [1, 2] {
            let sample =
                (arguments.clone()).fold(Message::new(id), |it, name| it.with(name, value));
            for language in Language::offered() {
                assert_eq!(language.try_say(&sample).err(), None, "{language:?}: {id}");
            }
        }
    }
}

/// Pages are sent only a part of the catalogue.
#[test]
fn the_messages_of_pages_take_in_no_others() {
    let is_for_pages = fairwatch::web::is_for_pages;
    for language in Language::offered() {
        let source = language.excerpt(is_for_pages);
        let pages = Catalogue::new(&source);
        let parts = pages.0.keys().flat_map(|id| pages.parts(id));
        let unknown: Vec<_> = parts.filter(|it| it.starts_with("the unknown")).collect();
        assert_eq!(unknown, [""; 0], "{language:?}");
    }
}

#[test]
fn what_a_language_lacks_is_english_also_for_browsers() {
    let seal = message!("terminal-seal", seal = "1f");
    assert_eq!(german().say(&seal), "seal 1f");
    let excerpt = german().excerpt(|id| ["terminal-seal", "language-name"].contains(&id));
    let lines: Vec<_> = excerpt.lines().filter(|it| !it.is_empty()).collect();
    assert_eq!(
        lines,
        ["language-name = Deutsch", "terminal-seal = seal { $seal }"]
    );
}

#[test]
fn numbers_dates_and_moves_follow_the_language() {
    let day = jiff::civil::date(2026, 5, 9);
    let samples = [
        message!("paper-roughly", value = 32_000),
        message!("paper-fixed-2", value = 0.5),
        message!("paper-day", day),
        Message::of_move("23... Rxb8+"),
        Message::of_move("Kb1 Nf3 Bb5 e8=Q O-O"),
    ];
    for (tag, expected) in [
        (
            "en",
            "32,000|0.50|2026-05-09|23... Rxb8+|Kb1 Nf3 Bb5 e8=Q O-O",
        ),
        (
            "de",
            "32.000|0,50|09.05.2026|23... Txb8+|Kb1 Sf3 Lb5 e8=D O-O",
        ),
        (
            "es",
            "32 000|0,50|09/05/2026|23... Txb8+|Rb1 Cf3 Ab5 e8=D O-O",
        ),
        (
            "fr",
            "32 000|0,50|09/05/2026|23... Txb8+|Rb1 Cf3 Fb5 e8=D O-O",
        ),
    ] {
        let language: Language = tag.parse().unwrap();
        let said = Vec::from_iter(samples.iter().map(|it| language.say(it))).join("|");
        assert_eq!(said.replace(char::is_whitespace, " "), expected);
    }
}

/// A page stores the outcome's name as the reason of a scan without a remark, and papers leave that out.
#[test]
fn papers_know_the_names_that_pages_give_to_the_outcomes_of_scans() {
    let attribute = Regex::new(r"\.(\w+) = (.*)").unwrap();
    for language in Language::offered() {
        let names = language.excerpt(|id| id == "ui-scan-outcome");
        let names: Vec<_> = attribute.captures_iter(&names).collect();
        assert_eq!(names.len(), 4);
        for name in names {
            let stock = message!("paper-scan-without-remark", outcome = name[1]);
            assert_eq!(language.say(&stock), name[2].trim(), "{language:?}");
        }
    }
}

#[test]
fn a_browser_gets_the_best_of_its_languages() {
    for (header, expected) in [
        ("de-CH", Some("de")),
        ("en-US,en;q=0.9,de;q=0.8", Some("en")),
        ("ca, ES-es;q=0.8, en;q=0.8", Some("es")),
        ("de;q=0.2, fr; q=0.7", Some("fr")),
        ("de;q=0, tlh, *", None),
        ("en-XA", Some("en")),
        (";,q=,de;q=x", None),
    ] {
        assert_eq!(
            Language::accepted(header).map(Language::tag),
            expected,
            "{header}"
        );
    }
}
