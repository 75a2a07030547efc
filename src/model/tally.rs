//! A player's scored moves, added up in playing order.

use serde::{Deserialize, Serialize};

use super::curve::{STRENGTHS, bisect, rounded};
use super::evidence::{Evidence, strength_prior};
use super::field::{FieldEntry, FieldShift};
use super::full_test::{FullTest, GridSums, PerTest, TestSums};
use super::ipr::{Ipr, IprSums, Merit};
use super::profile::{Profile, ProfileSums};
use super::roi::{ROI_DEVIATION, ROI_MEAN, ROI_NORMAL_LIMIT};
use super::spread::{PlayerKind, RatedSample, Residual};
use super::{Model, RatedScore, ScoredMove, Signals};

/// What is known about a player beyond their moves and ratings.
#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
pub struct Allowance {
    /// In the year of the event.
    pub age: Option<u8>,
    pub field: FieldShift,
}

/// The part of a [`Tally`] that alerts rest on: all that a refold or a simulation needs.
#[derive(Debug, Clone, Default)]
pub struct Lookout {
    rated: RatedSample,
    roi: Residual,
    evidence: Evidence,
}

/// A player's ROI, with what went into it.
struct RoiReading {
    kind: PlayerKind,
    uncorrected: f64,
    field_correction: f64,
    /// ROI points for each rating point that the player is stronger than rated.
    per_rating_point: f64,
}

impl RoiReading {
    fn value(&self) -> f64 {
        self.uncorrected - self.field_correction
    }
}

impl Lookout {
    pub fn start_game(&mut self, model: &Model) {
        self.rated.sample.start_game();
        self.evidence.start_game(&model.evidence);
    }

    pub fn add(&mut self, score: &RatedScore) {
        self.rated.add_move(score.rating.into(), score.speed);
        self.roi.add(score.roi);
        self.evidence.add(&score.likelihoods);
    }

    pub fn signals(&self, model: &Model, allowance: &Allowance) -> Signals {
        let Some(roi) = self.roi(model, allowance) else {
            return Signals::default();
        };
        let field_strength = roi.field_correction / roi.per_rating_point;
        let prior = strength_prior(field_strength, model.evidence.player.of(roi.kind));
        Signals {
            rated_moves: self.rated.sample.moves,
            roi: Some(rounded(roi.value(), 2)),
            evidence_log10: Some(rounded(self.evidence.log10(&model.evidence, &prior), 3)),
        }
    }

    pub fn field_entry(&self, model: &Model, age: Option<u8>) -> FieldEntry {
        let sample = &self.rated.sample;
        self.rated
            .kind(age)
            .map_or_else(FieldEntry::default, |kind| {
                let moves = f64::from(sample.moves);
                let deviation = model.roi.spread.deviation(self.roi, sample, kind);
                FieldEntry::new(
                    sample.games,
                    f64::from(self.roi.excess) / moves,
                    deviation / moves,
                )
            })
    }

    fn unremarkable_rating(&self, model: &Model, roi: &RoiReading) -> i32 {
        let sample = &self.rated.sample;
        let deviation = |rating: f64| {
            let kind = PlayerKind { rating, ..roi.kind };
            model.roi.deviation(rating) * model.roi.spread.deviation(self.roi, sample, kind)
        };
        let own = roi.kind.rating;
        let rating = bisect(own, STRENGTHS[STRENGTHS.len() - 1].max(own), |rating| {
            let excess = roi.value() - ROI_MEAN - (rating - own) * roi.per_rating_point;
            ROI_NORMAL_LIMIT - ROI_MEAN - excess * deviation(own) / deviation(rating)
        });
        rounded(rating, -1) as i32
    }

    fn roi(&self, model: &Model, allowance: &Allowance) -> Option<RoiReading> {
        let kind = self.rated.kind(allowance.age)?;
        let sample = &self.rated.sample;
        let per_sum = ROI_DEVIATION / model.roi.spread.deviation(self.roi, sample, kind);
        let per_mean = per_sum * f64::from(sample.moves);
        Some(RoiReading {
            kind,
            uncorrected: ROI_MEAN + per_sum * f64::from(self.roi.excess),
            field_correction: allowance.field.points(per_mean),
            per_rating_point: per_mean / model.roi.points_per_unit(kind.rating),
        })
    }
}

#[derive(Debug, Clone, Default)]
pub struct Tally {
    lookout: Lookout,
    totals: Totals,
    ipr: IprSums,
    ipr_time_adjusted: IprSums,
    tests: TestSums,
    grid: GridSums,
    profile: ProfileSums,
}

#[derive(Debug, Clone, Copy, Default)]
struct Totals {
    clocked: u32,
    t1: f64,
    ev: f64,
    t3: f64,
    centipawn_loss: f64,
    loss: f64,
    capped_loss: f64,
    expectation_lost: f64,
}

/// The figures of the standings that a window of moves has too. One that cannot be had is `None`.
#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize)]
pub struct Summary {
    pub moves: u32,
    /// Those played with a rating: ROI, z and evidence rest on these.
    pub rated_moves: u32,
    pub clocked_moves: u32,
    pub t1: Option<f64>,
    pub ev: Option<f64>,
    pub t3: Option<f64>,
    pub acpl: Option<f64>,
    pub asd: Option<f64>,
    pub roi: Option<f64>,
    pub ipr: Option<Ipr>,
    pub ipr_time_adjusted: Option<Ipr>,
    pub z: Option<f64>,
    pub evidence_log10: Option<f64>,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize)]
