//! Why an action is not done.

use fairwatch_chess::Repair;
use fairwatch_words::{Message, facts, message};

use super::{ComplaintState, GameLabel};

facts! {
    pub enum Refusal: "refusal" {
        NoSuchPlayer,
        NoSuchGame,
        NoSuchEntry,
        NoSuchAlert,
        NoSuchComplaint,
        NoReason,
        ReasonTooLong { most: usize },
        /// `label` names the part of the action, such as `witness`.
        BadLabel { label: &'static str, most: usize },
        BadRound { most: u32 },
        BadRating { least: u16, most: u16 },
        FutureTime,
        BeforeEvent,
        UnknownTimeZone,
        UnknownLanguage { tag: String, known: Vec<fairwatch_words::Language> },
        NoteWithoutPlayer,
        GamesInPlay { games: usize },
        NotSilent,
        NoticeGone,
        TickedOffAlready { by: String },
        NoClaim,
        BadMove { most: u32 },
        BelongsToSetUp,
        HasOwnRoute,
        NotInGame,
        MoveNotReached { last: u32 },
        MovesReversed,
        SamePlayer,
        Opponents { game: GameLabel },
        TwoBoards { first: u32, second: u32, game: GameLabel },
        PlayedAtOnce { game: GameLabel },
        AbsenceNoted { number: u32 },
        NotListed,
        EntryTaken { holder: String },
        NotASpelling,
        OnlySpelling,
        AlreadyUndone,
        AddSourceAgain,
        CannotBeUndone,
        NoGrounds,
        TooManyGames { most: usize },
        OutOfTurn { state: ComplaintState },
        AlreadyForwarded,
        LaterSteps { number: usize },
        AlertHasRisen { seen: Message, now: Message },
        NoSecondJudge,
        UnreadScoresheet { repair: Repair },
        Erasure { cause: crate::season::pseudonym::PseudonymError },
        IllegalMove { written: String, is_move: bool },
        StillInPlay,
        SeveralScoresheets,
        NoMoves,
        OtherRound { entered: Message, open: Message },
        ColoursSwapped { game: GameLabel },
        OtherGame { game: GameLabel },
        SeveralGames,
        DoubtfulLetters { repair: Repair },
        MovesOfAnother { game: GameLabel },
        OtherMoves { from: u32 },
        PairedOtherwise { name: String, game: GameLabel },
    }
}

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.message())]
pub enum ActionError {
    NotFound(Message),
    Refused(Message),
    /// It was done, and cannot be stored yet, for this cause.
    Unsaved(Message),
    Stopped,
}

impl ActionError {
    pub fn message(&self) -> Message {
        match self {
            Self::NotFound(message) | Self::Refused(message) => message.clone(),
            Self::Unsaved(cause) => message!("refusal-unsaved", cause),
            Self::Stopped => message!("refusal-stopped"),
        }
    }
}

impl From<Refusal> for ActionError {
    fn from(refusal: Refusal) -> Self {
        use Refusal::{NoSuchAlert, NoSuchComplaint, NoSuchEntry, NoSuchGame, NoSuchPlayer};
        match refusal {
            NoSuchPlayer | NoSuchGame | NoSuchEntry | NoSuchAlert | NoSuchComplaint => {
                Self::NotFound(refusal.into())
            }
            _ => Self::Refused(refusal.into()),
        }
    }
}
