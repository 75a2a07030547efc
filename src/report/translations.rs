//! A paper that is sealed or signed cannot be made again later, so it is written in every language
//! at once: `case.de.html` lies beside `case.html`.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use fairwatch_words::{Language, message};

use super::html;

/// A page names its language within so many bytes.
const HEAD_BYTES: u64 = 200;

/// Each page with its file's name. The current language's comes last, under `name` itself.
pub fn in_every_language(
    name: &str,
    render: impl Fn() -> anyhow::Result<String>,
) -> anyhow::Result<Vec<(String, String)>> {
    let others = Language::offered().filter(|it| *it != Language::current());
    let others = others.map(|it| Ok((name_in(name, it), it.wording(&render)?)));
    let own = std::iter::once_with(|| Ok((name.to_owned(), render()?)));
    others.chain(own).collect()
}

pub fn name_in(name: &str, language: Language) -> String {
    let stem = name.trim_end_matches(".html");
    format!("{stem}.{}.html", language.tag())
}

pub fn language_of(page: &str) -> Option<Language> {
    let (_, rest) = page.split_once("<html lang=\"")?;
    rest.split('"').next()?.parse().ok()
}

pub fn language_of_file(page: &Path) -> Option<Language> {
    let mut head = Vec::new();
    (File::open(page)
        .ok()?
        .take(HEAD_BYTES)
        .read_to_end(&mut head))
    .ok()?;
    language_of(&String::from_utf8_lossy(&head))
}

/// The page at `path`, or its translation. One of an older version may have none.
pub fn read(path: &Path, language: Language) -> anyhow::Result<String> {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    let translated = path.with_file_name(name_in(&name, language));
    if language_of_file(path) == Some(language) {
        return Ok(std::fs::read_to_string(path)?);
    }
    let name = language.name();
    anyhow::ensure!(translated.exists(), message!("paper-not-translated", name));
    Ok(std::fs::read_to_string(translated)?)
}

/// Heads a page with links to itself in each language, which are not printed.
pub fn with_links(page: &str, address_in: impl Fn(Language) -> String) -> anyhow::Result<String> {
    let own = language_of(page);
    let links = Language::offered().map(|it| (it, it.name(), address_in(it)));
    let content = serde_json::json!({ "own": own, "links": links.collect::<Vec<_>>() });
    let links =
        (own.unwrap_or_default()).wording(|| html::render("languages.html", "UTC", &content))?;
    Ok(page.replacen("<body>", &format!("<body>\n{links}"), 1))
}
