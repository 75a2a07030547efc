//! One language's file, with English behind it for whatever it lacks.

use std::borrow::Cow;
use std::collections::HashSet;
use std::sync::{LazyLock, OnceLock};

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentResource, FluentValue};
use rust_embed::Embed;

use crate::{Language, formats};

const ENGLISH: &str = "en";
/// English with every piece of a sentence between `⟦` and `⟧`, which shows what no catalogue words.
pub const MARKED: &str = "en-XA";

#[derive(Embed)]
#[folder = "locales"]
struct Locales;

/// English comes first. A file is read only once somebody needs its language.
pub static CATALOGUES: LazyLock<Vec<Catalogue>> = LazyLock::new(|| {
    let files = Locales::iter().filter_map(|name| Some(name.strip_suffix(".ftl")?.to_owned()));
    let mut tags: Vec<String> = files.chain([MARKED.to_owned()]).collect();
    tags.sort_by_key(|tag| (tag != ENGLISH, tag.clone()));
    tags.into_iter().map(Catalogue::new).collect()
});

pub struct Catalogue {
    pub tag: String,
    source: OnceLock<String>,
    parsed: OnceLock<Parsed>,
}

pub struct Parsed {
    pub bundle: FluentBundle<FluentResource>,
    pub decimal_mark: String,
    group_mark: String,
    /// For king, queen, rook, bishop and knight.
    pub piece_letters: Vec<String>,
}

impl Catalogue {
    fn new(tag: String) -> Self {
        Self {
            tag,
            source: OnceLock::new(),
            parsed: OnceLock::new(),
        }
    }

    fn file(&self) -> String {
        let tag = Some(&*self.tag).filter(|it| *it != MARKED);
        format!("{}.ftl", tag.unwrap_or(ENGLISH))
    }

    pub fn source(&self) -> &str {
        self.source.get_or_init(|| {
            let file = Locales::get(&self.file()).expect("it is listed");
            let text = String::from_utf8_lossy(&file.data);
            text.trim_start_matches('\u{feff}').to_owned()
        })
    }

    /// The Fluent text of the wanted messages and terms, each in English if this file lacks it.
    pub fn excerpt(&self, is_wanted: impl Fn(&str) -> bool) -> String {
        let mut own = HashSet::new();
        let translated = entries(self.source(), |id| is_wanted(id) && own.insert(id));
        let is_lacking = |id| is_wanted(id) && !own.contains(id);
        translated + "\n" + &entries(CATALOGUES[0].source(), is_lacking)
    }

    pub fn parsed(&self) -> &Parsed {
        self.parsed.get_or_init(|| self.parse())
    }

    fn resource(&self) -> FluentResource {
        FluentResource::try_new(self.source().to_owned()).unwrap_or_else(|(_, faults)| {
            let before = self.source().bytes().take(faults[0].pos.start);
            let line = 1 + before.filter(|it| *it == b'\n').count();
            panic!("{}, line {line}: {}", self.file(), faults[0])
        })
    }

    fn parse(&self) -> Parsed {
        let tag = self.tag.parse().expect("a file is named by a language tag");
        let mut bundle = FluentBundle::new_concurrent(vec![tag]);
        // Isolation marks would reach logs and spreadsheets, and no language here runs leftwards.
        bundle.set_use_isolating(false);
        (bundle.add_resource(CATALOGUES[0].resource())).expect("ids differ");
        if self.file() != CATALOGUES[0].file() {
            bundle.add_resource_overriding(self.resource());
        }
        let convention = |id: &str| {
            let pattern = bundle.get_message(id).and_then(|it| it.value());
            let pattern = pattern.expect("each catalogue states its conventions");
            (bundle.format_pattern(pattern, None, &mut Vec::new())).into_owned()
        };
        let (decimal_mark, group_mark) = (convention("format-decimal"), convention("format-group"));
        let pieces = convention("format-pieces");
        let dates = [("DATE", "format-date"), ("TIME", "format-time")];
        for (name, pattern) in dates.map(|(name, id)| (name, convention(id))) {
            let added = bundle.add_function(name, move |values, _| {
                (values.first()).map_or(FluentValue::Error, |it| formats::date(it, &pattern))
            });
            added.expect("the name is free");
        }
        bundle.add_builtins().expect("the name is free");
        bundle.set_formatter(Some(|value, _| {
            let FluentValue::Number(number) = value else {
                return None;
            };
            let it = Language::current().catalogue().parsed();
            Some(formats::number(number, &it.decimal_mark, &it.group_mark))
        }));
        if self.tag == MARKED {
            bundle.set_transform(Some(|text| Cow::Owned(format!("⟦{text}⟧"))));
        }
        Parsed {
            bundle,
            decimal_mark,
            group_mark,
            piece_letters: pieces.split_whitespace().map(str::to_owned).collect(),
        }
    }
}

fn entries<'a>(source: &'a str, mut is_wanted: impl FnMut(&'a str) -> bool) -> String {
    let mut is_taken = false;
    let lines = source.split_inclusive('\n').filter(|&line| {
        if line.starts_with(|it: char| it.is_ascii_alphabetic() || "#-".contains(it)) {
            let id = line.split([' ', '=']).next().unwrap_or_default();
            is_taken = !id.starts_with('#') && is_wanted(id);
        }
        is_taken
    });
    lines.collect()
}
