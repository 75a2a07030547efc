//! What a flag means: how often honest players like this one get one, and the odds that this one is
//! innocent. Where no such players were measured, there is no answer.

use std::ops::Range;

use serde::{Deserialize, Serialize};

use super::Level;
use super::absence::AbsenceTest;
use super::curve::interpolate;
use fairwatch_chess::Speed;

/// Regan's estimates of the share of players who cheat in an event.
pub const BASE_RATE_OVER_THE_BOARD: f64 = 1.0 / 5000.0;
pub const BASE_RATE_ONLINE: f64 = 0.02;

/// `(scored moves, share of players who have ever reached a level by then)`.
pub type ByMoves = Vec<(f64, f64)>;

/// Measured by `calibrate` for the default thresholds.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct ErrorRates {
    pub groups: Vec<GroupRates>,
    /// The further share of honest players who reach each level if their absences are tested.
    pub after_absences: [f64; 3],
}

/// For amber, orange and red, in events that are simulated from the games of one group of players.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct GroupRates {
    pub speed: Speed,
    pub ratings: Range<u16>,
    pub real_players: u32,
    pub honest: [ByMoves; 3],
    /// An even mix of the kinds of cheat that `validate` simulates.
    pub cheats: [ByMoves; 3],
    /// Honest players who are on a season's list.
    pub listed: ByMoves,
}

/// What decides which rates hold for a player.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct JudgedAs {
    /// That of most of the moves.
    pub speed: Speed,
    pub rating: f64,
    pub moves: u32,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, ts_rs::TS)]
pub struct Odds {
    pub base_rate: f64,
    /// The share of honest players of this rating and speed who reach this level within this many moves.
    pub false_alarm_rate: Option<f64>,
    /// The share of players flagged like this who are honest.
    pub innocent_probability: Option<f64>,
    /// Those whose games the rates rest on.
    pub real_players: Option<u32>,
}

impl ErrorRates {
    pub const NONE: &Self = &Self {
        groups: Vec::new(),
        after_absences: [0.0; 3],
    };

    pub fn group_of(&self, player: JudgedAs) -> Option<&GroupRates> {
        let rating = player.rating.round() as u16;
        (self.groups.iter()).find(|it| it.speed == player.speed && it.ratings.contains(&rating))
    }

    /// The share of honest players like this one who reach `level` at some time.
    pub fn false_alarm_rate(&self, level: Level, player: JudgedAs) -> Option<f64> {
        share(&self.group_of(player)?.honest[place(level)?], player.moves)
    }

    /// The share of honest players like this one who are on a season's list at some time.
    pub fn share_listed(&self, player: JudgedAs) -> Option<f64> {
        share(&self.group_of(player)?.listed, player.moves)
    }

    /// The share of honest players whom the test of absences takes to amber, and the real players
    /// behind it. The test compares a player with themselves, so all groups share one rate.
    pub fn of_absences(&self, player: JudgedAs) -> Option<(f64, u32)> {
        self.group_of(player)?;
        let real_players = self.groups.iter().map(|it| it.real_players);
        Some((self.after_absences[0], real_players.sum()))
    }

    /// The real players whose games the rates of these players rest on.
    pub fn real_players_behind(&self, players: &[JudgedAs]) -> u32 {
        let is_used = |group: &&GroupRates| {
            players
                .iter()
                .any(|&it| self.group_of(it).is_some_and(|it| std::ptr::eq(it, *group)))
        };
        (self.groups.iter().filter(is_used).map(|it| it.real_players)).sum()
    }

    /// How many of these players will have reached `level`, if all are honest.
    pub fn expected_honest(
        &self,
        level: Level,
        players: impl IntoIterator<Item = JudgedAs>,
    ) -> Option<f64> {
        let add = |sum: f64, player| Some(sum + self.false_alarm_rate(level, player)?);
        players.into_iter().try_fold(0.0, add)
    }

