//! The field's correction for each round, from the completed rounds before it.
//!
//! A move keeps the correction of its own round, so that finishing a round rewrites nobody's past.

use std::collections::{BTreeMap, BTreeSet};

use fairwatch_model::{Adjustments, Field, FieldEntry, Model, RatedScore, RatedSums};

#[derive(Debug, Default, PartialEq)]
pub(super) struct Fields(BTreeMap<u32, Field>);

/// After each of a player's games: the round that they had reached, and their part in the field so far.
#[derive(Debug, Default)]
pub(super) struct FieldEntries(pub Vec<(u32, FieldEntry)>);

/// One player of a finished event, with the round and the rated moves of each game.
pub struct Finisher<'a> {
    pub own: Adjustments,
    pub games: Vec<(u32, &'a [RatedScore])>,
}

impl FieldEntries {
    pub fn before(&self, round: u32) -> FieldEntry {
        let earlier = &self.0[..self.0.partition_point(|&(reached, _)| reached < round)];
        earlier.last().map(|&(_, entry)| entry).unwrap_or_default()
    }

    /// Brings the latest game's entry up to date.
    pub fn note(&mut self, sums: &RatedSums, own: Adjustments, model: &Model) {
        // A scale that runs low or high must not move the correction of FIDE-rated players.
        if let Some((_, entry)) = self.0.last_mut().filter(|_| own.rating_doubt == 0) {
            *entry = sums.field_entry(model, own.age);
        }
    }
}

impl Fields {
    /// `rounds` are those that only completed rounds come before.
    pub fn new<'a>(
        rounds: impl Iterator<Item = u32>,
        players: impl Iterator<Item = &'a FieldEntries> + Clone,
        model: &Model,
        is_fitted: bool,
    ) -> Self {
        let field = |round: u32| {
            let entries = players.clone().map(|it| it.before(round));
            (round, Field::new(model, is_fitted, entries))
        };
        Self(rounds.map(field).collect())
    }

    /// The rounds that have a field of their own. Later ones use the last of them.
    pub fn rounds(&self) -> impl Iterator<Item = u32> + '_ {
        self.0.keys().copied()
    }

    pub fn adjustments(
        &self,
        own: Adjustments,
        entries: &FieldEntries,
        round_reached: u32,
    ) -> Adjustments {
        let latest = self.0.range(..=round_reached).next_back();
        let shift = latest.map(|(&round, field)| field.without(entries.before(round)));
        Adjustments {
            field: shift.unwrap_or_default(),
            ..own
        }
    }
}

/// What each game of each player was judged with, had the event been watched live.
pub fn adjustments_in_event(players: &[Finisher<'_>], model: &Model) -> Vec<Vec<Adjustments>> {
    let entries = Vec::from_iter(players.iter().map(|player| {
        let (mut entries, mut sums) = (FieldEntries::default(), RatedSums::default());
        for &(round, moves) in &player.games {
            sums.start_game();
            moves.iter().for_each(|score| sums.add(score));
            entries.0.push((round, FieldEntry::default()));
            entries.note(&sums, player.own, model);
        }
        entries
    }));
    let rounds = BTreeSet::from_iter(players.iter().flat_map(|it| &it.games).map(|game| game.0));
    let fields = Fields::new(rounds.into_iter(), entries.iter(), model, true);
    let of_player = |(player, entries): (&Finisher<'_>, &FieldEntries)| {
        let games = player.games.iter();
        (games.map(|game| fields.adjustments(player.own, entries, game.0))).collect()
    };
    players.iter().zip(&entries).map(of_player).collect()
}
