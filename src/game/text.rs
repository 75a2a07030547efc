//! Bytes to text, in the encodings that chess software and spreadsheets write.

use std::borrow::Cow;

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1251, WINDOWS_1252};

/// Reads UTF-8 or UTF-16, with or without a byte order mark. A line that is not UTF-8 is read as
/// Windows-1252 or, if it looks Cyrillic, Windows-1251: joined files mix their encodings.
pub fn decode(bytes: &[u8]) -> String {
    if let Some(wide) = utf16_of(bytes) {
        return wide.decode_with_bom_removal(bytes).0.into_owned();
    }
    let bytes = bytes.strip_prefix(b"\xef\xbb\xbf").unwrap_or(bytes);
    match std::str::from_utf8(bytes) {
        Ok(text) => text.to_owned(),
        Err(_) => bytes
            .split_inclusive(|byte| matches!(byte, b'\n' | b'\r'))
            .map(decode_line)
            .collect(),
    }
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

pub(super) fn decode_line(line: &[u8]) -> Cow<'_, str> {
    if let Ok(text) = std::str::from_utf8(line) {
        return Cow::Borrowed(text);
    }
    // Western names have accented letters singly or in pairs; Cyrillic has nothing else.
    let cyrillic = line.windows(4).any(|run| run.iter().all(|&b| b >= 0xc0));
    let encoding = if cyrillic { WINDOWS_1251 } else { WINDOWS_1252 };
    encoding.decode_without_bom_handling(line).0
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
