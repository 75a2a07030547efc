//! One game's text to a [`Game`].

use shakmaty::fen::Fen;
use shakmaty::{Board, ByColor, CastlingMode, Chess, Color, Position, PositionError, Role};

use super::limits::{MAX_GAME_BYTES, MAX_NAME_CHARS, MAX_PLIES};
use super::moves::{self, Entry};
use super::pgn::{Token, Tokens, Written};
use super::result::{closes_game, is_double_loss};
use super::tags::{Tags, is_bye, is_nameless};
use super::text::excerpt;
use super::{Game, GameResult, Repair, Seat, TimeControl, clock};

/// What the operator knows better than the feed.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct ReadSettings {
    /// Overrules both the tag and the clocks.
    pub time_control: Option<TimeControl>,
}

/// Reads and repairs one game. A pairing without moves is a game with no plies.
///
/// # Errors
/// The game is not played (`bye`, `placeholder`) or cannot be read (`not_pgn`, `no_players`,
/// `bad_position`, `too_large`).
pub fn read_game(pgn: &str, settings: &ReadSettings) -> Result<Game, Repair> {
    if pgn.len() > MAX_GAME_BYTES {
        return Err(too_large(format!("more than {MAX_GAME_BYTES} bytes")));
    }
    let text = GameText::scan(pgn);
    if text.entries.len() > MAX_PLIES {
        return Err(too_large(format!("more than {MAX_PLIES} half-moves")));
    }
    let mut game = header(&text)?;
    let last = moves::play(&mut game, &text.entries);
    moves::cut_tail(&mut game, &text.entries, &last);
    clock::apply(&mut game, &text.entries, settings.time_control.as_ref());
    game.repairs.extend(odd_result(&game, &text, &last));
    game.repairs.extend(text.cut_short());
    Ok(game)
}

fn too_large(what: String) -> Repair {
    Repair::new("too_large", format!("skipped: the game has {what}"))
}

/// A game's tags and main line, still as text.
#[derive(Default)]
struct GameText<'a> {
    tags: Tags<'a>,
    entries: Vec<Entry<'a>>,
    closing: Option<&'a str>,
    /// A comment or variation is still open at the end.
    unfinished: bool,
}

impl<'a> GameText<'a> {
    fn scan(pgn: &'a str) -> Self {
        let mut text = Self::default();
        let mut depth = 0_usize;
        for token in Tokens::new(pgn) {
            text.unfinished = token == Token::Unfinished;
            match token {
                // Whatever came before the first tag was a title.
                Token::Tag { name, value } if text.tags.0.is_empty() => {
                    (text, depth) = (Self::default(), 0);
                    text.tags.0.push((name, value));
                }
                Token::Tag { .. } if !text.entries.is_empty() => break,
                Token::Tag { name, value } => text.tags.0.push((name, value)),
                Token::OpenVariation => depth += 1,
                Token::CloseVariation => depth = depth.saturating_sub(1),
                _ if depth > 0 => {}
                Token::Comment(comment) => text.add_times(comment),
                Token::Word(word) if closes_game(word) && !text.tags.0.is_empty() => {
                    text.closing = Some(word);
                    break;
                }
                Token::Word(word) if is_glyph(word) => {}
                Token::Word(word) => text.entries.push(Entry {
                    word,
                    clock: None,
                    elapsed: None,
                }),
                Token::Unfinished => {}
            }
        }
        text.unfinished |= depth > 0;
        text.drop_closing_words();
        text
    }

    fn add_times(&mut self, comment: &str) {
        let Some(entry) = self.entries.last_mut() else {
            return;
        };
        for command in comment.split('%').skip(1) {
            let slot = match command.get(..3) {
                Some("clk") => &mut entry.clock,
                Some("emt") => &mut entry.elapsed,
                _ => continue,
            };
            *slot = command[3..]
                .split_once(']')
                .and_then(|(time, _)| parse_clock(time))
                .or(*slot);
        }
    }

