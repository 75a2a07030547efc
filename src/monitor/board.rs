//! What the monitor keeps on each game and each player.

use std::collections::{BTreeSet, HashMap};

use shakmaty::{ByColor, Color};

use super::attention::Attention;
use super::games::Merged;
use super::players::{Outing, Placing};
use super::scoring::{Leg, Scorecard, Standing};
use super::{GameId, PlayerId};
use crate::game::Entrant;

const SECONDS_PER_YEAR: i64 = 31_556_952;

/// A game, with all that is worked out about it.
#[derive(Debug)]
pub(super) struct Board {
    pub merged: Merged,
    pub placings: ByColor<Placing>,
    /// `None` only in the middle of `settle`.
    pub card: Option<Scorecard>,
    pub second_card: Option<Scorecard>,
}

#[derive(Debug, Default)]
pub(super) struct Player {
    pub games: BTreeSet<GameId>,
    pub outings: Vec<Outing>,
    /// From the newest list that has the player.
    pub entrant: Option<Entrant>,
    /// The name in the list of entries.
    pub entered_as: Option<String>,
    pub birth_year: Option<u16>,
    pub standing: Standing,
    pub attention: Attention,
}

impl Board {
    pub(super) fn has_moves(&self) -> bool {
        !self.merged.game.plies.is_empty()
    }

    /// It has ended, or fallen silent.
    pub(super) fn has_stopped(&self) -> bool {
        self.is_silent() || self.card.as_ref().is_some_and(|card| card.terms().ended)
    }

    pub(super) fn is_silent(&self) -> bool {
        self.card.as_ref().is_some_and(|card| card.terms().silent)
    }

    pub(super) fn waiting(&self) -> usize {
        self.card.as_ref().map_or(0, Scorecard::waiting)
    }

    pub(super) fn player(&self, color: Color) -> &PlayerId {
        &self.merged.players[color]
    }
}

/// The player's games that have moves and such a card, in playing order.
pub(super) fn legs<'a>(
    player: &Player,
    boards: &'a HashMap<GameId, Board>,
    card: impl Fn(&'a Board) -> Option<&'a Scorecard>,
) -> Vec<Leg<'a>> {
    let legs = player.outings.iter().filter_map(|outing| {
        let board = boards
            .get(&outing.game_id)
            .filter(|board| board.has_moves())?;
        Some(Leg {
            card: card(board)?,
            color: outing.color,
            stage: outing.stage,
        })
    });
    legs.collect()
}

/// In the year of the player's first dated game, or else of the day on which we first saw one.
pub(super) fn age(player: &Player, boards: &HashMap<GameId, Board>) -> Option<u8> {
    let born = player.birth_year?;
    let mut games = player
        .outings
        .iter()
        .map(|outing| &boards[&outing.game_id].merged);
    let dated = games
        .clone()
        .find_map(|merged| Some(merged.game.date?.year));
    let seen = || u16::try_from(1970 + games.next()?.moved_at.as_second() / SECONDS_PER_YEAR).ok();
    dated.or_else(seen)?.checked_sub(born)?.try_into().ok()
}
