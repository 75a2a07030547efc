//! The monitor: its inputs, the order of its steps, and its outputs.

use std::collections::BTreeSet;
use std::mem::take;

use jiff::{SignedDuration, Timestamp};
use serde::{Deserialize, Serialize};

use super::EventView;
use super::attention::Attention;
use super::publish::Views;
use super::review::{self, alert_input};
use super::rounds::Rounds;
use crate::alerts::{AlertRecord, Announcement, Announcer};
use crate::event::{
    Action, ActionError, Changes, Event, EventSettings, GameId, Journal, PlayerId, Refusal,
    Signature,
};
use crate::judges::{Duty, JobChange, Judge, Judges};
use crate::laws::Laws;
use crate::screening::{Screening, ScreeningSettings};
use fairwatch_chess::LawGroup;
use fairwatch_model::ErrorRates;
use fairwatch_model::analysis::{JobId, Record};

/// Old rounds arrive in bursts. After so long without one, they are taken to be all in.
const LOADING_PAUSE: SignedDuration = SignedDuration::from_secs(5);

/// What the standings depend on, besides games, analysis, player lists and corrections.
#[derive(Debug, Clone, Default, Serialize, Deserialize)]
pub struct Settings {
    #[serde(flatten)]
    pub event: EventSettings,
    #[serde(flatten)]
    pub screening: ScreeningSettings,
}

/// One competition under watch.
///
/// Give it any number of inputs, then call [`settle`](Self::settle), then take the outputs
/// (`poll_*` and [`view`](Self::view)).
#[derive(Debug)]
pub struct Monitor {
    /// Games, sources and player lists go straight in here.
    pub event: Event,
    judges: Judges,
    settings: ScreeningSettings,
    /// One for each judge, so the main judge's first.
    screenings: Vec<Screening>,
    rounds: Rounds,
    attention: Attention,
    announcer: Announcer,
    laws: Laws,
    views: Views,
    /// What inputs other than the event's have touched since the last `settle`.
    touched: Changes,
}

/// The monitor's parts, for the steps that only read them.
#[derive(Clone, Copy)]
pub(super) struct Parts<'a> {
    pub event: &'a Event,
    pub judges: &'a Judges,
    pub settings: &'a ScreeningSettings,
    pub screenings: &'a [Screening],
    pub rounds: &'a Rounds,
    pub attention: &'a Attention,
    pub announcer: &'a Announcer,
    pub laws: &'a Laws,
}

impl<'a> Parts<'a> {
    pub fn rates(self) -> &'a ErrorRates {
        let judge = self.judges.main();
        (self.settings.thresholds).rates(&judge.model, judge.is_fitted())
    }
}

/// What to store and what to announce, in one transaction.
#[derive(Debug, Default)]
pub struct Output {
    pub journal: Journal,
    pub alerts: Vec<AlertRecord>,
    pub announcements: Vec<Announcement>,
}

impl Monitor {
    pub fn new(settings: Settings, judges: Judges) -> Self {
        Self {
            event: Event::new(settings.event),
            screenings: (0..judges.all().len()).map(Screening::new).collect(),
            judges,
            settings: settings.screening,
            rounds: Rounds::default(),
            attention: Attention::default(),
            announcer: Announcer::default(),
            laws: Laws::default(),
            views: Views::default(),
            touched: Changes::default(),
        }
    }

    /// Takes all that was stored. Call it on a new monitor, before any other input.
    pub fn restore(&mut self, journal: Journal, alerts: Vec<AlertRecord>) {
        self.event.restore(journal);
        self.laws.restore();
        for record in alerts {
            self.touched.players.insert(record.alert.player_id.clone());
            self.announcer.restore(record);
        }
    }

    /// Says whether the record was news. One by an engine that is no judge's never is.
    pub fn handle_record(&mut self, record: Record) -> bool {
        let (engine, key) = (&record.engine, record.key);
        let Some(waiting) = self.judges.handle_result(engine, key, record.result) else {
            return false;
        };
        self.touched.games.extend(waiting);
        true
    }