    /// Takes `0-0` as a result, and words such as "White resigns", off the end of the moves.
    fn drop_closing_words(&mut self) {
        let double_loss =
            self.entries.len() == 1 || self.tags.get("Result").is_some_and(|r| is_double_loss(&r));
        if self.closing.is_none() && double_loss {
            self.closing = self
                .entries
                .pop_if(|last| is_double_loss(last.word))
                .map(|last| last.word);
        }
        let is_prose = |last: &mut Entry<'_>| {
            !last.word.contains(|c: char| c.is_ascii_digit()) && Written::parse(last.word).is_none()
        };
        while self.entries.pop_if(is_prose).is_some() {}
    }

    fn tagged_result(&self) -> Option<GameResult> {
        GameResult::parse(&self.tags.get("Result")?)
    }

    fn cut_short(&self) -> Option<Repair> {
        let lacks_end =
            self.closing.is_none() && self.tagged_result().is_some() && !self.entries.is_empty();
        let message = if self.unfinished {
            "the text ends inside a tag, comment or variation; any moves after its start are lost"
        } else if lacks_end {
            "no result follows the moves, so the text may be cut short; it is read as far as it goes"
        } else {
            return None;
        };
        Some(Repair::new("cut_short", message))
    }
}

/// An annotation that stands apart from its move: `+/-`, `!?`, `N` for a novelty. `--` is a null move.
fn is_glyph(word: &str) -> bool {
    matches!(word, "N" | "TN" | "D" | "e.p." | "e.p" | "ep" | "Δ")
        || (word != "--" && !word.contains(char::is_alphanumeric))
}

/// `H:MM:SS` or `M:SS`, perhaps with a fraction; `%emt` may be bare seconds.
fn parse_clock(text: &str) -> Option<f32> {
    let mut seconds = 0.0;
    for (index, part) in text.split(':').enumerate() {
        let part = part.trim();
        let value: f32 = part
            .parse()
            .or_else(|_| part.replace(',', ".").parse())
            .ok()?;
        if index > 2 || !(0.0..1e6).contains(&value) {
            return None;
        }
        seconds = seconds * 60.0 + value;
    }
    Some(seconds)
}

/// The game before its first move.
fn header(text: &GameText<'_>) -> Result<Game, Repair> {
    let tags = &text.tags;
    let mut repairs = Vec::new();
    let seats = ByColor {
        white: tags.seat("White", &mut repairs),
        black: tags.seat("Black", &mut repairs),
    };
    check_players(&seats, text)?;
    let start = start_position(tags)?;
    let variant = variant(tags, &start);
    if let Some(variant) = &variant {
        let message = format!(
            "{} is shown but not scored: the model is for standard chess",
            excerpt(variant)
        );
        let kind = if variant == CHESS960 {
            "chess960"
        } else {
            "variant"
        };
        repairs.push(Repair::new(kind, message));
    }
    Ok(Game {
        event: tags.label(&["Event", "BroadcastName"]),
        broadcast: tags.label(&["BroadcastName"]),
        section: tags.label(&["Section"]),
        round: tags.label(&["Round"]),
        round_name: tags.label(&["StudyName"]),
        board: tags.label(&["Board"]),
        date: tags.date(),
        relay_id: tags.relay_id(),
        seats,
        result: text
            .tagged_result()
            .or_else(|| GameResult::parse(text.closing?)),
        start,
        plies: Vec::new(),
        time_control_tag: tags.label(&["TimeControl"]),
        pace: ByColor::default(),
        speed: None,
        scorable: variant.is_none(),
        variant,
        repairs,
        repair_if_ended: None,
    })
}