pub struct Figures {
    #[serde(flatten)]
    pub summary: Summary,
    /// ROI points that were taken off because the whole field plays above the model.
    pub field_correction: Option<f64>,
    /// About the rating at which ROI would be 60, the edge of normal; `None` if it is within it.
    pub unremarkable_rating: Option<i32>,
    pub full_test: Option<FullTest>,
    pub profile: Option<Profile>,
}

impl Tally {
    /// The tally of these games, each given as its scored moves.
    pub fn of_games<'a, G>(model: &Model, games: impl IntoIterator<Item = G>) -> Self
    where
        G: IntoIterator<Item = &'a ScoredMove>,
    {
        let mut tally = Self::default();
        for game in games {
            tally.start_game(model);
            game.into_iter().for_each(|scored| tally.add(model, scored));
        }
        tally
    }

    /// A game in which no move is then added leaves no trace.
    pub fn start_game(&mut self, model: &Model) {
        self.lookout.start_game(model);
        self.ipr.sample.start_game();
        self.ipr_time_adjusted.sample.start_game();
        self.profile.start_game();
    }

    pub fn add(&mut self, model: &Model, scored: &ScoredMove) {
        let (facts, totals) = (&scored.facts, &mut self.totals);
        totals.clocked += u32::from(facts.time_left.is_some());
        totals.t1 += f64::from(facts.t1);
        totals.ev += f64::from(facts.ev);
        totals.t3 += f64::from(facts.t3);
        totals.centipawn_loss += f64::from(facts.centipawn_loss);
        totals.loss += f64::from(facts.loss);
        totals.capped_loss += f64::from(scored.capped_loss);
        totals.expectation_lost += f64::from(facts.expectation_lost);

        let merit = Merit::of(model, scored);
        self.ipr.add(&merit);
        self.ipr_time_adjusted
            .add(&merit.shifted(facts.time_shift.into()));
        self.grid.add(&scored.grid);
        self.profile.add(scored, &merit);
        if let Some(rated) = &scored.rated {
            self.lookout.add(rated);
            self.tests
                .add(&rated.tests, facts.t1, facts.ev, scored.capped_loss.into());
        }
    }

    pub fn moves(&self) -> u32 {
        self.ipr.sample.moves
    }

    pub fn signals(&self, model: &Model, allowance: &Allowance) -> Signals {
        self.lookout.signals(model, allowance)
    }

    pub fn field_entry(&self, model: &Model, age: Option<u8>) -> FieldEntry {
        self.lookout.field_entry(model, age)
    }

    pub fn summary(&self, model: &Model, allowance: &Allowance) -> Summary {
        let mean = |sum: f64, decimals: i32| Some(rounded(self.ipr.sample.mean(sum)?, decimals));
        let signals = self.signals(model, allowance);
        let roi = self.lookout.roi(model, allowance);
        Summary {
            moves: self.moves(),
            rated_moves: signals.rated_moves,
            clocked_moves: self.totals.clocked,
            t1: mean(self.totals.t1, 4),
            ev: mean(self.totals.ev, 4),
            t3: mean(self.totals.t3, 4),
            acpl: mean(self.totals.centipawn_loss, 1),
            asd: mean(self.totals.loss, 4),
            roi: signals.roi,
            ipr: self.ipr.ipr(model),
            ipr_time_adjusted: self.ipr_time_adjusted.ipr(model),
            z: roi.map(|roi| rounded(self.z(model, &roi).combined, 2)),
            evidence_log10: signals.evidence_log10,
        }
    }

    pub fn figures(&self, model: &Model, allowance: &Allowance) -> Figures {
        let roi = self.lookout.roi(model, allowance);
        let remarkable = roi.as_ref().filter(|roi| roi.value() > ROI_NORMAL_LIMIT);
        Figures {
            summary: self.summary(model, allowance),
            field_correction: roi.as_ref().map(|roi| rounded(roi.field_correction, 2)),
            unremarkable_rating: remarkable.map(|roi| self.lookout.unremarkable_rating(model, roi)),
            full_test: self.full_test(model, roi.as_ref()),
            profile: self.profile.profile(model),
        }
    }

    fn z(&self, model: &Model, roi: &RoiReading) -> PerTest<f64> {
        let mut z = self
            .tests
            .z(&model.full_test, &self.lookout.rated.sample, roi.kind);
        z.combined -= roi.field_correction / ROI_DEVIATION;
        z.weighted -= roi.field_correction / ROI_DEVIATION;
        z
    }

    fn full_test(&self, model: &Model, roi: Option<&RoiReading>) -> Option<FullTest> {
        let mean = |sum: f64| self.ipr.sample.mean(sum);
        let z = roi.map(|roi| self.z(model, roi));
        let comparisons = z.map(|z| self.tests.comparisons(&z, &self.lookout.rated.sample));
        let [t1, ev, asd] = comparisons.map_or([None; 3], |all| all.map(Some));
        Some(FullTest {
            fit: self
                .grid
                .fit(model, mean(self.totals.t1)?, mean(self.totals.capped_loss)?),
            t1,
            ev,
            asd,
            z: z.map(|z| rounded(z.combined, 2)),
            z_ewn: z.map(|z| rounded(z.weighted, 2)),
            expectation_lost: rounded(mean(self.totals.expectation_lost)?, 4),
        })
    }
}
