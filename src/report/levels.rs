//! What reports and case files both say about a run of a player's games.

use serde::{Deserialize, Serialize};

use fairwatch_core::monitor::PlayerView;
use fairwatch_core::screening::season::Season;
use fairwatch_core::screening::signals::EVIDENCE;
use fairwatch_core::screening::{Assessment, NotJudged, Reason, Thresholds, Trigger};
use fairwatch_model::{Level, ScoredMove};
use fairwatch_words::Message;

/// One game's scored moves by one player, in playing order.
pub type Moves<'a> = Vec<&'a ScoredMove>;

#[derive(Debug, Clone, Serialize)]
pub struct Levels {
    pub level: Level,
    pub peak_level: Level,
    pub triggers: Vec<Trigger>,
    #[serde(skip)]
    pub not_judged: Option<NotJudged>,
    /// Why the level stands, where the figures are at hand.
    #[serde(skip)]
    pub reasons: Vec<Message>,
}

/// Any number of second opinions, in the two fields that the manual promises.
#[derive(Debug, Serialize, Deserialize)]
pub struct Opinions<T> {
    second_opinion: Option<T>,
    #[serde(default = "Vec::new", skip_serializing_if = "Vec::is_empty")]
    further_opinions: Vec<T>,
}

impl From<&PlayerView> for Levels {
    fn from(player: &PlayerView) -> Self {
        Self {
            level: player.level,
            peak_level: player.peak_level,
            triggers: player.triggers.clone(),
            not_judged: player.not_judged,
            reasons: Vec::new(),
        }
    }
}

impl Levels {
    pub fn of(assessment: &Assessment, thresholds: &Thresholds) -> Self {
        let reasons = assessment.reasons(thresholds);
        Self {
            level: assessment.level,
            peak_level: assessment.peak_level,
            triggers: assessment.triggers(),
            not_judged: assessment.not_judged,
            reasons: reasons.iter().map(Reason::message).collect(),
        }
    }
}

impl From<&Season> for Levels {
    fn from(season: &Season) -> Self {
        Self {
            level: season.level,
            peak_level: season.peak_level,
            triggers: Vec::from_iter((season.level > Level::None).then_some(EVIDENCE)),
            not_judged: (!season.is_judged()).then_some(NotJudged::TooFewMoves),
            reasons: Vec::new(),
        }
    }
}

impl<T> Opinions<T> {
    pub fn iter(&self) -> impl Iterator<Item = &T> {
        self.second_opinion.iter().chain(&self.further_opinions)
    }
}

impl<T> FromIterator<T> for Opinions<T> {
    fn from_iter<I: IntoIterator<Item = T>>(opinions: I) -> Self {
        let mut opinions = opinions.into_iter();
        Self {
            second_opinion: opinions.next(),
            further_opinions: opinions.collect(),
        }
    }
}
