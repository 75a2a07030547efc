//! A player's scored moves, added up in playing order.

use serde::{Deserialize, Serialize};

use super::absence::{AbsenceSums, AbsenceTest};
use super::curve::rounded;
use super::evidence::Evidence;
use super::full_test::{FullTest, GridSums, PerTest, TestSums};
use super::habits::{HabitSums, Habits};
use super::ipr::{Ipr, Merit};
use super::play::PlaySums;
use super::roi::{ROI_DEVIATION, ROI_MEAN, ROI_NORMAL_LIMIT};
use super::season::{EventSums, RatedEvent, Term};
use super::spread::Spread;
use super::{Adjustments, JudgedAs, Model, RatedSums, Roi, ScoredMove};

#[derive(Debug, Clone, Default)]
pub struct Tally {
    rated: RatedSums,
    evidence: Evidence,
    absences: AbsenceSums,
    play: PlaySums,
    tests: TestSums,
    grid: GridSums,
    habits: HabitSums,
}

/// The figures of the standings that a window of moves has too. One that cannot be had is `None`.
#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize, ts_rs::TS)]
#[ts(rename = "Figures")]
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
    /// What the thresholds see of ROI.
    pub roi_counted: Option<f64>,
    #[serde(skip)]
    pub judged_as: Option<JudgedAs>,
    /// ROI points that were taken off because the whole field plays above the model.
    pub field_correction: Option<f64>,
    /// About the rating at which ROI would be 60, the edge of normal; `None` if it is within it.
    pub unremarkable_rating: Option<i32>,
    /// The strength that the moves suggest, if it is clearly above the rating.
    pub plays_like: Option<i32>,
    pub absence_test: Option<AbsenceTest>,
    pub full_test: Option<FullTest>,
    #[serde(rename = "profile")]
    pub habits: Option<Habits>,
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
        self.rated.start_game();
        self.evidence.start_game(&model.evidence);
        self.play.start_game();
        self.habits.start_game();
    }

    pub fn add(&mut self, model: &Model, scored: &ScoredMove) {
        let (facts, merit) = (&scored.facts, Merit::of(model, scored));
        self.play.add(scored, &merit);
        self.grid.add(&scored.grid);
        self.habits.add(scored, &merit);
        if let Some(rated) = &scored.rated {
            self.rated.add(rated);
            self.evidence.add(&model.evidence, rated);
            self.absences.add(rated);
            self.tests
                .add(&rated.tests, facts.t1, facts.ev, scored.capped_loss());
        }
    }

    /// Puts right a tally whose moves were added before they were [pooled](ScoredMove::pool).
    /// `first_moves` has the first of each pool.
    pub fn recount_pools<'a>(&mut self, first_moves: impl Iterator<Item = &'a ScoredMove>) {
        self.grid.recount_outer_rows(first_moves.map(|it| &it.grid));
    }

    pub fn moves(&self) -> u32 {
        self.play.moves()
    }

    pub fn rated(&self) -> &RatedSums {
        &self.rated
    }

    pub fn summary(&self, model: &Model, adjustments: &Adjustments) -> Summary {
        let roi = self.rated.roi(model, adjustments);
        Summary {
            rated_moves: self.rated.moves(),
            roi: roi.map(Roi::value),
            z: roi.map(|roi| rounded(self.z(model, &roi).combined, 2)),
            evidence_log10: roi.map(|roi| self.evidence.value(model, &roi)),
            ..self.play.summary(model)
        }
    }

    /// `adjustments` are those of the player's last game.
    pub fn for_season(&self, model: &Model, adjustments: &Adjustments) -> EventSums {
        let rated = self.rated.roi(model, adjustments).map(|roi| {
            let of = |z: f64, spread: &Spread| Term::new(z, spread, self.rated.sample(), roi.kind);
            let of_roi = of((roi.exact() - ROI_MEAN) / ROI_DEVIATION, &model.roi.spread);
            let z = self.z(model, &roi).combined;
            RatedEvent {
                sample: self.rated.rated_sample(),
                terms: [of_roi, of(z, &model.full_test.spreads.combined)],
                evidence: self.evidence.for_season(model, &roi),
            }
        });
        EventSums {
            play: self.play,
            rated,
        }
    }

    pub fn figures(&self, model: &Model, adjustments: &Adjustments) -> Figures {
        let roi = self.rated.roi(model, adjustments);
        let remarkable = roi.as_ref().filter(|roi| roi.exact() > ROI_NORMAL_LIMIT);
        Figures {
            summary: self.summary(model, adjustments),
            roi_counted: roi.map(|roi| roi.counted(model)),
            judged_as: roi.map(|roi| roi.judged_as),
            field_correction: roi.as_ref().map(|roi| rounded(roi.field_correction, 2)),
            unremarkable_rating: remarkable.map(|roi| self.rated.unremarkable_rating(model, roi)),
            plays_like: roi
                .filter(|roi| roi.exact() > ROI_MEAN)
                .and_then(|roi| self.evidence.plays_like(model, &roi)),
            absence_test: self.absences.test(),
            full_test: self.full_test(model, roi.as_ref()),
            habits: self.habits.habits(model),
        }
    }

    fn z(&self, model: &Model, roi: &Roi) -> PerTest<f64> {
        let sample = self.rated.sample();
        let mut z = self.tests.z(&model.full_test, sample, roi.kind);
        z.combined -= roi.field_correction / ROI_DEVIATION;
        z.weighted -= roi.field_correction / ROI_DEVIATION;
        z
    }

    fn full_test(&self, model: &Model, roi: Option<&Roi>) -> Option<FullTest> {
        let mean = |sum: f64| self.play.mean(sum);
        let z = roi.map(|roi| self.z(model, roi));
        let comparisons = z.map(|z| self.tests.comparisons(&z, self.rated.sample()));
        let [t1, ev, asd] = comparisons.map_or([None; 3], |all| all.map(Some));
        let (mean_t1, mean_loss) = (mean(self.play.t1)?, mean(self.play.capped_loss)?);
        Some(FullTest {
            fit: self.grid.fit(model, mean_t1, mean_loss),
            t1,
            ev,
            asd,
            z: z.map(|z| rounded(z.combined, 2)),
            z_ewn: z.map(|z| rounded(z.weighted, 2)),
            expectation_lost: rounded(mean(self.play.expectation_lost)?, 4),
        })
    }
}
