//! Checks what an officer decides about people and events, anchors it, and puts it into effect.

use anyhow::{Context, bail, ensure};
use jiff::civil::Date;
use serde::Deserialize;

use super::{Archive, Content, Decision, Job, LogEntry, Signed};
use fairwatch_core::event::{GameId, MAX_LABEL_CHARS, PlayerId};
use fairwatch_core::judges::Judges;
use fairwatch_core::season::entry::{Participant, date_of};
use fairwatch_core::season::marks::{self, Marks};
use fairwatch_core::season::outline;
use fairwatch_core::season::people::Ruling;
use fairwatch_words::{Message, message};

#[derive(Debug, Deserialize)]
#[serde(tag = "kind", rename_all = "snake_case", deny_unknown_fields)]
pub enum EventRequest {
    JoinEvents {
        ids: [String; 2],
    },
    /// Answers a doubt, and changes nothing.
    KeepEventsApart {
        ids: [String; 2],
    },
    SplitEvent {
        id: String,
        games: Cut,
    },
    RenameEvent {
        id: String,
        name: String,
    },
    RemoveGame {
        id: String,
        game_id: GameId,
    },
}

/// Which games of an event are to be an event of their own.
#[derive(Debug, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Cut {
    File(String),
    Title(String),
    From(Date),
}

impl Archive {
    /// Takes a ruling on who is who, a hold, an examination or an undoing.
    pub fn decide(&self, by: impl Into<Signed>, decision: Decision) -> anyhow::Result<()> {
        let mut entry = LogEntry::new(by.into(), decision);
        let seats = self.anchor(&mut entry)?;
        match (&entry.decision, &seats[..]) {
            (
                Decision::Settle {
                    ruling: Ruling::Same { .. },
                },
                [ours, theirs],
            ) => {
                let have_met = ours
                    .iter()
                    .any(|a| theirs.iter().any(|b| a.played_beside(b)));
                ensure!(
                    entry.people[0] != entry.people[1],
                    message!("archive-one-person")
                );
                ensure!(!have_met, message!("archive-played-in-one-event"));
            }
            (Decision::Settle { .. } | Decision::Hold { .. } | Decision::Examined { .. }, _) => {}
            (Decision::Undo { entry: at }, _) => {
                let log = self.standing_log()?.into_iter();
                let undone = log
                    .into_iter()
                    .find(|it| it.by.at == *at && it.decision.can_be_undone());
                entry.people = undone.context(message!("archive-nothing-to-undo"))?.people;
                return self.logged(&entry, || self.judge_again());
            }
            _ => bail!(message!("archive-not-a-request")),
        }
        self.logged(&entry, || self.settle_people())
    }

    /// Notes in an entry whom it is about, and gives each of them in their events.
    pub(super) fn anchor(&self, entry: &mut LogEntry) -> anyhow::Result<Vec<Vec<Participant>>> {
        let sql = "SELECT json FROM participants WHERE person_id = ?";
        let ids = match &entry.decision {
            Decision::Settle {
                ruling: Ruling::Same { ids } | Ruling::Different { ids },
            } => &ids[..],
            Decision::Hold { id, .. }
            | Decision::Examined { id }
            | Decision::MadeCase { id, .. } => std::slice::from_ref(id),
            Decision::Settle {
                ruling:
                    Ruling::Apart {
                        event_id,
                        player_id,
                    },
            } => {
                let sql =
                    "SELECT person_id, json FROM participants WHERE event_id = ? AND player_id = ?";
                let found: Option<(String, String)> =
                    self.db.first(sql, [event_id, player_id.as_str()])?;
                let (person, one) = found.context(message!("archive-no-such-player"))?;
                entry.anchors = vec![serde_json::from_str::<Participant>(&one)?.anchors()];
                entry.people = vec![PlayerId::from(&*person)];
                entry.names = vec![self.name_of_event(event_id)?];
                return Ok(Vec::new());
            }
            _ => &[],
        };
        entry.people = ids.to_vec();
        let mut seats: Vec<Vec<Participant>> = Vec::new();
        for id in &mut entry.people {
            *id = self
                .present_id(id)?
                .context(message!("archive-no-such-person"))?;
            seats.push(self.db.all(sql, [id.as_str()])?);
        }
        let anchors = seats
            .iter()
            .map(|own| own.iter().flat_map(Participant::anchors).collect());
        entry.anchors = anchors.collect();
        Ok(seats)
    }

