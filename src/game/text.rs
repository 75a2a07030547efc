//! Bytes to text, in the encodings that chess software and spreadsheets write.

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE};
use encoding_rs::{WINDOWS_1250, WINDOWS_1252, WINDOWS_1254, WINDOWS_1257};

/// The tag that marks a game whose text was read by a guess.
pub(super) const GUESS_TAG: &str = "GuessedEncoding";
const LATIN_CODE_PAGES: [&Encoding; 4] = [WINDOWS_1250, WINDOWS_1252, WINDOWS_1254, WINDOWS_1257];
/// More lines would only slow the guess.
const LINES_TO_GUESS_FROM: usize = 2000;

#[derive(Debug)]
pub struct Decoded {
    pub text: String,
    /// The code page that was assumed, if another would have given other letters.
    pub guess: Option<&'static str>,
}

impl Decoded {
    /// Reads UTF-8 or UTF-16. Lines that are neither, as in files that were joined, are read in
    /// their likeliest code page.
    pub fn new(bytes: &[u8]) -> Self {
        let certain = |text: Cow<'_, str>| Self {
            text: text.into_owned(),
            guess: None,
        };
        if let Some(wide) = utf16_of(bytes) {
            return certain(wide.decode_with_bom_removal(bytes).0);
        }
        let bytes = bytes.strip_prefix(b"\xef\xbb\xbf").unwrap_or(bytes);
        if let Ok(text) = std::str::from_utf8(bytes) {
            return certain(text.into());
        }
        let lines = || bytes.split_inclusive(|byte| matches!(byte, b'\n' | b'\r'));
        let legacy = || lines().filter(|line| std::str::from_utf8(line).is_err());
        let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
        for line in legacy().take(LINES_TO_GUESS_FROM) {
            detector.feed(line, false);
        }
        let encoding = detector.guess(None, Utf8Detection::Deny);
        let is_doubtful = |line: &[u8]| {
            let ours = decode_line(line, encoding);
            (LATIN_CODE_PAGES.iter()).any(|other| decode_line(line, other) != ours)
        };
        Self {
            text: lines().map(|line| decode_line(line, encoding)).collect(),
            guess: legacy().any(is_doubtful).then(|| encoding.name()),
        }
    }

    /// One of the text's games, marked if its letters rest on the guess. The mark is stored with the
    /// game, so the doubt lasts until the file is saved again.
    pub fn game(&self, pgn: &str) -> String {
        match self.guess.filter(|_| !pgn.is_ascii()) {
            Some(guess) => format!("[{GUESS_TAG} \"{guess}\"]\n{pgn}"),
            None => pgn.to_owned(),
        }
    }
}

/// For text in which a wrong guess cannot garble a name.
pub fn decode(bytes: &[u8]) -> String {
    Decoded::new(bytes).text
}

pub fn guess_warning(file: &str, guess: &str) -> String {
    format!(
        "{file} is not in UTF-8, and its encoding can only be guessed. It was read as {guess}, which may garble names; save it as UTF-8"
    )
}

/// Which UTF-16 the text that starts so is in, if any.
pub(super) fn utf16_of(start: &[u8]) -> Option<&'static Encoding> {
    if let Some((marked, _)) = Encoding::for_bom(start) {
        return (marked != UTF_8).then_some(marked);
    }
    let pairs = || start.chunks_exact(2).take(256);
    let mostly = |pattern: fn(&[u8]) -> bool| {
        pairs().filter(|pair| pattern(pair)).count() * 2 > pairs().count()
    };
    if mostly(|pair| pair[0] != 0 && pair[1] == 0) {
        Some(UTF_16LE)
    } else {
        mostly(|pair| pair[0] == 0 && pair[1] != 0).then_some(UTF_16BE)
    }
}

pub(super) fn decode_line<'a>(line: &'a [u8], code_page: &'static Encoding) -> Cow<'a, str> {
    std::str::from_utf8(line).map_or_else(
        |_| code_page.decode_without_bom_handling(line).0,
        Cow::Borrowed,
    )
}

/// Spaces of every width, control characters, and the marks that copying and joining leave.
pub(super) fn is_blank(c: char) -> bool {
    c.is_whitespace()
        || c.is_control()
        || matches!(
            c,
            '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{202a}'..='\u{202e}'
        )
        || matches!(c, '\u{2060}' | '\u{2066}'..='\u{2069}' | '\u{feff}')
}

pub(super) fn is_quote(c: char) -> bool {
    matches!(c, '"' | '“' | '”' | '„')
}

/// One line of text, with single spaces between its words.
pub(super) fn tidy(text: &str) -> String {
    let words: Vec<&str> = text.split(is_blank).filter(|w| !w.is_empty()).collect();
    words.join(" ")
}

/// Enough of some input to recognise it by in a message.
pub(super) fn excerpt(text: &str) -> String {
    const SHOWN: usize = 40;
    match text.char_indices().nth(SHOWN) {
        Some((end, _)) => tidy(&text[..end]) + "…",
        None => tidy(text),
    }
}
