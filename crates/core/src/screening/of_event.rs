//! One judge's scores of an event's games, and the standings of the players whom it assesses.

use std::collections::{BTreeMap, BTreeSet};

use foldhash::HashMap;
use rayon::prelude::*;
use shakmaty::{ByColor, Color};

use super::field::Fields;
use super::scorecard::ScoringContext;
use super::{Scorecard, ScoredSide, ScoringInputs, ScreeningSettings, Standing};
use crate::event::{Event, GameId, Player, PlayerId};
use crate::judges::Judges;
use fairwatch_model::{Adjustments, Model, Tally};

/// With fewer games to score or players to assess, another thread costs more than it saves.
const FEWEST_PER_THREAD: usize = 8;

type Standings = BTreeMap<PlayerId, Box<Standing>>;
/// A player's id, own adjustments and sides.
type ScoredPlayer<'a> = (PlayerId, Adjustments, Vec<ScoredSide<'a>>);

#[derive(Debug, Default)]
pub struct Screening {
    /// The judge's place among the event's judges.
    judge: usize,
    cards: HashMap<GameId, Scorecard>,
    standings: Standings,
    fields: Fields,
    /// A player has gone since the fields were worked out.
    has_lost_player: bool,
    /// The source of the scorecards' epochs.
    epoch: u64,
}

impl Screening {
    pub fn new(judge: usize) -> Self {
        Self {
            judge,
            ..Self::default()
        }
    }

    pub fn card(&self, id: &GameId) -> Option<&Scorecard> {
        self.cards.get(id)
    }

    pub fn standing(&self, id: &PlayerId) -> Option<&Standing> {
        self.standings.get(id).map(Box::as_ref)
    }

    /// Scores what can be scored of these games, and asks for the searches that they lack. A game
    /// without inputs is dropped. Gives the sides whose scores have changed.
    pub fn score<'a>(
        &mut self,
        games: Vec<(&'a GameId, Option<ScoringInputs>)>,
        judges: &mut Judges,
    ) -> Vec<(&'a GameId, Color)> {
        let revisions = |card: &Scorecard| ByColor::new_with(|color| card.revision(color));
        let (mut cards, mut changed) = (Vec::new(), Vec::new());
        for (id, inputs) in games {
            match (self.cards.remove(id), inputs) {
                (old, Some(inputs)) => {
                    self.epoch += 1;
                    let before = old.as_ref().map(revisions);
                    cards.push((id, Scorecard::renewed(old, inputs, self.epoch), before));
                }
                (Some(old), None) => {
                    old.withdraw(id, judges.demand(self.judge));
                    changed.extend(Color::ALL.map(|color| (id, color)));
                }
                (None, None) => {}
            }
        }
        let context = ScoringContext::new(judges, self.judge);
        let shares = cards.par_iter_mut().with_min_len(FEWEST_PER_THREAD);
        shares.for_each(|(_, card, _)| card.update(context));
        // The queue keeps the order in which it is asked, and a level waits for the earliest gap.
        cards.sort_by_key(|(_, card, _)| {
            (card.inputs().game.round_number(), card.inputs().game.date)
        });
        for (id, mut card, before) in cards {
            card.declare(id, judges.demand(self.judge));
            let is_same =
                |color| before.as_ref().map(|it| it[color] == card.revision(color)) == Some(true);
            let colors = Color::ALL.into_iter().filter(|&color| !is_same(color));
            changed.extend(colors.map(|color| (id, color)));
            self.cards.insert(id.clone(), card);
        }
        changed
    }

