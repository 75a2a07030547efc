//! Honest players differ: from move to move, from game to game, and from their rating.

use serde::{Deserialize, Serialize};

use super::JudgedAs;
use super::curve::interpolate;
use fairwatch_chess::Speed;

/// FIDE's juniors are 20 or younger.
pub const OLDEST_JUNIOR: u8 = 20;
/// Ratings are called low below this.
pub const LOW_RATING: f64 = 2000.0;
/// The two spreads blend over this many points either side. Were the change any steeper, a higher
/// rating could give the same moves a higher ROI.
const BLEND: f64 = 300.0;
const SPEEDS: [Speed; 3] = [Speed::Blitz, Speed::Rapid, Speed::Classical];

/// The standard deviation of true strength around the rating, for each kind of player.
#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
pub struct PlayerSpread {
    pub established: f64,
    pub low_rated: f64,
    pub junior: f64,
    /// In rapid and blitz, where the offset for the pace is itself a guess.
    pub quick_play: f64,
}

/// The spreads of a term, in standard deviations of one move.
#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
pub struct Spread {
    /// Measured variance of a move over the variance that the model gives it.
    pub move_variance: f64,
    pub game: f64,
    pub player: PlayerSpread,
}

/// What decides how far a player's strength may lie from their rating.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct PlayerKind {
    pub rating: f64,
    pub age: Option<u8>,
    /// The share of their moves made in rapid or blitz.
    pub quick_share: f64,
    /// As in [`Adjustments`](super::Adjustments).
    #[serde(default)]
    pub rating_doubt: u16,
    /// The same in standard deviations of one move.
    #[serde(default)]
    pub doubt_per_move: f64,
}

impl PlayerKind {
    pub fn new(rating: f64, age: Option<u8>, quick_share: f64) -> Self {
        Self {
            rating,
            age,
            quick_share,
            rating_doubt: 0,
            doubt_per_move: 0.0,
        }
    }

    /// A standard deviation of strength in rating points, with the doubt about the rating.
    pub(super) fn widened(self, points: f64) -> f64 {
        points.hypot(self.rating_doubt.into())
    }
    pub fn is_junior(self) -> bool {
        self.age.is_some_and(|age| age <= OLDEST_JUNIOR)
    }
}

impl PlayerSpread {
    pub fn map(&self, change: impl Fn(f64) -> f64) -> Self {
        Self {
            established: change(self.established),
            low_rated: change(self.low_rated),
            junior: change(self.junior),
            quick_play: change(self.quick_play),
        }
    }

    pub fn of(&self, kind: PlayerKind) -> f64 {
        let knots = [
            (LOW_RATING - BLEND, self.low_rated),
            (LOW_RATING + BLEND, self.established),
        ];
        let spread = match kind.is_junior() {
            true => self.junior,
            false => interpolate(&knots, kind.rating),
        };
        spread + kind.quick_share * (self.quick_play - spread).max(0.0)
    }
}

/// How a player's moves fall into games.
#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
pub struct Sample {
    pub moves: u32,
    pub games: u32,
    in_this_game: u32,
    /// Ordered pairs of moves that share a game.
    pairs_in_games: f64,
}

impl Sample {
    pub fn start_game(&mut self) {
        self.in_this_game = 0;
    }

    pub fn add_move(&mut self) {
        self.games += u32::from(self.in_this_game == 0);
        self.pairs_in_games += 2.0 * f64::from(self.in_this_game);
        self.in_this_game += 1;
        self.moves += 1;
    }

    /// Takes in other games.
    pub fn absorb(&mut self, other: &Self) {
        self.moves += other.moves;
        self.games += other.games;
        self.pairs_in_games += other.pairs_in_games;
    }

    /// The variance of a sum of terms of variance 1 that share game and player effects.
    pub fn variance(&self, game: f64, player: f64) -> f64 {
        let moves = f64::from(self.moves);
        moves + self.pairs_in_games * game * game + moves * (moves - 1.0) * player * player
    }

    /// The share of a game effect's variance that is left in a mean over these moves.
    pub fn share_of_one_game(&self) -> f64 {
        let moves = f64::from(self.moves);
        (self.pairs_in_games + moves) / (moves * moves)
    }

