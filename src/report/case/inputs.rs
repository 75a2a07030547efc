//! All that a case file's figures rest on, and its form in the folder `inputs`.

use anyhow::{Context, ensure};
use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use shakmaty::san::SanPlus;
use shakmaty::zobrist::Zobrist64;
use shakmaty::{Color, EnPassantMode, Position};

use super::period::{Dispute, Period};
use super::seal::{Contents, text};
use crate::report::levels::Opinions;
use fairwatch_chess::{Game, MAX_PLIES, Ply, RatingScale, ReadSettings, read_game};
use fairwatch_core::alerts::AlertChange;
use fairwatch_core::event::{AlertId, LogEntry, PlayerId};
use fairwatch_core::screening::Thresholds;
use fairwatch_model::analysis::{Record, SearchDepth};
use fairwatch_model::{Adjustments, ErrorRates, FieldShift, Model};
use fairwatch_words::{Message, as_facts};

/// Version 1 has finished sentences where version 2 has facts, and no language.
pub const VERSION: u32 = 2;
/// A lifetime of rated games is a few thousand.
pub const MOST_GAMES: usize = 10_000;

const CASE: &str = "inputs/case.json";
const ANALYSIS: &str = "inputs/analysis.jsonl";
const MODEL: &str = "inputs/model.json";
const RECEIVED: &str = "inputs/received.pgn";

pub struct Inputs {
    pub case: Case,
    pub model: Model,
    pub records: Vec<Record>,
    /// The games as each source sent them, before any repair. No figure is taken from this.
    pub received: String,
}

#[derive(Debug, Serialize, Deserialize)]
pub struct Case {
    pub version: u32,
    pub number: u32,
    pub made_at: Timestamp,
    /// fairwatch's version.
    pub made_by: String,
    /// The tag of the documents' language, which this version need not know.
    #[serde(default)]
    pub language: String,
    /// The games come from a data folder, rather than from files screened afterwards.
    pub was_live: bool,
    /// The name of the hall's.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub time_zone: Option<String>,
    /// The event's name, where no game has it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub event: Option<String>,
    pub through_round: Option<u32>,
    pub player: Player,
    pub engine: String,
    pub judge: SearchDepth,
    pub model_id: String,
    pub model_notice: Option<Message>,
    pub thresholds: Thresholds,
    pub base_rate: f64,
    /// As the monitor reported them.
    #[serde(flatten)]
    pub opinions: Opinions<serde_json::Value>,
    pub alerts: Vec<IssuedAlert>,
    pub log: Vec<LogEntry>,
    #[serde(default, rename = "papers")]
    pub attachments: Attachments,
    /// Each event was judged alone, and the level is that of the evidence across them.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_season: bool,
    /// Where somebody has handed the games in: what they said of their choice, which may be nothing.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub chosen: Option<String>,
    /// In playing order.
    pub games: Vec<CaseGame>,
}

/// What the officer adds in words. The page leaves room to write whatever is empty by hand.
#[derive(Debug, Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Attachments {
    allegation: String,
    /// One on each line.
    exhibits: String,
    statement: String,
}

#[derive(Debug, Serialize, Deserialize)]
pub struct Player {
    pub id: PlayerId,
    pub name: String,
    pub fide_id: Option<u32>,
}

#[derive(Debug, Serialize, Deserialize)]
pub struct IssuedAlert {
    pub id: AlertId,
    pub history: Vec<AlertChange>,
}

/// A game as it was scored. Its moves and clocks are spelled out, so that the figures do not hang
/// on how some version repairs PGN.
#[derive(Debug, Serialize, Deserialize)]
pub struct CaseGame {
    /// The game's PGN, without its moves.
    pub tags: String,
    pub event: String,
    /// The latest round that the event is known to have reached.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub last_round: Option<u32>,
    pub plays_white: bool,
    /// The rating at which the game is judged, and the opponent's, on today's scale.
    pub rating: Option<u16>,
    pub opponent_rating: Option<u16>,
    /// The national scale that the player's comes from, and the doubt that this adds.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub national: Option<National>,
    /// The player's seconds for 60 moves.
    pub pace: Option<u32>,
    pub age: Option<u8>,
    /// The correction for the rest of the field, which names nobody.
    pub field_shift: FieldShift,
    pub period: Option<Period>,
    /// Why none of it counts: a fixed label, as in `figures.json`.
    pub omitted: Option<String>,
    pub repairs: Vec<Message>,
    pub plies: Vec<CasePly>,
}

#[derive(Debug, Clone, Copy, Serialize, Deserialize)]
pub struct National {
    pub scale: RatingScale,
    /// In rating points.
    pub doubt: u16,
}

#[derive(Debug, Serialize, Deserialize)]
pub struct CasePly {
    pub san: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub clock: Option<f32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub time_left: Option<f32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub time_spent: Option<f32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub set_aside: Option<SetAside>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub follows_absence: bool,
}

/// A reason for not scoring a move that cannot be told from the game itself.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum SetAside {
    Book,
    Excluded,
}

