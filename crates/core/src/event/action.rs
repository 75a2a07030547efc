//! What an arbiter can do, and the log that keeps it.

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::{AlertId, ComplaintForm, ComplaintState, GameId, PlayerId, Refusal, ScanOutcome};
use crate::laws::Ruling;
use fairwatch_chess::LawKind;
use fairwatch_model::Level;
use fairwatch_words::Message;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, ts_rs::TS)]
#[serde(tag = "kind", rename_all = "snake_case", deny_unknown_fields)]
pub enum Action {
    Acknowledge {
        alert_id: AlertId,
        /// The level that the arbiter saw. An alert that has risen since is not acknowledged.
        /// The log has the level at which it was.
        #[serde(skip_serializing_if = "Option::is_none")]
        #[ts(optional)]
        level: Option<Level>,
    },
    /// Notes something seen in the hall. The log entry's reason is the note's text.
    Observe {
        /// `None` for a note about the hall.
        player_id: Option<PlayerId>,
        what: Observation,
        /// When it was seen, if not just now.
        #[ts(as = "Option<String>")]
        at: Option<Timestamp>,
        game_id: Option<GameId>,
        #[serde(rename = "move")]
        move_number: Option<u32>,
        /// Keeps the note out of reports and case files. By default, complaints are restricted.
        #[serde(skip_serializing_if = "Option::is_none")]
        #[ts(optional)]
        restricted: Option<bool>,
        /// Whether it says what was done about the player's refused scan or found device. By
        /// default, any note does but one of an absence or a complaint.
        #[serde(skip_serializing_if = "Option::is_none")]
        #[ts(optional)]
        settles_incident: Option<bool>,
        /// Set by the monitor: this absence was noted before its moves had figures, so they are tested.
        #[serde(default, skip_serializing_if = "std::ops::Not::not")]
        tested: bool,
    },
    /// A later scan of a player in the same round is a further one.
    Scan {
        player_id: PlayerId,
        round: u32,
        outcome: ScanOutcome,
        /// When it was made, if not just now.
        #[ts(as = "Option<String>")]
        at: Option<Timestamp>,
        witness: Option<String>,
    },
    /// Enters a complaint in the register. The log entry's reason is its text.
    Complain(Box<ComplaintForm>),
    AdvanceComplaint {
        number: usize,
        state: ComplaintState,
    },
    Watch {
        player_id: PlayerId,
        on: bool,
    },
    /// Judges all of the player's games at this rating; `None` goes back to the supplied ones.
    SetRating {
        player_id: PlayerId,
        rating: Option<u16>,
    },
    Merge {
        player_id: PlayerId,
        into: PlayerId,
    },
    /// Makes one of the player's spellings a player of its own.
    Split {
        player_id: PlayerId,
        name: String,
    },
    /// Says which entry of the player lists is the player's; `None` says that none is.
    MatchEntry {
        player_id: PlayerId,
        entry: Option<EntryName>,
    },
    /// Leaves moves unscored: both sides' unless a player is named, and all unless a range is.
    Exclude {
        game_id: GameId,
        player_id: Option<PlayerId>,
        from_move: Option<u32>,
        to_move: Option<u32>,
    },
    /// A game from the scoresheet. It outranks every feed and keeps the clocks that match.
    Scoresheet {
        pgn: String,
        /// The game that it replaces. Without one, the PGN's names and round say which.
        game_id: Option<GameId>,
        /// Takes it although its moves look like another game's.
        #[serde(default, skip_serializing_if = "std::ops::Not::not")]
        confirmed: bool,
    },
    /// Says that a game which has fallen silent without a result is over.
    EndGame {
        game_id: GameId,
    },
    /// Says that somebody has seen to a notice under the Laws.
    TickOff {
        game_id: GameId,
        notice: String,
        /// Only for a claim.
        ruling: Option<Ruling>,
        /// Set by the monitor: the notice's kind.
        law: Option<LawKind>,
    },
    /// The move that both players must have made before they may agree a draw, if there is one.
    LimitDraws {
        after_move: Option<u32>,
    },
    /// Says that a source's games, which look like another competition's, belong to this one.
    Admit {
        source: String,
    },
    SecondOpinion {
        player_id: PlayerId,
    },
    /// Takes back the effect of an earlier entry, which stays in the log. A source is no longer
    /// followed, and its games remain.
    Undo {
        entry: u64,
        /// Set by the monitor: the absence's moves have figures by now, so they stay in the test.
        #[serde(default, skip_serializing_if = "std::ops::Not::not")]
        stays_tested: bool,
    },
    NameEvent {
        name: String,
    },
    /// The hall's time zone, in which papers give times.
    SetTimeZone {
        /// As in the IANA database: `Europe/Madrid`.
        name: String,
    },
    /// The language of the event's papers.
    SetLanguage {
        /// Such as `de`. A colleague's fairwatch need not know it.
        tag: String,
    },
    /// How many rounds a section has, or every section that has no number of its own.
    SetRounds {
        section: Option<String>,
        rounds: u32,
    },
    /// Ends the drawing of scan lists, and has the closing documents made.
    Close {
        officers: String,
        measures: Vec<Measure>,
    },
    /// Stops following a source until it is added again.
    RemoveSource {
        name: String,
        with_games: bool,
    },
    /// Written to the log when somebody's name is taken out; refused as a request.
    RemoveName {},
    /// Written to the log by the runtime; refused as a request.
    HandOver {},
    /// Written to the log by the runtime; refused as a request.
    ChangePeople {},
    /// Written to the log for receivers, backups and the judge; refused as a request.
    ChangeSetUp {},
    /// Written to the log when an earlier release's event is first opened; refused as a request.
    ChangeMethod {
        model: String,
    },
    /// Written to the log by the runtime; refused as a request.
    AddSource {
        name: String,
    },
    /// Written to the log by the runtime; refused as a request.
    AddPlayers {
        name: String,
    },
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, ts_rs::TS)]
#[serde(rename_all = "snake_case")]
pub enum Observation {
    Scan,
    Absence,
    Complaint,
    Other,
}