    /// Bayes' rule on "reached this level". With no flag the answer is simply the base rate.
    pub fn odds(
        &self,
        level: Level,
        player: Option<JudgedAs>,
        absences: Option<AbsenceTest>,
        base_rate: f64,
    ) -> Odds {
        let group = player.and_then(|it| self.group_of(it));
        let rates = place(level).map_or(Some((1.0, 1.0)), |place| {
            let (group, moves) = (group?, player?.moves);
            let is_tested = absences.is_some_and(|test| test.z.is_some());
            let by_absences = f64::from(is_tested) * self.after_absences[place];
            let honest = share(&group.honest[place], moves)? + by_absences;
            Some((honest, share(&group.cheats[place], moves)?)).filter(|_| honest > 0.0)
        });
        Odds {
            base_rate,
            false_alarm_rate: rates.map(|(honest, _)| honest),
            innocent_probability: rates.map(|(honest, helped)| {
                let honest = (1.0 - base_rate) * honest;
                honest / (honest + base_rate * helped)
            }),
            real_players: rates.and(group).map(|it| it.real_players),
        }
    }
}

fn place(level: Level) -> Option<usize> {
    Level::ALERTS.iter().position(|&alert| alert == level)
}

/// A rate keeps rising with the moves, so none is known beyond the last that was simulated.
fn share(by_moves: &ByMoves, moves: u32) -> Option<f64> {
    (f64::from(moves) <= by_moves.last()?.0).then(|| interpolate(by_moves, moves.into()))
}

#[cfg(test)]
mod tests {
    use super::*;

    const PLAYER: JudgedAs = JudgedAs {
        speed: Speed::Classical,
        rating: 2150.0,
        moves: 250,
    };

    fn rates() -> ErrorRates {
        let by_level = |amber: f64| [amber, 0.0, 0.0].map(|rate| vec![(0.0, 0.0), (250.0, rate)]);
        ErrorRates {
            groups: vec![GroupRates {
                speed: Speed::Classical,
                ratings: 2000..2300,
                real_players: 70,
                honest: by_level(0.01),
                cheats: by_level(0.5),
                listed: Vec::new(),
            }],
            after_absences: [0.005, 0.0, 0.0],
        }
    }

    #[test]
    fn most_ambers_over_the_board_are_innocent() {
        let odds = |test| rates().odds(Level::Amber, Some(PLAYER), test, BASE_RATE_OVER_THE_BOARD);
        let tested = Some(AbsenceTest {
            moves: 30,
            other_moves: 220,
            z: Some(0.3),
        });
        assert_eq!(odds(tested).false_alarm_rate, Some(0.015));
        assert_eq!(odds(None).real_players, Some(70));
        assert!((odds(None).innocent_probability.unwrap() - 0.9901).abs() < 1e-4);
        let expected = rates().expected_honest(Level::Amber, [PLAYER; 300]);
        assert!((expected.unwrap() - 3.0).abs() < 1e-9);
        assert_eq!(rates().real_players_behind(&[PLAYER; 2]), 70);
        assert_eq!(rates().of_absences(PLAYER), Some((0.005, 70)));
    }

    #[test]
    fn no_rate_is_given_for_a_speed_a_rating_or_a_length_that_was_not_measured() {
        let (speed, rating, moves) = (Speed::Blitz, 2300.0, 251);
        assert_eq!(rates().of_absences(JudgedAs { speed, ..PLAYER }), None);
        for other in [
            JudgedAs { speed, ..PLAYER },
            JudgedAs { rating, ..PLAYER },
            JudgedAs { moves, ..PLAYER },
        ] {
            let odds = rates().odds(Level::Amber, Some(other), None, 0.01);
            assert_eq!((odds.innocent_probability, odds.real_players), (None, None));
            assert_eq!(rates().expected_honest(Level::Amber, [PLAYER, other]), None);
        }
    }
}
