//! One way in which a feed names a player.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::game::Name;
use crate::monitor::PlayerId;

/// Stored in order of first sight, since the oldest spelling of a player gives them their id.
#[derive(Debug, Clone, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Spelling {
    pub name: String,
    pub fide_id: Option<u32>,
}

/// A spelling, with all that is known about its bearer.
#[derive(Debug)]
pub(super) struct Bearer {
    pub spelling: Spelling,
    pub name: Name,
    /// Its own for ever: the player's id, or an alias of it.
    pub id: PlayerId,
    pub listing: Listing,
    /// By the number of each snapshot that uses the spelling. Without any, it is obsolete.
    pub seats: BTreeMap<usize, Seating>,
    /// The spellings that may be the same person's.
    pub kin: Vec<usize>,
}

/// What the player lists make of a spelling.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub(super) enum Listing {
    #[default]
    Unknown,
    /// It could be any of several entrants.
    Ambiguous,
    /// It is exactly an entrant's name or alias, or has their FIDE id.
    Entrant { key: String, fide_id: Option<u32> },
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) struct Seating {
    /// Equal for the games of one round of one event in one source.
    pub round: Option<u64>,
    pub opponent: usize,
}

impl Bearer {
    pub fn fide_id(&self) -> Option<u32> {
        match self.listing {
            Listing::Entrant { fide_id, .. } => self.spelling.fide_id.or(fide_id),
            _ => self.spelling.fide_id,
        }
    }

    pub fn is_in_use(&self) -> bool {
        !self.seats.is_empty()
    }

    /// Whether an id or a player list says that both are one person.
    pub fn is_known_as(&self, other: &Self) -> bool {
        match (self.fide_id(), other.fide_id()) {
            (Some(ours), Some(theirs)) => ours == theirs,
            (None, None) => {
                matches!(self.listing, Listing::Entrant { .. }) && self.listing == other.listing
            }
            _ => false,
        }
    }

    /// Keys for an index: spellings that can be one person have one in common.
    pub fn clues(&self) -> Vec<String> {
        // Names with other numbers never match, and a field of "Player 1" to "Player 999" would
        // otherwise share one key.
        let numbers: String = self
            .name
            .key()
            .chars()
            .filter(char::is_ascii_digit)
            .collect();
        let mut clues: Vec<String> = self
            .name
            .anchors()
            .into_iter()
            .map(|word| word + &numbers)
            .collect();
        clues.extend(self.fide_id().map(|id| format!("#{id}")));
        if let Listing::Entrant { key, .. } = &self.listing {
            clues.push(format!("={key}"));
        }
        clues
    }
}