/// What was done against cheating, as the closing report lists it.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, ts_rs::TS)]
#[serde(rename_all = "snake_case")]
pub enum Measure {
    BroadcastDelay,
    EntranceScans,
    DevicesLockedAway,
    SpectatorsApart,
    RestAreasWatched,
    SignalDetectors,
}

impl Action {
    pub fn undo(entry: u64) -> Self {
        Self::Undo {
            entry,
            stays_tested: false,
        }
    }

    /// The entry that this takes back.
    pub fn undone(&self) -> Option<u64> {
        match self {
            Self::Undo { entry, .. } => Some(*entry),
            _ => None,
        }
    }

    /// The game that this is about.
    pub fn game_id(&self) -> Option<&GameId> {
        match self {
            Self::Observe { game_id, .. } | Self::Scoresheet { game_id, .. } => game_id.as_ref(),
            Self::Exclude { game_id, .. }
            | Self::EndGame { game_id }
            | Self::TickOff { game_id, .. } => Some(game_id),
            _ => None,
        }
    }

    /// Whether this is a note that must not leave the office.
    pub fn is_restricted(&self) -> bool {
        matches!(self, Self::Complain(_) | Self::AdvanceComplaint { .. })
            || matches!(self, Self::Observe { what, restricted, .. }
                if restricted.unwrap_or(*what == Observation::Complaint))
    }

    /// Whether this is a note that says what was done about its player's scan.
    pub fn settles_incident(&self) -> bool {
        matches!(self, Self::Observe { what, settles_incident, .. }
            if settles_incident.unwrap_or(matches!(what, Observation::Scan | Observation::Other)))
    }

    /// Why somebody is watched is often that somebody else has complained.
    pub fn has_restricted_reason(&self) -> bool {
        matches!(self, Self::Watch { .. })
    }
}

/// An entry of a player list, in a form that outlasts a correction of the list.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, ts_rs::TS)]
#[serde(deny_unknown_fields)]
pub struct EntryName {
    pub name: String,
    pub fide_id: Option<u32>,
}

pub const MAX_LABEL_CHARS: usize = 300;
const MAX_REASON_CHARS: usize = 2_000;

/// Who acts, when and why.
#[derive(Debug, Clone, Copy)]
pub struct Signature<'a> {
    pub who: &'a str,
    pub reason: &'a str,
    pub at: Timestamp,
}

impl<'a> Signature<'a> {
    pub fn new(who: &'a str, reason: &'a str, at: Timestamp) -> Result<Self, Refusal> {
        let reason = reason.trim();
        match reason.chars().count() {
            0 => Err(Refusal::NoReason),
            1..=MAX_REASON_CHARS => Ok(Self { who, reason, at }),
            _ => Err(Refusal::ReasonTooLong {
                most: MAX_REASON_CHARS,
            }),
        }
    }
}

/// Trims a name or the like, and refuses one that is empty or runs on.
pub(super) fn check_label(text: &mut String, label: &'static str) -> Result<(), Refusal> {
    *text = text.trim().to_owned();
    match text.chars().count() {
        1..=MAX_LABEL_CHARS => Ok(()),
        _ => Err(Refusal::BadLabel {
            label,
            most: MAX_LABEL_CHARS,
        }),
    }
}

/// One line of the append-only log.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, ts_rs::TS)]
pub struct LogEntry {
    /// Counts from 1.
    pub id: u64,
    #[ts(as = "String")]
    pub at: Timestamp,
    pub who: String,
    pub reason: String,
    pub action: Action,
    /// What was done, with the names that the event now has. It is stored only where the action
    /// does not say it all, and a settled event gives it for every entry.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub summary: Option<Message>,
    /// The players whom it concerned.
    pub player_ids: Vec<PlayerId>,
}
