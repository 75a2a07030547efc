//! What a case file concludes from its findings. The page only shows it.

use fairwatch_core::screening::signals::ABSENCES;
use fairwatch_model::Level;
use fairwatch_words::{Message, message};
use serde::Serialize;

use super::findings::{Findings, IprGap};
use crate::report::levels::Levels;

/// If more of those who reach a level are honest, it does not call for an inquiry.
const MOST_HONEST_FOR_INQUIRY: f64 = 0.9;
/// In ROI points. A smaller one would print as zero.
const SMALLEST_FIELD_CORRECTION: f64 = 0.05;

#[derive(Serialize)]
pub struct Verdict {
    kind: VerdictKind,
    /// The level that was reached no longer stands.
    has_lapsed: bool,
    rests_on_absences: bool,
    /// Those of several that reach a level by themselves.
    flagged_events: Vec<Message>,
    field_correction: Option<Message>,
    /// How the disputed play compares with the earlier.
    change: Vec<Message>,
}

#[derive(Debug, PartialEq, Serialize)]
#[serde(rename_all = "snake_case")]
enum VerdictKind {
    NotJudged,
    NoSign,
    WeakGrounds,
    Inquiry,
    InquiryAcrossEvents,
}

impl Verdict {
    pub fn new(findings: &Findings, is_season: bool) -> Self {
        let (levels, events) = (&findings.levels, &findings.events);
        let flagged = (events.iter())
            .filter(|it| it.peak_level > Level::None && (is_season || events.len() > 1));
        let correction = findings.figures.field_correction;
        let correction = correction.filter(|it| it.abs() >= SMALLEST_FIELD_CORRECTION);
        let honest_share = findings.odds.and_then(|it| it.innocent_probability);
        Self {
            kind: kind(levels, honest_share, is_season),
            has_lapsed: levels.level == Level::None,
            rests_on_absences: levels.triggers == [ABSENCES],
            flagged_events: flagged
                .map(|it| message!("paper-verdict-event", name = it.name, level = it.peak_level))
                .collect(),
            field_correction: correction.map(|it| {
                let (value, is_above) = (it.abs(), it > 0.0);
                message!("paper-field-correction", value, is_above)
            }),
            change: (findings.change).map_or(vec![message!("paper-change-unknown")], change),
        }
    }
}

fn kind(levels: &Levels, honest_share: Option<f64>, is_season: bool) -> VerdictKind {
    match honest_share {
        _ if levels.not_judged.is_some() => VerdictKind::NotJudged,
        _ if levels.peak_level == Level::None => VerdictKind::NoSign,
        _ if is_season => VerdictKind::InquiryAcrossEvents,
        Some(..=MOST_HONEST_FOR_INQUIRY) => VerdictKind::Inquiry,
        _ => VerdictKind::WeakGrounds,
    }
}

fn change(IprGap { ipr, margin }: IprGap) -> Vec<Message> {
    let meaning = match ipr {
        _ if ipr > margin => message!("paper-change-stronger"),
        _ if ipr < -margin => message!("paper-change-weaker"),
        _ => message!("paper-change-within-margin"),
    };
    let (points, is_above) = (ipr.abs(), ipr >= 0);
    let size = message!("paper-change", points, margin, is_above);
    vec![size, meaning]
}

#[cfg(test)]
mod tests {
    use fairwatch_core::screening::{Assessment, Thresholds};

    use super::VerdictKind::{Inquiry, InquiryAcrossEvents, NoSign, NotJudged, WeakGrounds};
    use super::*;

    #[test]
    fn an_inquiry_needs_a_level_and_odds_that_bear_it_out() {
        let mut levels = Levels::of(&Assessment::default(), &Thresholds::default());
        assert_eq!(kind(&levels, Some(0.1), false), NotJudged);
        levels.not_judged = None;
        assert_eq!(kind(&levels, None, true), NoSign);
        levels.peak_level = Level::Red;
        assert_eq!(
            [Some(0.9), Some(0.91), None].map(|share| kind(&levels, share, false)),
            [Inquiry, WeakGrounds, WeakGrounds]
        );
        assert_eq!(kind(&levels, None, true), InquiryAcrossEvents);
    }

    #[test]
    fn a_change_counts_only_beyond_its_margin() {
        let meaning = |ipr| change(IprGap { ipr, margin: 200 }).remove(1).id;
        assert_eq!(
            [201, 200, -200, -201].map(|ipr| meaning(ipr).replace("paper-change-", "")),
            ["stronger", "within-margin", "within-margin", "weaker"]
        );
    }
}
