//! Where the tags and moves of a game lie in its text.
//!
//! Sources pass a game's text on untouched, and look into it only to tell games apart or to cut
//! one short. Nothing here checks a move.

use std::ops::Range;

use super::changes::fingerprint;
use crate::game::fold_name;

#[derive(Debug)]
pub struct Outline<'a> {
    pgn: &'a str,
    /// Each tag's name, and where its value lies.
    tags: Vec<(&'a str, Range<usize>)>,
    movetext_start: usize,
}

/// A move of the main line.
#[derive(Debug, PartialEq, Eq)]
pub struct MoveSpan<'a> {
    /// As written, without its number, check sign or glyph.
    pub san: &'a str,
    /// Where the move ends, with the comments that follow it.
    pub end: usize,
}

impl<'a> Outline<'a> {
    pub fn of(pgn: &'a str) -> Self {
        let mut outline = Self {
            pgn,
            tags: Vec::new(),
            movetext_start: 0,
        };
        while let Some((name, value, end)) = next_tag(pgn, outline.movetext_start) {
            outline.tags.push((name, value));
            outline.movetext_start = end;
        }
        outline
    }

    fn span(&self, name: &str) -> Option<Range<usize>> {
        let mut tags = self.tags.iter();
        let (_, value) = tags.find(|(tag, _)| tag.eq_ignore_ascii_case(name))?;
        Some(value.clone())
    }

    /// The value as written, escapes and all; empty if there is no such tag.
    pub fn tag(&self, name: &str) -> &'a str {
        self.span(name).map_or("", |value| &self.pgn[value])
    }

    /// The same for every snapshot of a game, unless its names or its round are corrected.
    pub fn pairing(&self) -> u64 {
        let (white, black) = (fold_name(self.tag("White")), fold_name(self.tag("Black")));
        let players = ((&white).min(&black), (&white).max(&black));
        fingerprint((self.tag("Event"), self.tag("Round"), players))
    }

    pub fn moves(&self) -> Vec<MoveSpan<'a>> {
        let mut moves: Vec<MoveSpan> = Vec::new();
        let mut at = self.movetext_start;
        let mut depth = 0_usize;
        while let Some(first) = self.pgn[at..].chars().next() {
            let rest = &self.pgn[at..];
            let through = |closer| rest.find(closer).map_or(rest.len(), |found| found + 1);
            let length = match first {
                '{' => through('}'),
                ';' => through('\n'),
                _ if is_separator(first) => first.len_utf8(),
                _ => rest.find(is_separator).unwrap_or(rest.len()),
            };
            at += length;
            match first {
                '(' => depth += 1,
                ')' => depth = depth.saturating_sub(1),
                _ if depth > 0 => {}
                '{' => moves.last_mut().into_iter().for_each(|last| last.end = at),
                _ => moves.extend(san(&rest[..length]).map(|san| MoveSpan { san, end: at })),
            }
        }
        moves
    }

    /// The game as it stood when its text reached `end`, or before its first move.
    pub fn in_progress(&self, end: Option<usize>) -> String {
        let end = end.unwrap_or(self.movetext_start);
        let mut pgn = self.pgn[..end].to_owned();
        if let Some(result) = self.span("Result") {
            pgn.replace_range(result, "*");
        }
        let unstarted = end == self.movetext_start;
        pgn + if unstarted { "\n\n*\n" } else { " *\n" }
    }

    /// The game with one more tag. `value` needs no escapes.
    pub fn with_tag(&self, name: &str, value: u32) -> String {
        match self.span(name) {
            Some(old) => format!("{}{value}{}", &self.pgn[..old.start], &self.pgn[old.end..]),
            None => {
                let (tags, movetext) = self.pgn.split_at(self.movetext_start);
                format!("{tags}\n[{name} \"{value}\"]{movetext}")
            }
        }
    }
}

/// The name, value and end of the tag that follows `from`. Quotes in a value need no escape.
fn next_tag(pgn: &str, from: usize) -> Option<(&str, Range<usize>, usize)> {
    let inside = pgn[from..].trim_start().strip_prefix('[')?;
    let start = pgn.len() - inside.len();
    let opening = inside.find(['"', '\n', '\r'])?;
    let value = inside[opening..].strip_prefix('"')?;
    let value_start = start + opening + 1;
    for (at, mark) in value.match_indices(['"', '\n', '\r']) {
        if mark != "\"" {
            return None;
        }
        let after = value[at + 1..].trim_start_matches(' ');
        if let Some(rest) = after.strip_prefix(']') {
            let name = inside[..opening].trim();
            return Some((name, value_start..value_start + at, pgn.len() - rest.len()));
        }
    }
    None
}

fn is_separator(character: char) -> bool {
    character.is_whitespace() || matches!(character, '{' | '}' | '(' | ')' | ';' | '.')
}

fn san(word: &str) -> Option<&str> {
    let is_move = word.starts_with("0-0")
        || word.len() > 1 && word.starts_with(|first| "abcdefghKQRBNO".contains(first));
    is_move.then(|| word.trim_end_matches(['+', '#', '!', '?']))
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::feed::seeded;

    const GAME: &str = "[White \"Ada \"Ace\" Vance\"] [Black \"Øye, Bo\"]\r\n[Result \"1-0\"]\r\n\r\n\
        1.e4 {[%clk\n1:30:00]} {best} (1. d4 {a)b} d5) 1... e5?! $2 ; Nc3\n2. Qh5+ 0-0 1-0";

    #[test]
    fn tags_and_the_main_line_are_found_in_untidy_text() {
        let outline = Outline::of(GAME);
        assert_eq!(outline.tag("White"), "Ada \"Ace\" Vance");
        assert_eq!(outline.tag("Black"), "Øye, Bo");
        assert_eq!(outline.tag("Round"), "");
        let sans: Vec<&str> = outline.moves().iter().map(|span| span.san).collect();
        assert_eq!(sans, ["e4", "e5", "Qh5", "0-0"]);
    }

    #[test]
    fn a_game_cut_short_keeps_its_last_clock_and_has_no_result() {
        let outline = Outline::of(GAME);
        let cut = outline.in_progress(Some(outline.moves()[0].end));
        assert!(cut.ends_with("[Result \"*\"]\r\n\r\n1.e4 {[%clk\n1:30:00]} {best} *\n"));
        assert!(outline.in_progress(None).ends_with("[Result \"*\"]\n\n*\n"));
    }

    #[test]
    fn swapped_colours_are_the_same_pairing() {
        let pairing = |pgn| Outline::of(pgn).pairing();
        let game = pairing("[White \"A\"][Black \"B\"] e4");
        assert_eq!(game, pairing("[White \"B\"][Black \"A\"] d4"));
        assert_ne!(game, pairing("[Round \"2\"][White \"A\"][Black \"B\"] e4"));
    }

    proptest! {
        #![proptest_config(seeded())]

        #[test]
        fn any_text_can_be_cut_after_any_move(
            pieces in prop::collection::vec(prop::sample::select(vec![
                "[Result \"", "\"]", "\"", "[", "{", "}", "(", ")", ";", "\n", " ", "é", "\u{a0}",
                "1.", "e4", "Nf3", "1-0",
            ]), 0..40),
        ) {
            let text = pieces.concat();
            let outline = Outline::of(&text);
            for span in outline.moves() {
                prop_assert!(outline.in_progress(Some(span.end)).ends_with(" *\n"));
                prop_assert!(text[..span.end].contains(span.san));
            }
        }
    }
}