fn check_players(seats: &ByColor<Seat>, text: &GameText<'_>) -> Result<(), Repair> {
    if seats
        .iter()
        .any(|seat| seat.name.chars().count() > MAX_NAME_CHARS)
    {
        return Err(too_large(format!(
            "a name of more than {MAX_NAME_CHARS} characters"
        )));
    }
    let has_moves = text
        .entries
        .iter()
        .any(|entry| Written::parse(entry.word).is_some());
    let named = seats
        .iter()
        .filter(|seat| !is_nameless(&seat.name) && !is_bye(&seat.name));
    let (kind, message) = match (
        named.map(|seat| &seat.name).collect::<Vec<_>>().as_slice(),
        has_moves,
    ) {
        ([_, _], _) => return Ok(()),
        ([], false) if text.tags.0.is_empty() => (
            "not_pgn",
            "skipped: the text is not a game in PGN".to_owned(),
        ),
        ([name], false) => ("bye", format!("not a played game: {name} has no opponent")),
        (_, false) => (
            "placeholder",
            "not a played game: it has no players and no moves".to_owned(),
        ),
        ([name], true) => (
            "no_players",
            format!(
                "skipped: the opponent of {name} is not named; fill in the White and Black tags"
            ),
        ),
        (_, true) => (
            "no_players",
            "skipped: the game names no players; fill in the White and Black tags".to_owned(),
        ),
    };
    Err(Repair::new(kind, message))
}

const CHESS960: &str = "Chess960";

fn start_position(tags: &Tags<'_>) -> Result<Chess, Repair> {
    let Some(text) = tags.get("FEN") else {
        return Ok(Chess::default());
    };
    let bad = |cause: String| {
        Repair::new(
            "bad_position",
            format!(
                "skipped: the FEN \"{}\" is no legal position ({cause})",
                excerpt(&text)
            ),
        )
    };
    let fen = Fen::from_ascii(text.as_bytes()).map_err(|error| bad(error.to_string()))?;
    let mode = CastlingMode::detect(fen.as_setup());
    fen.into_position(mode)
        .or_else(PositionError::ignore_invalid_castling_rights)
        .or_else(PositionError::ignore_invalid_ep_square)
        .map_err(|error| bad(error.to_string()))
}

/// The name of the game, unless it is standard chess. A FEN outweighs the tag, which is often wrong.
fn variant(tags: &Tags<'_>, start: &Chess) -> Option<String> {
    if start.castles().mode().is_chess960() || is_shuffled(start.board()) {
        return Some(CHESS960.to_owned());
    }
    let tag = tags.label(&["Variant"])?;
    let word = tag
        .to_lowercase()
        .replace(|c: char| !c.is_alphanumeric(), "");
    if ["960", "fischer", "freestyle"]
        .iter()
        .any(|part| word.contains(part))
    {
        // Until the FEN arrives, the position is unknown.
        return tags.get("FEN").is_none().then(|| CHESS960.to_owned());
    }
    let others = [
        "crazyhouse",
        "atomic",
        "antichess",
        "giveaway",
        "suicide",
        "horde",
        "kingofthehill",
        "racingkings",
        "threecheck",
        "3check",
        "bughouse",
    ];
    others.contains(&word.as_str()).then_some(tag)
}

/// Whether every piece is on its first rank, in an order other than the usual one.
fn is_shuffled(board: &Board) -> bool {
    let usual = Board::default();
    board.occupied() == usual.occupied()
        && board.by_role(Role::Pawn) == usual.by_role(Role::Pawn)
        && *board != usual
}

fn odd_result(game: &Game, text: &GameText<'_>, last: &Chess) -> Option<Repair> {
    let result = game.result.filter(|_| !game.plies.is_empty())?;
    let closing = text.closing.and_then(GameResult::parse);
    let mating = match last.turn() {
        Color::White => GameResult::BlackWon,
        Color::Black => GameResult::WhiteWon,
    };
    let oddity = if last.is_checkmate() && result != mating {
        format!("the game ends in mate but is scored {}", result.as_pgn())
    } else if let Some(other) = closing.filter(|&closing| closing != result) {
        format!(
            "the tag says {} but the moves end in {}",
            result.as_pgn(),
            other.as_pgn()
        )
    } else if result == GameResult::Other {
        "the result is neither a win nor a draw".to_owned()
    } else {
        return None;
    };
    Some(Repair::new(
        "odd_result",
        oddity + "; the moves are scored all the same",
    ))
}
