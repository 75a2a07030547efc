//! Finds the games in a text.

use std::ops::Range;

use super::{Token, Tokens, Written};
use crate::game::result::{closes_game, is_double_loss};
use crate::game::text::{excerpt, is_blank};

/// The text of one game.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Chunk<'a> {
    pub text: &'a str,
    /// Where it starts, counting from 1.
    pub line: usize,
    /// Whether it ends in `*` or a result. If not, it may be half written.
    pub closed: bool,
}

/// Why a text holds no game.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum NotPgn {
    #[error("it is empty")]
    Empty,
    #[error("it is a web page or XML, not PGN; look for the page's PGN download")]
    Markup,
    #[error(
        "it is an archive or another binary file, not PGN; unpack it, or export the games as PGN"
    )]
    Binary,
    #[error(
        "it is not PGN: it starts with \"{0}\" and has no tag such as [White \"…\"]; export the games as PGN"
    )]
    Other(String),
}

/// Tells PGN from other text.
pub fn check_pgn(text: &str) -> Result<(), NotPgn> {
    let start = text.trim_start_matches(is_blank);
    let opening: String = start.chars().take(512).collect();
    let lower = opening.to_ascii_lowercase();
    if start.is_empty() {
        Err(NotPgn::Empty)
    } else if ["<!doctype", "<html", "<?xml"]
        .iter()
        .any(|s| lower.starts_with(s))
    {
        Err(NotPgn::Markup)
    } else if start.starts_with("PK\u{3}\u{4}") {
        Err(NotPgn::Binary)
    } else if split_pgn(text).next().is_some() {
        Ok(())
    } else if opening.contains(|c: char| c.is_control() && !c.is_whitespace()) {
        Err(NotPgn::Binary)
    } else {
        Err(NotPgn::Other(excerpt(start)))
    }
}

/// The games of a text, in order. Titles and notes between them are left out.
pub fn split_pgn(text: &str) -> impl Iterator<Item = Chunk<'_>> {
    let mut tokens = Tokens::new(text);
    let (mut counted, mut line) = (0, 1);
    std::iter::from_fn(move || {
        let (span, closed) = std::iter::from_fn(|| next_stretch(&mut tokens))
            .find(Stretch::is_game)
            .map(|game| (game.span, game.closed))?;
        line += count_lines(&text[counted..span.start]);
        counted = span.start;
        let text = &text[span];
        Some(Chunk { text, line, closed })
    })
}

fn count_lines(text: &str) -> usize {
    match text.matches('\n').count() {
        0 => text.matches('\r').count(),
        feeds => feeds,
    }
}

/// Tags and what follows them, or text that no tags precede.
#[derive(Default)]
struct Stretch<'a> {
    span: Range<usize>,
    first_tag: Option<&'a str>,
    has_roster_tag: bool,
    has_white: bool,
    double_loss: bool,
    has_words: bool,
    /// Moves in a row, which tell a game without tags from prose.
    run: usize,
    longest_run: usize,
    depth: usize,
    closed: bool,
}

impl<'a> Stretch<'a> {
    fn is_game(&self) -> bool {
        self.has_roster_tag || self.longest_run >= 4
    }

    /// `later` continues after the tag.
    fn ends_before_tag(&self, name: &str, later: &Tokens<'_>) -> bool {
        let Some(first) = self.first_tag else {
            return !self.span.is_empty();
        };
        // A pairing may have neither moves nor a closing token.
        let names_white = |token| matches!(token, Token::Tag { name: "White", .. });
        let starts_over = self.has_white
            && (name == first || name == "Event")
            && (name == "White" || later.clone().take(12).any(names_white));
        self.has_words || starts_over
    }

    fn add_tag(&mut self, name: &'a str, value: &str) {
        let is = |known: &str| name.eq_ignore_ascii_case(known);
        self.first_tag.get_or_insert(name);
        self.has_white |= is("White");
        self.has_roster_tag |= is("Event") || is("White") || is("Black") || is("Result");
        self.double_loss |= is("Result") && is_double_loss(value);
    }

    /// Says whether the word ends the game for certain.
    fn add_word(&mut self, word: &str) -> bool {
        self.has_words = true;
        if !self.is_game() {
            self.run = Written::parse(word).map_or(0, |_| self.run + 1);
            self.longest_run = self.longest_run.max(self.run);
        }
        let certain = self.depth == 0 && closes_game(word);
        // `0-0` is also castling, so more may follow.
        self.closed = certain || (self.depth == 0 && self.double_loss && is_double_loss(word));
        certain
    }
}

fn next_stretch<'a>(tokens: &mut Tokens<'a>) -> Option<Stretch<'a>> {
    let mut stretch = Stretch::default();
    loop {
        let before = tokens.clone();
        let Some(token) = tokens.next() else { break };
        let mut over = false;
        match token {
            Token::Tag { name, .. } if stretch.ends_before_tag(name, tokens) => {
                *tokens = before;
                break;
            }
            Token::Tag { name, value } => stretch.add_tag(name, value),
            Token::Word(word) => over = stretch.add_word(word),
            Token::OpenVariation => stretch.depth += 1,
            Token::CloseVariation => stretch.depth = stretch.depth.saturating_sub(1),
            Token::Comment(_) | Token::Unfinished => {}
        }
        if stretch.span.is_empty() {
            stretch.span = tokens.span();
        }
        stretch.span.end = tokens.span().end;
        if over {
            break;
        }
    }
    (!stretch.span.is_empty()).then_some(stretch)
}