    /// The plies of a game whose analysis could not be had, each with the reason.
    pub fn failures<'a>(
        &'a self,
        id: &GameId,
        judges: &'a Judges,
    ) -> Vec<(usize, Option<&'a str>)> {
        let context = ScoringContext::new(judges, self.judge);
        let cards = self.cards.get(id).into_iter();
        cards.flat_map(|card| card.failures(context)).collect()
    }

    /// Forgets a player who has gone, or whom this judge no longer assesses.
    pub fn forget(&mut self, id: &PlayerId) {
        self.has_lost_player |= self.standings.remove(id).is_some();
    }

    /// Brings these players' standings up to date, with a correction for the field in each of
    /// `field_rounds`. If a correction has changed, all players are added to `ids`.
    pub fn assess(
        &mut self,
        ids: &mut BTreeSet<PlayerId>,
        event: &Event,
        judges: &Judges,
        field_rounds: &[u32],
        settings: &ScreeningSettings,
    ) {
        let judge = &judges.all()[self.judge];
        let model = &*judge.model;
        let mut are_fields_stale = std::mem::take(&mut self.has_lost_player)
            || !self.fields.rounds().eq(field_rounds.iter().copied());
        let last_round = field_rounds.last().copied().unwrap_or(0);
        let with_sides = |ids: &BTreeSet<PlayerId>| -> Vec<ScoredPlayer<'_>> {
            let players: Vec<_> =
                (ids.iter().filter_map(|id| Some((id, event.player(id)?)))).collect();
            let players = players.into_par_iter().with_min_len(FEWEST_PER_THREAD);
            (players.map(|(id, it)| (id.clone(), it.adjustments(), sides(&self.cards, it))))
                .collect()
        };
        let mut players = with_sides(ids);
        let add_up = |standing: &mut Standing, (_, own, sides): &ScoredPlayer<'_>| {
            let before = standing.field_entries().before(last_round);
            let is_afresh = standing.add_up(sides, *own, model, settings);
            is_afresh || standing.field_entries().before(last_round) != before
        };
        are_fields_stale |= update_each(&mut self.standings, &players, settings, add_up);
        if are_fields_stale {
            let rounds = field_rounds.iter().copied();
            let entries = self.standings.values().map(|it| it.field_entries());
            let fields = Fields::new(rounds, entries, model, judge.is_fitted());
            if std::mem::replace(&mut self.fields, fields) != self.fields {
                for (id, standing) in &mut self.standings {
                    standing.check_adjustments(&self.fields, settings);
                    ids.insert(id.clone());
                }
                players = with_sides(ids);
            }
        }
        let assess = |standing: &mut Standing, (.., sides): &ScoredPlayer<'_>| {
            standing.assess(sides, &self.fields, model);
            false
        };
        update_each(&mut self.standings, &players, settings, assess);
    }

    /// An alert now shows the player's corrected figures.
    pub fn clear_correction(&mut self, id: &PlayerId) {
        if let Some(standing) = self.standings.get_mut(id) {
            standing.is_corrected = false;
        }
    }

    pub fn sides(&self, player: &Player) -> Vec<ScoredSide<'_>> {
        sides(&self.cards, player)
    }

    pub fn adjustments(&self, standing: &Standing, round_reached: u32) -> Adjustments {
        standing.adjustments(round_reached, &self.fields)
    }

    /// Of every scored move, also those beyond a gap; and the adjustments of the last of them.
    pub fn tally(
        &self,
        standing: &Standing,
        sides: &[ScoredSide<'_>],
        model: &Model,
    ) -> (Tally, Adjustments) {
        let last = sides
            .iter()
            .rfind(|side| side.card.progress(side.color).scored > 0);
        let adjustments = self.adjustments(standing, last.map_or(0, |side| side.round_reached));
        (standing.tally(sides, model), adjustments)
    }
}

/// Updates these players' standings side by side. Says whether `update` gave true for any.
fn update_each(
    standings: &mut Standings,
    players: &[ScoredPlayer<'_>],
    settings: &ScreeningSettings,
    update: impl Fn(&mut Standing, &ScoredPlayer<'_>) -> bool + Sync,
) -> bool {
    let mut take = |id| (standings.remove(id)).unwrap_or_else(|| Standing::new(settings).into());
    let mut taken: Vec<_> = players.iter().map(|it| (take(&it.0), it)).collect();
    let shares = taken.par_iter_mut().with_min_len(FEWEST_PER_THREAD);
    let outcomes = shares.map(|(standing, player)| update(standing, player));
    let any = outcomes.reduce(|| false, |a, b| a || b);
    standings.extend(taken.into_iter().map(|(it, player)| (player.0.clone(), it)));
    any
}

/// The player's sides of the games that have moves and a card, in playing order.
fn sides<'a>(cards: &'a HashMap<GameId, Scorecard>, player: &Player) -> Vec<ScoredSide<'a>> {
    let sides = player.played().filter_map(|game| {
        Some(ScoredSide {
            card: cards.get(&game.game_id)?,
            color: game.color,
            round_reached: game.round_reached,
        })
    });
    sides.collect()
}
