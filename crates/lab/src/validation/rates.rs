//! The rates that a model carries with it, for each speed and band of ratings that has enough real players.

use std::ops::Range;

use super::judged::Judged;
use super::population::{Length, Person, Population};
use super::{absences, power, seasons};
use fairwatch_chess::Speed;
use fairwatch_core::screening::Thresholds;
use fairwatch_core::screening::season::FEWEST_MOVES;
use fairwatch_model::curve::rounded;
use fairwatch_model::odds::{ByMoves, ErrorRates, GroupRates};

pub const BANDS: [Range<u16>; 4] = [1400..2000, 2000..2300, 2300..2600, 2600..2900];
/// The last is more than a double round robin of eight gives.
const IN_AN_EVENT: [u32; 7] = [75, 100, 150, 200, 300, 450, 600];
/// The last is about four years of an active player.
const IN_A_SEASON: [u32; 5] = [250, 500, 1000, 2500, 5000];

/// So many more honest players are counted at each level, so that no flag is ever called certain. Red
/// begins a hundred times higher than orange, and is taken to be at least ten times rarer.
pub const UNSEEN: [f64; 3] = [1.0, 1.0, 0.1];

/// Each with its band.
pub fn populations<'a>(judged: &'a Judged<'a>) -> Vec<(Range<u16>, Population<'a>)> {
    let speeds = [Speed::Classical, Speed::Rapid, Speed::Blitz].into_iter();
    let groups = speeds.flat_map(|speed| BANDS.map(|band| (speed, band)));
    let populations = groups.filter_map(|(speed, band)| {
        Some((band.clone(), Population::new(judged, speed, band, None)?))
    });
    populations.collect()
}

/// From the moves after which each player first got there, counting `unseen` more who did.
fn by_moves(reached: &[Option<u32>], (first, later): (u32, &[u32]), unseen: f64) -> ByMoves {
    let shares = [first]
        .into_iter()
        .chain(later.iter().copied())
        .map(|moves| {
            let count = reached.iter().flatten().filter(|&&at| at <= moves).count();
            let share = (count as f64 + unseen) / reached.len() as f64;
            (f64::from(moves), rounded(share, 6))
        });
    [(f64::from(first - 1), 0.0)]
        .into_iter()
        .chain(shares)
        .collect()
}

pub fn measure(judged: &Judged<'_>, simulated: usize) -> ErrorRates {
    let populations = populations(judged);
    let players = simulated.div_ceil(populations.len().max(1));
    let length = Length::Moves(IN_AN_EVENT[IN_AN_EVENT.len() - 1] as usize);
    let looks = (Thresholds::default().min_moves, &IN_AN_EVENT[..]);
    let mut real_players = Vec::new();
    let groups = populations.into_iter().filter_map(|(ratings, population)| {
        let cheats = power::every_kind(&population, length, players.div_ceil(20));
        cheats.first()?;
        let honest = population.unaided(Person::default(), length, players);
        let [honest, cheats] = [(honest, UNSEEN), (cheats, [0.0; 3])].map(|(players, unseen)| {
            let reached = |level: usize| Vec::from_iter(players.iter().map(|it| it.reached[level]));
            [0, 1, 2].map(|level| by_moves(&reached(level), looks, unseen[level]))
        });
        let listed = seasons::first_listed(
            &population,
            IN_A_SEASON[IN_A_SEASON.len() - 1],
            players.div_ceil(2),
        );
        real_players.extend(&population.real_players);
        Some(GroupRates {
            speed: population.speed,
            ratings,
            real_players: population.real_players.len() as u32,
            honest,
            cheats,
            listed: by_moves(&listed, (FEWEST_MOVES, &IN_A_SEASON), UNSEEN[0]),
        })
    });
    ErrorRates {
        groups: groups.collect(),
        after_absences: absences::false_alarm_rates(&real_players, simulated.div_ceil(4)),
    }
}
