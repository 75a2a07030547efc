//! The sums over a player's rated moves that give ROI, on which every signal can draw.

use serde::{Deserialize, Serialize};

use super::curve::{STRENGTHS, bisect, rounded};
use super::field::{FieldEntry, FieldShift};
use super::roi::{ROI_DEVIATION, ROI_MEAN, ROI_NORMAL_LIMIT};
use super::spread::{PlayerKind, RatedSample, Residual, Sample};
use super::strength::StrengthEstimate;
use super::{JudgedAs, Model, RatedScore};

/// A mixture's log-likelihood can bend the wrong way, so a move is taken to tell at least this much of strength.
const LEAST_CURVATURE: f64 = 1.0 / (4000.0 * 4000.0);

/// What is known about a player beyond their moves and ratings.
#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
pub struct Adjustments {
    /// In the year of the event.
    pub age: Option<u8>,
    pub field: FieldShift,
    /// Rating points by which the rating may be out, beyond what a FIDE rating may.
    #[serde(default)]
    pub rating_doubt: u16,
}

impl Adjustments {
    /// Those of a player who has no field.
    pub fn of_age(age: Option<u8>) -> Self {
        Self {
            age,
            ..Self::default()
        }
    }
}

#[derive(Debug, Clone, Default)]
pub struct RatedSums {
    rated: RatedSample,
    roi: Residual,
    /// Of the log-likelihood of unaided play, with strength.
    slope: f64,
    curvature: f64,
}

/// A player's ROI, with what went into it.
#[derive(Debug, Clone, Copy)]
pub struct Roi {
    pub kind: PlayerKind,
    pub judged_as: JudgedAs,
    pub(super) field: FieldShift,
    strength: StrengthEstimate,
    uncorrected: f64,
    pub field_correction: f64,
    /// ROI points for each rating point that the player is stronger than rated.
    per_rating_point: f64,
}

impl Roi {
    /// As it is shown.
    pub fn value(self) -> f64 {
        rounded(self.exact(), 2)
    }

    /// As thresholds see it: no higher than the play stands out on ROI's scale once the positions,
    /// the form of single games, the field and a lag of the rating are allowed for.
    pub fn counted(self, model: &Model) -> f64 {
        let z = (model.evidence.strength).z(self.strength, self.kind, self.field);
        rounded(self.exact().min(ROI_MEAN + ROI_DEVIATION * z), 2)
    }

    pub(super) fn exact(self) -> f64 {
        self.uncorrected - self.field_correction
    }
}

impl RatedSums {
    pub fn start_game(&mut self) {
        self.rated.sample.start_game();
    }

    pub fn add(&mut self, score: &RatedScore) {
        self.rated.add_move(score.rating.into(), score.speed);
        self.roi.add(score.roi);
        let (slope, curvature) = score.likelihoods.slope_and_curvature();
        self.slope += slope;
        self.curvature += curvature;
    }

    pub fn moves(&self) -> u32 {
        self.rated.sample.moves
    }

    pub fn sample(&self) -> &Sample {
        &self.rated.sample
    }

    pub(super) fn rated_sample(&self) -> RatedSample {
        self.rated
    }

    fn strength(&self, model: &Model) -> StrengthEstimate {
        let curvature = (self.curvature).max(LEAST_CURVATURE * f64::from(self.moves()));
        let of_form = model.evidence.form.points().powi(2) * self.sample().share_of_one_game();
        StrengthEstimate {
            points: self.slope / curvature,
            variance: curvature.recip() + of_form,
        }
    }

    /// `None` before the first move.
    pub fn roi(&self, model: &Model, adjustments: &Adjustments) -> Option<Roi> {
        let (kind, rating_doubt) = (self.rated.kind(adjustments.age)?, adjustments.rating_doubt);
        let points_per_unit = model.roi.points_per_unit(kind.rating);
        let kind = PlayerKind {
            rating_doubt,
            doubt_per_move: f64::from(rating_doubt) / points_per_unit,
            ..kind
        };
        let per_sum = ROI_DEVIATION / model.roi.spread.deviation(self.roi, self.sample(), kind);
        let per_mean = per_sum * f64::from(self.moves());
        Some(Roi {
            kind,
            judged_as: self.rated.judged_as()?,
            field: adjustments.field,
            strength: self.strength(model),
            uncorrected: ROI_MEAN + per_sum * f64::from(self.roi.excess),
            field_correction: adjustments.field.points * per_mean / points_per_unit,
            per_rating_point: per_mean / points_per_unit,
        })
    }

    pub fn field_entry(&self, model: &Model, age: Option<u8>) -> FieldEntry {
        let Some(kind) = self.rated.kind(age) else {
            return FieldEntry::default();
        };
        let excess = (model.evidence.strength).excess(self.strength(model), kind);
        FieldEntry::new(self.sample().games, excess)
    }

    pub(super) fn unremarkable_rating(&self, model: &Model, roi: &Roi) -> i32 {
        let deviation = |rating: f64| {
            let kind = PlayerKind { rating, ..roi.kind };
            model.roi.deviation(rating) * model.roi.spread.deviation(self.roi, self.sample(), kind)
        };
        let (own, mean) = (roi.kind.rating, &model.roi.mean);
        let per_merit =
            roi.per_rating_point * model.roi.points_per_unit(own) / model.roi.deviation(own);
        let rating = bisect(own, STRENGTHS[STRENGTHS.len() - 1].max(own), |rating| {
            let excess = roi.exact() - ROI_MEAN - (mean.at(rating) - mean.at(own)) * per_merit;
            ROI_NORMAL_LIMIT - ROI_MEAN - excess * deviation(own) / deviation(rating)
        });
        rounded(rating, -1) as i32
    }
}