    pub fn mean(&self, sum: f64) -> Option<f64> {
        (self.moves > 0).then(|| sum / f64::from(self.moves))
    }
}

/// The moves made with a rating, and who made them.
#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
pub struct RatedSample {
    pub sample: Sample,
    ratings: f64,
    /// For each of the [`SPEEDS`].
    by_speed: [u32; 3],
}

impl RatedSample {
    pub fn add_move(&mut self, rating: f64, speed: Speed) {
        self.sample.add_move();
        self.ratings += rating;
        for (count, its) in self.by_speed.iter_mut().zip(SPEEDS) {
            *count += u32::from(its == speed);
        }
    }

    /// Takes in other games.
    pub fn absorb(&mut self, other: &Self) {
        self.sample.absorb(&other.sample);
        self.ratings += other.ratings;
        self.by_speed = std::array::from_fn(|at| self.by_speed[at] + other.by_speed[at]);
    }

    pub fn judged_as(&self) -> Option<JudgedAs> {
        let (_, speed) = self
            .by_speed
            .into_iter()
            .zip(SPEEDS)
            .max_by_key(|it| it.0)?;
        Some(JudgedAs {
            speed,
            rating: self.sample.mean(self.ratings)?,
            moves: self.sample.moves,
        })
    }

    pub fn kind(&self, age: Option<u8>) -> Option<PlayerKind> {
        let (rating, quick_share) = (
            self.sample.mean(self.ratings)?,
            self.sample
                .mean((self.by_speed[0] + self.by_speed[1]).into())?,
        );
        Some(PlayerKind::new(rating, age, quick_share))
    }
}

/// Observed minus expected, and the variance that the model gives it: for one move or a sum.
#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
pub struct Residual {
    pub excess: f32,
    pub variance: f32,
}

impl Residual {
    pub fn new(excess: f64, variance: f64) -> Self {
        Self {
            excess: excess as f32,
            variance: variance as f32,
        }
    }

    pub fn add(&mut self, other: Self) {
        self.excess += other.excess;
        self.variance += other.variance;
    }
}

impl Spread {
    pub fn of_player(&self, kind: PlayerKind) -> f64 {
        self.player.of(kind).hypot(kind.doubt_per_move)
    }
    /// The standard deviation of a player's summed residual.
    pub fn deviation(&self, sum: Residual, sample: &Sample, kind: PlayerKind) -> f64 {
        let per_move = self.move_variance * f64::from(sum.variance) / f64::from(sample.moves);
        let variance = per_move * sample.variance(self.game, self.of_player(kind));
        variance.sqrt().max(1e-3)
    }

    /// The share of that variance which comes from the player's standing apart from their rating.
    pub fn player_share(&self, sample: &Sample, kind: PlayerKind) -> f64 {
        1.0 - sample.variance(self.game, 0.0) / sample.variance(self.game, self.of_player(kind))
    }

    pub fn z(&self, sum: Residual, sample: &Sample, kind: PlayerKind) -> f64 {
        f64::from(sum.excess) / self.deviation(sum, sample, kind)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn variance_counts_pairs_within_games_and_within_the_player() {
        let mut sample = Sample::default();
        for moves in [3, 0, 2] {
            sample.start_game();
            (0..moves).for_each(|_| sample.add_move());
        }
        assert_eq!((sample.moves, sample.games), (5, 2));
        assert_eq!(sample.variance(0.5, 0.25), 5.0 + 8.0 * 0.25 + 20.0 * 0.0625);
    }

    #[test]
    fn juniors_low_ratings_and_quick_games_get_more_room() {
        let spread = PlayerSpread {
            established: 1.0,
            low_rated: 2.0,
            junior: 4.0,
            quick_play: 3.0,
        };
        let of = |rating, age, quick_share| spread.of(PlayerKind::new(rating, age, quick_share));
        assert_eq!(of(2400.0, Some(30), 0.0), 1.0);
        assert_eq!(of(1600.0, None, 0.0), 2.0);
        assert_eq!(of(2400.0, None, 1.0), 3.0);
        assert_eq!(of(2400.0, Some(14), 1.0), 4.0);
    }
}