    /// The search failed for good: the moves that need it go unscored, and hold nothing up.
    pub fn handle_failure(&mut self, engine: &str, id: JobId, reason: String) {
        let waiting = self.judges.handle_failure(engine, id, reason);
        self.touched.games.extend(waiting);
    }

    /// Names the judges of a monitor that has no analysis yet.
    pub fn handle_judges(&mut self, judges: Vec<Judge>) {
        let further = self.screenings.len()..judges.len();
        self.screenings.extend(further.map(Screening::new));
        self.judges.replace(judges);
        self.touched
            .players
            .extend(self.event.player_ids().cloned());
    }

    /// Call it on a settled monitor. A refused action changes nothing.
    pub fn handle_action(
        &mut self,
        who: &str,
        reason: &str,
        action: Action,
        now: Timestamp,
    ) -> Result<(), ActionError> {
        let by = Signature::new(who, reason, now)?;
        match &action {
            Action::Acknowledge { alert_id, level } => {
                let (player, level) = self.announcer.acknowledge(alert_id, *level, by)?;
                let (alert_id, level) = (alert_id.clone(), Some(level));
                let action = Action::Acknowledge { alert_id, level };
                self.event.record(by, action, None, vec![player]);
                Ok(())
            }
            Action::TickOff {
                game_id,
                notice,
                ruling,
                ..
            } => {
                let game_id = self.event.known_game(game_id)?.0.merged.ids[0].clone();
                let (kind, ruling) = (self.laws.open(&game_id, notice)?.kind, *ruling);
                if ruling.is_some() && kind.group() != LawGroup::Claim {
                    return Err(Refusal::NoClaim.into());
                }
                let (notice, law) = (notice.clone(), Some(kind));
                let action = Action::TickOff {
                    game_id,
                    notice,
                    ruling,
                    law,
                };
                Ok(self.event.handle_action(by, action)?)
            }
            Action::SecondOpinion { .. } if self.judges.all().len() < 2 => {
                Err(Refusal::NoSecondJudge.into())
            }
            Action::Scan { outcome, .. } if outcome.is_incident() => {
                self.event.handle_action(by, action)?;
                if let Some(incident) = review::scan_incident(&self.event) {
                    self.announcer.announce(incident);
                }
                Ok(())
            }
            _ => Ok(self.event.handle_action(by, action)?),
        }
    }

    /// Works out all that follows from the inputs so far, and from the time that has passed.
    pub fn settle(&mut self, now: Timestamp) {
        let (mut changes, touched) = (self.event.settle(now), take(&mut self.touched));
        for id in &changes.players {
            self.announcer.transfer(id, self.event.current_id(id));
        }
        if changes.unseen || !changes.players.is_empty() {
            self.announcer.name_players(&self.event);
        }
        for announcement in self.laws.settle(&self.event, &changes.games, now) {
            self.announcer.announce(announcement);
        }
        changes.games.extend(touched.games);
        changes.players.extend(touched.players);
        changes.players.extend(self.announcer.delayed().cloned());
        self.views.forget_unseen_if(changes.unseen);
        // A new level changes the attention that a player's games get, and they go round once more.
        while !(changes.games.is_empty() && changes.players.is_empty()) {
            let Changes {
                games, mut players, ..
            } = take(&mut changes);
            self.score(games, &mut players);
            for id in self.assess(players) {
                if self.review(&id, now) {
                    let player = self.event.player(&id).into_iter();
                    changes
                        .games
                        .extend(player.flat_map(|it| it.game_ids.clone()));
                    changes.players.insert(id);
                }
            }
        }
        self.announce_the_rest(now);
    }

