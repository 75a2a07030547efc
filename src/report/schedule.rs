//! Which reports, scan lists and closings are due: each once, and again when something in it changes.

use std::collections::HashMap;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher, Hash, Hasher};

use fairwatch_core::event::GameId;
use fairwatch_core::monitor::{EventView, GameView};

use super::at_round::EventAtRound;
use super::round::Written;
use super::sections::Sections;
use super::{Reports, closing};

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub enum Subject {
    FirstScanList,
    /// Of a section or of all, and of a round or of the event.
    Report(Option<String>, Option<u32>),
    Closing,
}

/// Each subject comes with a fingerprint of what it rests on.
#[derive(Default)]
pub struct Schedule {
    written: HashMap<Subject, u64>,
    last_look: Vec<(Subject, u64)>,
}

impl Schedule {
    /// What has been due and unchanged for two looks in a row, so that a file that arrives in
    /// pieces does not give a report for each piece.
    pub fn look(
        &mut self,
        view: &EventView,
        with_reports: bool,
        is_stalled: impl Fn(&GameId) -> bool,
    ) -> Vec<(Subject, u64)> {
        let mut wanted = match with_reports {
            true => due(view, is_stalled),
            false => Vec::new(),
        };
        wanted.extend(view.closing().map(|entry| (Subject::Closing, entry.id)));
        wanted.retain(|(subject, state)| self.written.get(subject) != Some(state));
        let previous = std::mem::replace(&mut self.last_look, wanted.clone());
        wanted.retain(|one| previous.contains(one));
        wanted
    }

    pub fn note_written(&mut self, subject: Subject, fingerprint: u64) {
        self.written.insert(subject, fingerprint);
    }
}

impl Subject {
    pub fn write(&self, reports: &Reports, view: &EventView) -> anyhow::Result<Option<Written>> {
        let mut part = EventAtRound::whole(view, Some(0));
        match self {
            Self::FirstScanList => reports.write_scan_list(part).map(|_| None),
            Self::Report(section, round) => {
                (part.section, part.round) = (section.as_deref(), *round);
                reports.write_part(part).map(Some)
            }
            Self::Closing => reports.wording(view, || closing::write(reports, view).map(|()| None)),
        }
    }
}

fn due(view: &EventView, is_stalled: impl Fn(&GameId) -> bool) -> Vec<(Subject, u64)> {
    let mut latest_round: HashMap<_, Option<u32>> = HashMap::new();
    for game in view.games.values().filter(|it| !it.game.plies.is_empty()) {
        let latest = latest_round.entry(&game.whereabouts.section).or_default();
        *latest = game.whereabouts.round.max(*latest);
    }
    // A game that never gets a result must not hold up its round's report.
    let is_settled = |game: &GameView| match game.is_in_play() {
        true => {
            let place = &game.whereabouts;
            is_stalled(&game.id)
                || place.round.is_some() && place.round < latest_round[&place.section]
        }
        false => game.awaiting_analysis == 0,
    };
    let rounds = view.rounds.iter().filter(|it| it.games > it.in_play);
    let event = view.games.values().any(|game| game.ended).then_some(None);
    let rounds: Vec<Option<u32>> = rounds.map(|it| Some(it.number)).chain(event).collect();
    let sections = Sections::of(view);
    let named_then_whole = sections.named().map(Some).chain([None]);
    let parts = named_then_whole.flat_map(|section| {
        rounds.iter().map(move |&round| EventAtRound {
            view,
            round,
            section,
        })
    });
    let reports = parts
        .filter(|part| part.games().all(is_settled))
        .filter(|part| {
            part.section.is_none() || part.games().any(|it| part.features(it) && it.ended)
        })
        .map(|part| {
            let section = part.section.map(str::to_owned);
            (Subject::Report(section, part.round), fingerprint(part))
        });
    let is_to_begin = sections.all().any(|it| sections.round_reached(it) == 0);
    let before_play = EventAtRound::whole(view, Some(0));
    let first = is_to_begin.then(|| (Subject::FirstScanList, fingerprint(before_play)));
    first.into_iter().chain(reports).collect()
}

fn fingerprint(at_round: EventAtRound<'_>) -> u64 {
    let (view, standings) = (at_round.view, &at_round.view.standings);
    let mut hasher = DefaultHasher::new();
    let rounds = view.rounds.iter();
    let covered = rounds.filter(|one| at_round.round.is_none_or(|last| one.number <= last));
    for round in covered {
        (round.number, round.revision, round.in_play).hash(&mut hasher);
    }
    for (alert, history) in at_round.alerts() {
        (&alert.id, history.len()).hash(&mut hasher);
    }
    for entry in at_round.log() {
        entry.id.hash(&mut hasher);
    }
    for entrant in view.unseen.iter() {
        (&entrant.name, entrant.results.len()).hash(&mut hasher);
    }
    // Who can be drawn, in whatever order they are ranked, and whether anybody is.
    let pool = at_round
        .players()
        .map(|it| BuildHasherDefault::<DefaultHasher>::default().hash_one((&it.id, &it.section)));
    pool.fold(0, u64::wrapping_add).hash(&mut hasher);
    let (last_round, is_closed) = (view.last_round(at_round.section), view.closing().is_some());
    (&view.name, &standings.model.id, last_round, is_closed).hash(&mut hasher);
    (&view.time_zone, view.language, view.handover().is_some()).hash(&mut hasher);
    if at_round.round.is_none() {
        (standings.games, standings.problems.len()).hash(&mut hasher);
        for player in &standings.players {
            player.figures.roi.map(f64::to_bits).hash(&mut hasher);
            for opinion in &player.second_opinions {
                opinion.agrees.hash(&mut hasher);
            }
        }
    }
    hasher.finish()
}
