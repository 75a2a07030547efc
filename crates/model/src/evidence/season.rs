//! The same filter carried on across events. A style lasts for life, and a strength apart from the
//! rating may last. Help begins with some event, and need not come in each later one.

use std::array::from_fn;

use super::help::{ByHelp, over_all_help};
use super::{ByStyle, EventEvidence, STRONGEST_EVIDENCE, begins_after, begins_with};
use crate::Model;

/// The chance of keeping one's strength for the next event, for the two sorts of player.
const KEEPS_STRENGTH: [f64; 2] = [0.0, 0.9];
/// The chance that help which has begun is there from the first game of a later event.
const GOES_ON: f64 = 0.7;

#[derive(Debug, Clone, Default)]
pub struct SeasonEvidence {
    events: f64,
    /// What the events so far say of an unaided player: the chance of each sort, style and strength.
    unaided: [ByStyle; KEEPS_STRENGTH.len()],
    /// The ratios of help that has begun.
    helped: ByHelp,
}

impl SeasonEvidence {
    /// Takes the next event, and gives the logarithm of the ratio so far.
    pub fn add(&mut self, model: &Model, event: &EventEvidence) -> f64 {
        let strength = &model.evidence.strength;
        let prior = strength.prior(event.kind, event.field);
        if self.events == 0.0 {
            let steady = strength.lasting_share / KEEPS_STRENGTH[1];
            let styles = model.evidence.style_chances(event.kind.rating);
            self.unaided = [1.0 - steady, steady]
                .map(|sort| styles.map(|style| prior.map(|it| sort * style * it)));
        }
        self.events += 1.0;
        for (by_style, keeps) in self.unaided.iter_mut().zip(KEEPS_STRENGTH) {
            for (chances, ln) in by_style.iter_mut().zip(event.unaided) {
                let afresh = (1.0 - keeps) * chances.iter().sum::<f64>();
                *chances = from_fn(|at| (keeps * chances[at] + afresh * prior[at]) * ln[at].exp());
            }
        }
        // How much better an unaided player's earlier events foresaw this one than the rating did.
        let chances = self.unaided.as_flattened_mut().as_flattened_mut();
        let foreseen: f64 = chances.iter().sum();
        chances.iter_mut().for_each(|chance| *chance /= foreseen);
        self.helped = from_fn(|help| {
            let [at_once, at_any_time] =
                [event.helped_at_once, event.helped].map(|it| it[help].exp());
            let goes_on = self.helped[help] * (GOES_ON * at_once + (1.0 - GOES_ON) * at_any_time);
            ((goes_on + begins_with(self.events) * at_any_time) / foreseen).min(STRONGEST_EVIDENCE)
        });
        (over_all_help(&self.helped) + begins_after(self.events)).log10()
    }
}
