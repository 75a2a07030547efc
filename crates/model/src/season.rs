//! A player's figures over several events, from each event's own sums.

use serde::{Deserialize, Serialize};

use super::curve::rounded;
use super::evidence::EventEvidence;
use super::play::PlaySums;
use super::roi::{ROI_DEVIATION, ROI_MEAN};
use super::spread::{PlayerKind, RatedSample, Sample, Spread};
use super::{Adjustments, Model, ScoredMove, Summary, Tally};

/// One player's play in one event, in a few hundred numbers.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct EventSums {
    pub(super) play: PlaySums,
    /// `None` if no move was played with a rating.
    pub rated: Option<RatedEvent>,
}

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct RatedEvent {
    pub sample: RatedSample,
    /// ROI and then z.
    pub(super) terms: [Term; 2],
    pub evidence: EventEvidence,
}

/// An event's z, and what it takes to pool it with others.
#[derive(Debug, Clone, Copy, Serialize, Deserialize)]
pub(super) struct Term {
    z: f64,
    /// The standard deviation of the sum behind it, in those of one move.
    deviation: f64,
    player_share: f64,
}

impl Term {
    pub fn new(z: f64, spread: &Spread, sample: &Sample, kind: PlayerKind) -> Self {
        Self {
            z,
            deviation: sample.variance(spread.game, spread.of_player(kind)).sqrt(),
            player_share: spread.player_share(sample, kind),
        }
    }

    /// What lasts in a player is common to their events, so it does not average out.
    fn pooled(terms: impl Iterator<Item = Self>, lasting_share: f64) -> Option<f64> {
        let (mut sum, mut passing, mut lasting) = (0.0, 0.0, 0.0);
        for term in terms {
            let share = lasting_share * term.player_share;
            sum += term.z * term.deviation;
            passing += (1.0 - share) * term.deviation.powi(2);
            lasting += share.sqrt() * term.deviation;
        }
        (passing > 0.0).then(|| sum / (passing + lasting * lasting).sqrt())
    }
}

impl EventSums {
    /// `adjustments` are those of the player's last game.
    pub fn of(model: &Model, games: &[Vec<&ScoredMove>], adjustments: &Adjustments) -> Self {
        let tally = Tally::of_games(model, games.iter().map(|game| game.iter().copied()));
        tally.for_season(model, adjustments)
    }

    /// All figures but the evidence.
    pub fn summary<'a>(model: &Model, events: impl Iterator<Item = &'a Self> + Clone) -> Summary {
        let mut play = PlaySums::default();
        events.clone().for_each(|event| play.absorb(&event.play));
        let rated = events.filter_map(|it| it.rated.as_ref());
        let lasting_share = model.evidence.strength.lasting_share;
        let pooled =
            |term: usize| Term::pooled(rated.clone().map(|it| it.terms[term]), lasting_share);
        Summary {
            rated_moves: rated.clone().map(|it| it.sample.sample.moves).sum(),
            roi: pooled(0).map(|z| rounded(ROI_MEAN + ROI_DEVIATION * z, 2)),
            z: pooled(1).map(|z| rounded(z, 2)),
            ..play.summary(model)
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_lasting_style_never_adds_up_to_more_than_a_limit() {
        let term = Term {
            z: 1.0,
            deviation: 20.0,
            player_share: 0.4,
        };
        let pooled = |events| Term::pooled(std::iter::repeat_n(term, events), 0.7).unwrap();
        assert!((pooled(1) - 1.0).abs() < 1e-9);
        assert!(pooled(3) > 1.3 && pooled(3) < 3f64.sqrt());
        assert!(pooled(10_000) < (0.4f64 * 0.7).sqrt().recip());
    }
}