    fn name_of_event(&self, id: &str) -> anyhow::Result<Message> {
        let event = self.event(id)?.context(message!("archive-no-such-event"))?;
        Ok(Message::verbatim(event.summary.name))
    }

    pub fn decide_on_events(
        &self,
        by: impl Into<Signed>,
        request: EventRequest,
    ) -> anyhow::Result<()> {
        use EventRequest::{JoinEvents, KeepEventsApart, RemoveGame, RenameEvent, SplitEvent};
        let (ids, decision) = match &request {
            JoinEvents { ids } => (&ids[..], Decision::JoinEvents {}),
            KeepEventsApart { ids } => (&ids[..], Decision::KeepEventsApart {}),
            SplitEvent { id, .. } => (std::slice::from_ref(id), Decision::SplitEvent {}),
            RemoveGame { id, .. } => (std::slice::from_ref(id), Decision::RemoveGame {}),
            RenameEvent { id, name } => {
                let (name, most) = (name.trim().to_owned(), MAX_LABEL_CHARS);
                ensure!(
                    (1..=most).contains(&name.chars().count()),
                    message!("web-bad-name", most)
                );
                (std::slice::from_ref(id), Decision::RenameEvent { name })
            }
        };
        let (mut entry, all) = (LogEntry::new(by.into(), decision), self.jobs()?);
        let mut jobs = Vec::new();
        for id in ids {
            let job = all
                .iter()
                .find(|it| it.id == *id)
                .context(message!("archive-no-such-event"))?;
            ensure!(
                job.marks().next().is_some(),
                message!("archive-event-without-moves")
            );
            entry.names.push(self.name_of_event(id)?);
            entry.anchors.push(job.anchors());
            jobs.push(job);
        }
        match &request {
            SplitEvent { games, .. } => {
                let games = self.cut_off(jobs[0], games)?;
                entry
                    .names
                    .push(message!("decision-games", count = games.len()));
                entry.anchors = vec![games];
            }
            RemoveGame { game_id, .. } => {
                let mut monitor = self.unsettled(jobs[0], Judges::default())?;
                monitor.settle(entry.by.at);
                let game = monitor
                    .event
                    .game(game_id)
                    .context(message!("archive-no-such-game"))?;
                let place = monitor.event.whereabouts(game);
                entry.names.push(message!(
                    "decision-game",
                    round = place.round,
                    board = place.board
                ));
                let copies = monitor.event.received(game_id).filter_map(marks::read);
                entry
                    .anchors
                    .push(copies.flat_map(|it| marks::of_place(&it)).collect());
            }
            _ => {}
        }
        self.logged(&entry, || {
            if let SplitEvent { .. } = request {
                self.part_anew(jobs[0])?;
            }
            self.judge_again()
        })
    }

    /// A data folder is one competition, so it goes with most of its games.
    fn cut_off(&self, job: &Job, cut: &Cut) -> anyhow::Result<Marks> {
        let mut games = Marks::new();
        for part in &job.parts {
            let outline = &part.outline;
            match (cut, self.content(part)?) {
                (Cut::File(file), _) if *file == outline.file => games.extend(&outline.marks),
                (Cut::Title(title), _) if outline.title.as_ref() == Some(title) => {
                    games.extend(&outline.marks)
                }
                (Cut::From(first), Content::Games { updates, .. }) => {
                    let later = updates
                        .iter()
                        .filter_map(marks::read)
                        .filter(|it| it.day().and_then(date_of) >= Some(*first));
                    games.extend(later.filter_map(|it| marks::of_game(&it)));
                }
                (Cut::From(first), _)
                    if outline.days.and_then(|it| date_of(it.0)) >= Some(*first) =>
                {
                    games.extend(&outline.marks);
                }
                _ => {}
            }
        }
        let leaves_some = job.marks().any(|it| !games.contains(&it));
        ensure!(
            !games.is_empty() && leaves_some,
            message!("archive-nothing-to-split")
        );
        Ok(games)
    }

    /// So that no part straddles a split.
    fn part_anew(&self, job: &Job) -> anyhow::Result<()> {
        let splits = self.splits()?;
        for part in job.parts.iter().rev() {
            let content = self.content(part)?;
            self.remove_part(part.id)?;
            let Content::Games { updates, list } = content else {
                self.keep_part(&part.digest, &part.outline, &content)?;
                continue;
            };
            for (outline, updates) in
                outline::parts(&part.outline.file, updates, &Vec::from_iter(&splits))
            {
                let list = list.clone();
                self.keep_part(&part.digest, &outline, &Content::Games { updates, list })?;
            }
        }
        Ok(())
    }
}
