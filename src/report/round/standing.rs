//! Every player's figures at one stage of the event.

use std::collections::HashSet;

use serde::Serialize;

use crate::game::ListedResult;
use crate::model::{Level, Summary, Tally};
use crate::monitor::{Action, LogEntry, PlayerId, PlayerView, SecondOpinion};
use crate::report::assessment::Levels;
use crate::report::stage::{Outing, Stage};

/// The fields mean what they do in the standings.
#[derive(Debug, Serialize)]
pub struct Standing<'a> {
    pub id: &'a PlayerId,
    pub name: &'a str,
    fide_id: Option<u32>,
    team: Option<&'a str>,
    section: Option<&'a str>,
    rating: Option<u16>,
    pub rating_used: Option<u16>,
    pub games: usize,
    #[serde(flatten)]
    pub summary: Summary,
    field_correction: Option<f64>,
    unremarkable_rating: Option<i32>,
    #[serde(flatten)]
    pub levels: Levels,
    /// Of the round's games alone.
    round_roi: Option<f64>,
    watched: bool,
    /// Flagged or watched.
    pub to_watch: bool,
    /// It covers all of a player's games, so only the event report has it.
    second_opinion: Option<&'a SecondOpinion>,
    #[serde(skip)]
    pub listed_results: &'a [ListedResult],
}

/// In the order of the standings.
pub fn standings<'a>(stage: Stage<'a>, log: &[&'a LogEntry]) -> Vec<Standing<'a>> {
    let watched = watch_list(stage, log);
    let players = stage.view.standings.players.iter();
    let standings =
        players.filter_map(|player| Standing::new(stage, player, watched.contains(&player.id)));
    let mut standings: Vec<Standing> = standings.collect();
    let roi = |one: &Standing| one.summary.roi.unwrap_or(f64::NEG_INFINITY);
    standings.sort_by(|a, b| {
        let by_figures = b
            .levels
            .level
            .cmp(&a.levels.level)
            .then(roi(b).total_cmp(&roi(a)));
        by_figures.then((a.name, a.id).cmp(&(b.name, b.id)))
    });
    standings
}

impl<'a> Standing<'a> {
    /// `None` if the player has finished no game by this stage.
    fn new(stage: Stage<'a>, player: &'a PlayerView, watched: bool) -> Option<Self> {
        let model = &*stage.view.model;
        let mut outings: Vec<Outing> = stage.pairings(player).collect();
        outings.retain(|one| one.game.ended && stage.covers(one.game));
        let last = *outings.last()?;
        let last_scored = outings.iter().rfind(|one| one.appearance.moves > 0);
        let allowance = &last_scored.unwrap_or(&last).appearance.allowance;
        let tally = Tally::of_games(model, outings.iter().map(Outing::moves));
        let figures = tally.figures(model, allowance);
        let is_latest = stage
            .pairings(player)
            .all(|one| !one.game.ended || stage.covers(one.game));
        let levels = match player.awaits_figures && is_latest {
            true => Levels::of(player),
            false => Levels::new(last.appearance.alarm_after, last.appearance.peak_after),
        };
        let round_roi = stage.round.and_then(|_| {
            let featured = outings.iter().filter(|one| stage.features(one.game));
            let tally = Tally::of_games(model, featured.map(Outing::moves));
            tally.signals(model, allowance).roi
        });
        Some(Self {
            id: &player.id,
            name: &player.name,
            fide_id: player.fide_id,
            team: player.team.as_deref(),
            section: player.section.as_deref(),
            rating: last.seat().rating,
            rating_used: last.seat().rating_used,
            games: outings.iter().filter(|one| one.has_moves()).count(),
            summary: figures.summary,
            field_correction: figures.field_correction,
            unremarkable_rating: figures.unremarkable_rating,
            to_watch: watched || levels.level > Level::None,
            levels,
            round_roi,
            watched,
            second_opinion: player
                .second_opinion
                .as_ref()
                .filter(|_| stage.round.is_none()),
            listed_results: &player.listed_results,
        })
    }
}

fn watch_list<'a>(stage: Stage<'a>, log: &[&'a LogEntry]) -> HashSet<&'a PlayerId> {
    let mut watched = HashSet::new();
    for entry in log {
        if let Action::Watch { player_id, on } = &entry.action
            && !stage.view.is_undone(entry)
        {
            let id = stage.view.present_id(player_id);
            match on {
                true => watched.insert(id),
                false => watched.remove(id),
            };
        }
    }
    watched
}
