//! Every player's figures at one stage of the event.

use serde::Serialize;

use crate::report::at_round::{EventAtRound, ReportedGame};
use crate::report::levels::{Levels, Opinions};
use fairwatch_chess::{ListedResult, RatingScale};
use fairwatch_core::event::{LogEntry, PlayerId};
use fairwatch_core::monitor::{PlayerView, SecondOpinion};
use fairwatch_model::absence::AbsenceTest;
use fairwatch_model::{JudgedAs, Level, Summary, Tally};

/// The fields mean what they do in the standings.
#[derive(Debug, Serialize)]
pub struct Standing<'a> {
    pub id: &'a PlayerId,
    pub name: &'a str,
    fide_id: Option<u32>,
    pub team: Option<&'a str>,
    section: Option<&'a str>,
    rating: Option<u16>,
    pub rating_used: Option<u16>,
    #[serde(skip_serializing_if = "Option::is_none")]
    rating_scale: Option<RatingScale>,
    pub games: usize,
    #[serde(flatten)]
    pub summary: Summary,
    roi_counted: Option<f64>,
    #[serde(skip)]
    pub judged_as: Option<JudgedAs>,
    field_correction: Option<f64>,
    unremarkable_rating: Option<i32>,
    plays_like: Option<i32>,
    absence_test: Option<AbsenceTest>,
    #[serde(flatten)]
    pub levels: Levels,
    /// Of the round's games alone.
    round_roi: Option<f64>,
    watched: bool,
    /// Flagged or watched.
    pub to_watch: bool,
    /// They cover all of a player's games, so only the event report has them.
    #[serde(flatten)]
    pub opinions: Opinions<&'a SecondOpinion>,
    #[serde(skip)]
    pub listed_results: &'a [ListedResult],
}

/// In the order of the standings.
pub fn standings<'a>(at_round: EventAtRound<'a>, log: &[&'a LogEntry]) -> Vec<Standing<'a>> {
    let watched = at_round.watch_list(log);
    let players = at_round.view.standings.players.iter();
    let standings =
        players.filter_map(|player| Standing::new(at_round, player, watched.contains(&player.id)));
    let mut standings: Vec<Standing> = standings.collect();
    let roi = |one: &Standing| one.summary.roi.unwrap_or(f64::NEG_INFINITY);
    standings.sort_by(|a, b| {
        let by_level = b.levels.level.cmp(&a.levels.level);
        let by_figures = by_level.then(roi(b).total_cmp(&roi(a)));
        by_figures.then((a.name, a.id).cmp(&(b.name, b.id)))
    });
    standings
}

impl<'a> Standing<'a> {
    /// `None` if the player has finished no game by this stage.
    fn new(at_round: EventAtRound<'a>, player: &'a PlayerView, watched: bool) -> Option<Self> {
        let model = &*at_round.view.model;
        let mut own_games: Vec<ReportedGame> = at_round.pairings(player).collect();
        own_games.retain(|one| one.game.ended && at_round.covers(one.game));
        let last = *own_games.last()?;
        let last_scored = own_games.iter().rfind(|one| one.player_game.moves > 0);
        let adjustments = &last_scored.unwrap_or(&last).player_game.adjustments;
        let tally = Tally::of_games(model, own_games.iter().map(ReportedGame::moves));
        let figures = tally.figures(model, adjustments);
        let levels = at_round.levels(player)?;
        let round_roi = at_round.round.and_then(|_| {
            let featured = own_games.iter().filter(|one| at_round.features(one.game));
            let tally = Tally::of_games(model, featured.map(ReportedGame::moves));
            tally.summary(model, adjustments).roi
        });
        let opinions = player.second_opinions.iter();
        Some(Self {
            id: &player.id,
            name: &player.name,
            fide_id: player.fide_id,
            team: player.team.as_deref(),
            section: player.section.as_deref(),
            rating: last.seat().rating,
            rating_used: last.seat().rating_used,
            rating_scale: last.seat().rating_scale,
            games: own_games.iter().filter(|one| one.has_moves()).count(),
            summary: figures.summary,
            roi_counted: figures.roi_counted,
            judged_as: figures.judged_as,
            field_correction: figures.field_correction,
            unremarkable_rating: figures.unremarkable_rating,
            plays_like: figures.plays_like,
            absence_test: figures.absence_test,
            to_watch: watched || levels.level > Level::None,
            levels,
            round_roi,
            watched,
            opinions: opinions.filter(|_| at_round.round.is_none()).collect(),
            listed_results: &player.listed_results,
        })
    }
}
