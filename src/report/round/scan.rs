//! The scan list: the watched players, hidden among players drawn by lot.
//!
//! The lot is a ranking by SHA-256 under one secret seed for the event. So the log is enough to
//! repeat a draw, and a late change to the pool does not reshuffle the rest of the list.

use std::path::Path;

use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use crate::report::ledger::Ledger;

const LOG_FILE: &str = "scan-draws.jsonl";
const VERSION: u32 = 1;
/// No more than one in this many on a list is watched, where the field is large enough.
const COVER: usize = 3;
const SHORTEST_LIST: usize = 6;
/// Unless configured, one player in this many is on the list.
const PLAYERS_PER_PLACE: usize = 20;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Candidate {
    /// A player's id, or the name of an entrant who is in no feed.
    pub key: String,
    pub name: String,
    pub section: Option<String>,
    pub watched: bool,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Draw {
    version: u32,
    /// The round in which the scans are made.
    pub round: u32,
    drawn_at: Timestamp,
    seed: String,
    /// The key of everyone who could have been drawn.
    pool: Vec<String>,
    /// In alphabetical order.
    pub list: Vec<Candidate>,
}

/// Draws, and logs the draw in the data folder. Once its round has begun, a draw stands.
pub fn draw(
    data: &Path,
    round: u32,
    has_begun: bool,
    pool: &[Candidate],
    size: Option<usize>,
) -> anyhow::Result<Draw> {
    let mut log = Ledger::<Draw>::open(&data.join(LOG_FILE))?;
    let seed = log.entries.first().map(|first| first.seed.clone());
    let seed = seed.unwrap_or_else(|| format!("{:032x}", rand::random::<u128>()));
    let list = choose(&seed, round, pool, size);
    let last = log.entries.iter().rfind(|draw| draw.round == round);
    if let Some(last) = last.filter(|last| has_begun || last.list == list) {
        return Ok(last.clone());
    }
    let draw = Draw {
        version: VERSION,
        round,
        drawn_at: Timestamp::now(),
        seed,
        pool: pool.iter().map(|one| one.key.clone()).collect(),
        list,
    };
    log.append(draw.clone())?;
    Ok(draw)
}

fn choose(seed: &str, round: u32, pool: &[Candidate], size: Option<usize>) -> Vec<Candidate> {
    let (mut list, mut others): (Vec<_>, Vec<_>) = pool.iter().partition(|one| one.watched);
    let usual = size.unwrap_or(pool.len().div_ceil(PLAYERS_PER_PLACE).max(SHORTEST_LIST));
    // The list grows in whole steps, so that its length does not count the watched.
    let size = (list.len() * COVER).div_ceil(usual).max(1) * usual;
    // The watched are listed round after round. So that this does not mark them, a third of the
    // places go by a lot that is the same in every round.
    for (lot, places) in [(0, list.len() + size / COVER), (round, size)] {
        others.sort_by_cached_key(|one| Sha256::digest(format!("{seed}:{lot}:{}", one.key)));
        let drawn = places.saturating_sub(list.len()).min(others.len());
        list.extend(others.drain(..drawn));
    }
    list.sort_by_cached_key(|one| (deunicode::deunicode(&one.name).to_lowercase(), &one.key));
    list.into_iter().cloned().collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn pool(players: usize, watched: usize) -> Vec<Candidate> {
        let candidates = (0..players).map(|number| Candidate {
            key: format!("p{number}"),
            name: format!("Player {}", number * 37 % players),
            section: None,
            watched: number < watched,
        });
        candidates.collect()
    }

    #[test]
    fn every_watched_player_is_listed_and_the_length_does_not_count_them() {
        for (watched, length) in [(0, 10), (1, 10), (3, 10), (4, 20), (6, 20), (150, 200)] {
            let list = choose("seed", 4, &pool(200, watched), None);
            assert_eq!(list.len(), length);
            assert_eq!(list.iter().filter(|one| one.watched).count(), watched);
        }
    }

    #[test]
    fn being_listed_in_every_round_does_not_mark_the_watched() {
        let lists: Vec<_> = (2..=9)
            .map(|round| choose("seed", round, &pool(200, 2), None))
            .collect();
        let always = lists[0]
            .iter()
            .filter(|one| lists.iter().all(|list| list.contains(one)));
        assert_eq!(always.filter(|one| !one.watched).count(), 3);
        assert_ne!(lists[0], lists[1]);
    }

    #[test]
    fn the_lot_favours_nobody() {
        let pool = pool(20, 0);
        let lists = (0..1000).flat_map(|seed| choose(&seed.to_string(), 2, &pool, None));
        let lists: Vec<Candidate> = lists.collect();
        for player in &pool {
            // 300 are expected, with a standard deviation of 14.5.
            let times = lists.iter().filter(|one| one.key == player.key).count();
            assert!((245..=355).contains(&times), "{times}");
        }
    }

    #[test]
    fn a_draw_is_logged_once_and_stands_when_its_round_has_begun() {
        let data = tempfile::tempdir().unwrap();
        let draw =
            |begun, watched| draw(data.path(), 2, begun, &pool(60, watched), Some(3)).unwrap();
        assert_eq!(draw(false, 1), draw(false, 1));
        let widened = draw(false, 2);
        assert_eq!(draw(true, 5), widened);
        let log = std::fs::read_to_string(data.path().join(LOG_FILE)).unwrap();
        assert_eq!(log.lines().count(), 2);
    }
}