    /// Adds the players whose scores have changed to `players`.
    fn score(&mut self, games: BTreeSet<GameId>, players: &mut BTreeSet<PlayerId>) {
        for (place, screening) in self.screenings.iter_mut().enumerate() {
            let duty = self.judges.all()[place].duty;
            let inputs = |id| self.attention.scoring_inputs(self.event.game(id)?, duty);
            let games = games.iter().map(|id| (id, inputs(id))).collect();
            for (id, color) in screening.score(games, &mut self.judges) {
                let game = self.event.game(id);
                players.extend(game.map(|it| it.merged.players[color].clone()));
            }
        }
        let main = &self.screenings[0];
        for id in games {
            self.rounds
                .note(&id, self.event.game(&id).zip(main.card(&id)));
            self.event
                .list_problems(&id, &main.failures(&id, &self.judges));
            self.views.forget_game(id);
        }
    }

    /// Gives the players whose standing may have changed.
    fn assess(&mut self, mut players: BTreeSet<PlayerId>) -> BTreeSet<PlayerId> {
        let (event, mut by_field) = (&self.event, BTreeSet::new());
        for (screening, judge) in self.screenings.iter_mut().zip(self.judges.all()) {
            let mut own = players.clone();
            own.retain(|id| {
                let is_own = event.player(id).is_some() && self.attention.includes(id, judge.duty);
                if !is_own {
                    screening.forget(id);
                }
                is_own
            });
            // A second opinion has no field, since nobody else is judged that way.
            let has_field = judge.duty == Duty::Main && self.settings.field_correction;
            let rounds = self.rounds.after_completed_ones();
            let rounds: Vec<u32> = rounds.filter(|_| has_field).collect();
            screening.assess(&mut own, event, &self.judges, &rounds, &self.settings);
            by_field.append(&mut own);
        }
        players.append(&mut by_field);
        players
    }

    /// Brings a player's alert into line. Says whether the attention that they get has changed.
    fn review(&mut self, id: &PlayerId, now: Timestamp) -> bool {
        self.views.forget_player(id.clone());
        let before = self.announcer.level(id);
        let input = alert_input(self.parts(), id);
        let has_gap = input.has_gap;
        let is_in_line = self.announcer.review(id, input, now);
        let (level, main) = (self.announcer.level(id), &mut self.screenings[0]);
        if is_in_line && (level != before || !has_gap) {
            main.clear_correction(id);
        }
        self.attention
            .update(id, &self.event, main.standing(id), level)
    }

    /// The summary of old rounds, and the ends of games and rounds.
    fn announce_the_rest(&mut self, now: Timestamp) {
        let loaded_at = self.event.snapshots().loaded_at;
        let is_quiet = loaded_at.is_none_or(|at| now.duration_since(at) > LOADING_PAUSE);
        let is_analysed = self.rounds.loading() == 0 || !self.judges.has_workers();
        self.announcer
            .dispatch(is_quiet && is_analysed, self.rounds.loaded(), now);
        let ended = self.rounds.take_just_ended();
        for announcement in review::endings(self.parts(), &ended) {
            self.announcer.announce(announcement);
        }
    }

    /// What this engine is to search, and no longer to search.
    pub fn poll_jobs(&mut self, engine: &str) -> Vec<JobChange> {
        self.judges.poll_jobs(engine)
    }

    pub fn poll_output(&mut self) -> Output {
        let (alerts, announcements) = self.announcer.take_output();
        Output {
            journal: self.event.poll_journal(),
            alerts,
            announcements,
        }
    }

    /// The event as the last `settle` left it.
    pub fn view(&mut self) -> EventView {
        let mut views = take(&mut self.views);
        let view = views.refresh(self.parts());
        self.views = views;
        view
    }

    pub fn settings(&self) -> Settings {
        Settings {
            event: self.event.settings().clone(),
            screening: self.settings.clone(),
        }
    }

    pub fn judges(&self) -> &Judges {
        &self.judges
    }

    fn parts(&self) -> Parts<'_> {
        Parts {
            event: &self.event,
            judges: &self.judges,
            settings: &self.settings,
            screenings: &self.screenings,
            rounds: &self.rounds,
            attention: &self.attention,
            announcer: &self.announcer,
            laws: &self.laws,
        }
    }
}