impl Inputs {
    /// Joins the inputs of one person's events, each given with its name, in playing order. One event
    /// alone is judged as an event, so that the choice of command cannot choose the level.
    pub fn of_season(person: &PlayerId, events: Vec<(String, Self)>) -> Option<Self> {
        let mut editions: Vec<(String, Option<u16>)> = Vec::new();
        let named = events.into_iter().map(|(name, mut inputs)| {
            let first = inputs.case.games.first().and_then(|it| it.to_game().ok());
            let edition = (name.clone(), first.and_then(|it| Some(it.date?.year)));
            let earlier = editions.iter().filter(|it| **it == edition).count();
            let own = match edition.1.filter(|_| editions.iter().any(|it| it.0 == name)) {
                _ if earlier > 0 => format!(
                    "{name}, no. {}",
                    editions.iter().filter(|it| it.0 == name).count() + 1
                ),
                Some(year) => format!("{name} ({year})"),
                None => name,
            };
            editions.push(edition);
            let case = &mut inputs.case;
            case.games
                .iter_mut()
                .for_each(|game| game.event.clone_from(&own));
            case.player.id = person.clone();
            case.event = None;
            case.opinions = Opinions::from_iter([]);
            case.alerts.retain(|_| case.was_live);
            inputs
        });
        named.reduce(|mut all, next| {
            all.case.is_season = true;
            all.records.extend(next.records);
            all.received += &next.received;
            all.case.was_live |= next.case.was_live;
            all.case.player = next.case.player;
            all.case.alerts.extend(next.case.alerts);
            all.case.log.extend(next.case.log);
            all.case.games.extend(next.case.games);
            all
        })
    }

    pub(super) fn rates(&self) -> &ErrorRates {
        (self.case.thresholds).rates(&self.model, self.case.model_notice.is_none())
    }

    /// Whether the figures are those of an earlier release's method, which only that release has.
    pub(super) fn has_older_model(contents: &Contents) -> anyhow::Result<bool> {
        Ok(Model::is_older(text(contents, MODEL)?))
    }

    /// By its content, whatever its id says.
    pub fn has_built_in_model(&self) -> bool {
        Model::built_in(&self.model.engine, self.model.judge) == self.model
    }

    /// Whether the model is not the one named, or has the id of a built-in one and other content.
    /// An older model changes its id as it is carried over.
    pub(super) fn has_false_model(&self, is_older: bool) -> bool {
        !is_older && self.model.id != self.case.model_id
            || self.model.is_built_in_id(&self.case.model_id) && !self.has_built_in_model()
    }

    /// Says of each game whether it is disputed.
    pub fn mark(&mut self, dispute: &Dispute) -> anyhow::Result<()> {
        if !dispute.is_given() {
            return Ok(());
        }
        let dispute = &Dispute {
            to_round: self.case.through_round,
            ..dispute.clone()
        };
        let games = self.case.games.iter().map(CaseGame::to_game);
        let games = games.collect::<anyhow::Result<Vec<Game>>>()?;
        let games: Vec<&Game> = games.iter().collect();
        dispute.check(&games)?;
        for (game, period) in self.case.games.iter_mut().zip(dispute.periods(&games)) {
            game.period = Some(period);
        }
        Ok(())
    }

    pub(super) fn case_in(folder: &std::path::Path) -> anyhow::Result<Case> {
        let path = folder.join(CASE);
        let read = || Case::from_json(&std::fs::read_to_string(&path)?);
        read().with_context(|| path.display().to_string())
    }

    pub fn to_files(&self) -> anyhow::Result<Contents> {
        let case = as_facts(|| serde_json::to_string_pretty(&self.case))?;
        let records = self.records.iter();
        let lines = records.map(|one| Ok(serde_json::to_string(one)? + "\n"));
        let files = [
            (CASE, case + "\n"),
            (ANALYSIS, lines.collect::<anyhow::Result<String>>()?),
            (MODEL, self.model.to_json()),
            (RECEIVED, self.received.clone()),
        ];
        Ok(files.map(|(name, text)| (name.to_owned(), text)).into())
    }

    pub fn from_files(contents: &Contents) -> anyhow::Result<Self> {
        let lines = (1..).zip(text(contents, ANALYSIS)?.lines());
        let records = lines.map(|(number, line)| {
            serde_json::from_str(line).with_context(|| format!("{ANALYSIS}, line {number}"))
        });
        Ok(Self {
            case: Case::from_json(text(contents, CASE)?).context(CASE)?,
            model: Model::from_json(text(contents, MODEL)?).context(MODEL)?,
            records: records.collect::<anyhow::Result<_>>()?,
            received: text(contents, RECEIVED)?.to_owned(),
        })
    }
}

impl Case {
    fn from_json(json: &str) -> anyhow::Result<Self> {
        #[derive(Deserialize)]
        struct Versioned {
            version: u32,
        }
        let Versioned { version } = serde_json::from_str(json)?;
        ensure!(
            version <= VERSION,
            "it has format {version}; use a newer fairwatch"
        );
        let case: Self = serde_json::from_str(json)?;
        ensure!(
            case.games.len() <= MOST_GAMES,
            "it has more than {MOST_GAMES} games"
        );
        Ok(case)
    }
}

impl CaseGame {
    pub fn color(&self) -> Color {
        Color::from_white(self.plays_white)
    }

    pub fn adjustments(&self) -> Adjustments {
        Adjustments {
            age: self.age,
            field: self.field_shift,
            rating_doubt: self.national.map_or(0, |it| it.doubt),
        }
    }

    pub fn to_game(&self) -> anyhow::Result<Game> {
        ensure!(self.plies.len() <= MAX_PLIES, "it has too many moves");
        let mut game = read_game(&self.tags, &ReadSettings::default())?;
        game.pace[self.color()] = self.pace;
        let mut position = game.start.clone();
        for (index, ply) in self.plies.iter().enumerate() {
            let san = ply.san.parse::<SanPlus>().ok();
            let played = san.and_then(|san| san.san.to_move(&position).ok());
            let (number, san) = (game.move_number(index), &ply.san);
            let played = played.with_context(|| format!("move {number}, {san:?}, is not legal"))?;
            position.play_unchecked(played);
            let Zobrist64(hash) = position.zobrist_hash(EnPassantMode::Legal);
            game.plies.push(Ply {
                played,
                hash,
                clock: ply.clock,
                time_left: ply.time_left,
                time_spent: ply.time_spent,
            });
        }
        Ok(game)
    }
}
