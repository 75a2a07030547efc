//! Each of the player's moves, with its figures or the reason why it has none.

use serde::Serialize;
use shakmaty::san::SanPlus;

use super::scoring::{ScoredGame, ScoredTurn};
use crate::report::{html, numbers};
use fairwatch_model::curve::rounded;
use fairwatch_model::{OtherSan, TELLING_LOSS_CP};
use fairwatch_words::{Message, message};

/// Shown on the page, for the player and against.
const WEIGHTIEST_EACH_WAY: usize = 5;

#[rustfmt::skip]
pub const COLUMNS: &[&str] = &[
    "game", "played", "left_out", "best", "t1", "ev", "value", "centipawn_loss", "loss",
    "human_probability", "evidence_log10", "time_left", "time_spent", "follows_absence",
];

#[derive(Debug, Clone, Serialize)]
pub struct MoveRow {
    pub game: usize,
    /// Into the game's plies.
    #[serde(skip)]
    pub index: usize,
    /// With its number: `23... Nf6`.
    pub played: String,
    left_out: Option<&'static str>,
    #[serde(flatten)]
    pub score: Option<Score>,
    time_left: Option<f32>,
    time_spent: Option<f32>,
    follows_absence: bool,
}

/// Rounded, so that the files read well and come out the same everywhere.
#[derive(Debug, Clone, Serialize)]
pub struct Score {
    best: String,
    t1: bool,
    ev: bool,
    value: f64,
    pub centipawn_loss: f64,
    loss: f64,
    human_probability: Option<f64>,
    evidence_log10: Option<f64>,
    others_play: Vec<OtherSan>,
}

impl MoveRow {
    pub fn new(game: &ScoredGame<'_>, turn: &ScoredTurn<'_>) -> Self {
        let ply = &game.game.plies[turn.index];
        let number = game.game.move_number(turn.index);
        let dots = game.input.color().fold_wb(".", "...");
        let san = |played| SanPlus::from_move(turn.position.clone(), played).to_string();
        let score = turn.score.as_ref().ok().map(|scored| {
            let facts = &scored.facts;
            let best = facts.best.uci();
            let round = |value: f32| rounded(value.into(), 3);
            Score {
                best: best.to_move(turn.position).map_or(best.to_string(), san),
                t1: facts.t1,
                ev: facts.ev,
                value: round(facts.value),
                centipawn_loss: round(facts.centipawn_loss),
                loss: round(facts.loss),
                human_probability: facts.human_probability.map(|it| rounded(it.into(), 4)),
                evidence_log10: facts.evidence_log10.map(round),
                others_play: facts.others_in_san(turn.position),
            }
        });
        Self {
            game: game.number,
            index: turn.index,
            played: format!("{number}{dots} {}", san(ply.played)),
            left_out: turn.score.as_ref().err().copied(),
            score,
            time_left: ply.time_left,
            time_spent: ply.time_spent,
            follows_absence: game.input.plies[turn.index].follows_absence,
        }
    }

    /// The move's comment in the annotated PGN.
    pub fn comment(&self) -> String {
        let Some(score) = &self.score else {
            let why = self.left_out.map(html::key);
            return message!("paper-move-not-scored", why).to_string();
        };
        let choice = match score.t1 {
            true => message!("paper-move-engines-choice"),
            false => message!(
                "paper-move-loss",
                best = Message::of_move(&score.best),
                value = score.centipawn_loss / 100.0
            ),
        };
        let Some((chance, value)) = score.human_probability.zip(score.evidence_log10) else {
            return choice.to_string();
        };
        let (percent, is_positive) = (numbers::fixed(chance * 100.0, 1), value >= 0.0);
        let chance = message!("paper-move-chance", percent, value, is_positive);
        format!("{choice} {chance}")
    }

    fn evidence(&self) -> f64 {
        let score = self.score.as_ref();
        score.and_then(|score| score.evidence_log10).unwrap_or(0.0)
    }
}

/// The most engine-like moves, and then the most human.
pub fn weightiest(moves: &[MoveRow]) -> Vec<MoveRow> {
    // A move that the judge dislikes is not held up against the player.
    let shown = |it: &&MoveRow| {
        it.evidence() < 0.0
            || it
                .score
                .as_ref()
                .is_some_and(|it| it.centipawn_loss <= TELLING_LOSS_CP)
    };
    let mut sorted: Vec<&MoveRow> = moves.iter().filter(shown).collect();
    sorted.sort_by(|a, b| b.evidence().total_cmp(&a.evidence()));
    let first = &sorted[..sorted.len().min(WEIGHTIEST_EACH_WAY)];
    let last = &sorted[sorted.len() - first.len()..];
    let against = first.iter().filter(|one| one.evidence() > 0.0);
    let in_favour = last.iter().filter(|one| one.evidence() < 0.0);
    against.chain(in_favour).map(|&one| one.clone()).collect()
}
