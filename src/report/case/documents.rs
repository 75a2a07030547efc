//! The files of a case that people read, each a pure function of the inputs.

use serde::Serialize;

use super::assumptions::assumptions;
use super::findings::Findings;
use super::inputs::{Case, Inputs};
use super::moves::{COLUMNS, MoveRow};
use super::scoring::{ScoredGame, Scorer};
use super::seal::Contents;
use super::verdict::Verdict;

use crate::report::{files, html, plot, translations};
use fairwatch_model::analysis::Profile;
use fairwatch_model::{Odds, absence};
use fairwatch_words::{Language, Message};

pub const PAGE: &str = "case.html";
pub const FIGURES: &str = "figures.json";

#[derive(Serialize)]
struct Page<'a> {
    case: &'a Case,
    findings: &'a Findings,
    verdict: Verdict,
    assumptions: Vec<Message>,
    has_built_in_model: bool,
    reasons: &'a [Message],
    opinions: Vec<&'a serde_json::Value>,
    plot: Option<String>,
    absences: Absences,
    crowd: Option<Crowd>,
    /// The logarithms of the evidence at which each level begins across events.
    season_thresholds: [f64; 3],
    hash_megabytes: [u32; 2],
}

/// The odds as numbers of people, which readers take in more rightly than shares.
#[derive(Serialize)]
struct Crowd {
    players: f64,
    helped: f64,
    honest_flagged: f64,
    helped_flagged: f64,
}

impl Crowd {
    fn new(odds: Odds) -> Option<Self> {
        let players = 1e6;
        let honest_flagged = players * (1.0 - odds.base_rate) * odds.false_alarm_rate?;
        Some(Self {
            players,
            helped: players * odds.base_rate,
            honest_flagged,
            helped_flagged: honest_flagged * (odds.innocent_probability?.recip() - 1.0),
        })
    }
}

#[derive(Serialize)]
struct Absences {
    amber: f64,
    false_alarm_rate: Option<f64>,
    real_players: Option<u32>,
}

pub fn all(inputs: &Inputs) -> anyhow::Result<Contents> {
    let language: Language = inputs.case.language.parse().unwrap_or_default();
    language.wording(|| write(inputs))
}

fn write(inputs: &Inputs) -> anyhow::Result<Contents> {
    let scorer = Scorer::new(inputs)?;
    let games = scorer.score(0);
    let by_game = games
        .iter()
        .map(|game| game.turns.iter().map(|turn| MoveRow::new(game, turn)));
    let by_game: Vec<Vec<MoveRow>> = by_game.map(Iterator::collect).collect();
    let moves = by_game.concat();
    let findings = Findings::new(&scorer, &games, &moves);
    let absences = (findings.figures.judged_as).and_then(|it| inputs.rates().of_absences(it));
    let page = || Page {
        case: &inputs.case,
        findings: &findings,
        verdict: Verdict::new(&findings, inputs.case.is_season),
        assumptions: assumptions(inputs, &games),
        has_built_in_model: inputs.has_built_in_model(),
        reasons: &findings.levels.reasons,
        opinions: inputs.case.opinions.iter().collect(),
        absences: Absences {
            amber: absence::THRESHOLDS[0],
            false_alarm_rate: absences.map(|it| it.0),
            real_players: absences.map(|it| it.1),
        },
        crowd: findings.odds.and_then(Crowd::new),
        hash_megabytes: [Profile::Standard, Profile::THOROUGH].map(Profile::hash_megabytes),
        plot: course(inputs, &games, &findings).filter(|_| !inputs.case.is_season),
        season_thresholds: fairwatch_core::screening::season::THRESHOLDS,
    };
    let annotated = games.iter().zip(&by_game).map(|(scored, moves)| {
        let at = |index| moves.iter().find(|one| one.index == index);
        scored.game.to_pgn(|index| at(index).map(MoveRow::comment))
    });
    let time_zone = inputs.case.time_zone.as_deref().unwrap_or("UTC");
    let pages = translations::in_every_language(PAGE, || html::render(PAGE, time_zone, &page()))?;
    let files = [
        (FIGURES, files::json(&findings)?),
        ("games.pgn", annotated.collect()),
        ("moves.csv", files::csv(COLUMNS, &moves)?),
    ];
    let files = files.map(|(name, text)| (name.to_owned(), text));
    Ok(files.into_iter().chain(pages).collect())
}

fn course(inputs: &Inputs, games: &[ScoredGame<'_>], findings: &Findings) -> Option<String> {
    let mut rois = Vec::new();
    inputs.assess(games, |now| {
        rois.extend(now.roi().map(|roi| (f64::from(now.rated_moves), roi)))
    });
    let game_ends = findings.games.iter().scan(0.0, |moves, game| {
        *moves += f64::from(game.summary.rated_moves);
        Some(*moves)
    });
    plot::of_course(&rois, game_ends, &inputs.case.thresholds)
}
