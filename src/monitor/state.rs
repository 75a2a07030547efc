//! The monitor, and what goes into it.

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::sync::Arc;

use jiff::{SignedDuration, Timestamp};

use super::announcer::Announcer;
use super::board::{Board, Player};
use super::games::{Grouping, Relation, Snapshots};
use super::overrides::Overrides;
use super::players::{Identities, Lists};
use super::problems::Problems;
use super::publish::Published;
use super::rounds::Rounds;
use super::scoring::{Demand, Fields};
use super::second::SecondEngine;
use super::{
    Announcement, GameId, JobChange, Journal, Judging, LogEntry, PlayerId, PlayerList, Settings,
    Snapshot,
};
use crate::analysis::{JobId, Library, Record};
use crate::game::{Game, GameUpdate, ListKind, ReadSettings, Repair, Roster, Seat, read_game};
use crate::model::Book;

/// Twenty-five Olympiads. Each source's copy of a game counts.
pub const MAX_SNAPSHOTS: usize = 200_000;

/// One competition.
///
/// Give it any number of inputs (`handle_*`), then call [`settle`](Self::settle), then take the
/// outputs (`poll_*` and [`view`](Self::view)). An input only marks what it touches, and `settle`
/// redoes no more than that.
#[derive(Debug)]
pub struct Monitor {
    pub(super) settings: Settings,
    pub(super) judging: Judging,
    pub(super) book: Book,
    pub(super) library: Library,
    pub(super) given_up: HashMap<JobId, String>,
    pub(super) lists: Lists,
    pub(super) log: Vec<Arc<LogEntry>>,
    pub(super) overrides: Overrides,
    pub(super) snapshots: Snapshots,
    pub(super) identities: Identities,
    pub(super) grouping: Grouping,
    /// By the number of each snapshot that counts.
    pub(super) game_of: HashMap<usize, GameId>,
    pub(super) boards: HashMap<GameId, Board>,
    pub(super) players: BTreeMap<PlayerId, Player>,
    pub(super) rounds: Rounds,
    pub(super) fields: Fields,
    pub(super) demand: Demand,
    pub(super) second_engine: SecondEngine,
    pub(super) announcer: Announcer,
    pub(super) problems: Problems,
    pub(super) published: Published,
    pub(super) dirty: Dirty,
    pub(super) journal: Journal,
    /// The source of scorecards' epochs.
    pub(super) epoch: u64,
    /// When a game last arrived that was already over.
    pub(super) loaded_at: Option<Timestamp>,
    /// When a source last brought news, in this run.
    pub(super) changed_at: Option<Timestamp>,
    /// Each time that the clock was put forward: what it showed before, and by how much.
    pub(super) clock_jumps: Vec<(Timestamp, SignedDuration)>,
    stored_spellings: usize,
}

/// What `settle` has to look at again, in the order of its steps.
#[derive(Debug, Default)]
pub(super) struct Dirty {
    pub snapshots: BTreeSet<usize>,
    pub careers: BTreeSet<PlayerId>,
    pub games: BTreeSet<GameId>,
    pub standings: BTreeSet<PlayerId>,
    pub fields: bool,
}

impl Monitor {
    /// `library` holds the analysis of `judging`'s engine alone. Without workers, no job is asked
    /// for and no alert waits for one.
    pub fn new(
        settings: Settings,
        judging: Judging,
        book: Book,
        library: Library,
        has_workers: bool,
    ) -> Self {
        Self {
            identities: Identities::new(&settings.id_salt),
            demand: Demand::new(has_workers),
            settings,
            judging,
            book,
            library,
            given_up: HashMap::new(),
            lists: Lists::default(),
            log: Vec::new(),
            overrides: Overrides::default(),
            snapshots: Snapshots::default(),
            grouping: Grouping::default(),
            game_of: HashMap::new(),
            boards: HashMap::new(),
            players: BTreeMap::new(),
            rounds: Rounds::default(),
            fields: Fields::default(),
            second_engine: SecondEngine::default(),
            announcer: Announcer::default(),
            problems: Problems::default(),
            published: Published::default(),
            dirty: Dirty::default(),
            journal: Journal::default(),
            epoch: 0,
            loaded_at: None,
            changed_at: None,
            clock_jumps: Vec::new(),
            stored_spellings: 0,
        }
    }

    /// Takes all that was stored. Call it on a new monitor, before any other input.
    pub fn restore(&mut self, stored: Journal) {
        self.lists = Lists(stored.lists.into_values().collect());
        self.stored_spellings = stored.spellings.len();
        for spelling in stored.spellings.into_values() {
            self.identities.learn(spelling, &self.lists);
        }
        self.log = stored.log;
        self.overrides = Overrides::from_log(&self.log);
        for snapshot in stored.snapshots.into_values() {
            let read = self.read(&snapshot.update.pgn);
            self.hold(snapshot, read);
        }
        for snapshot in stored.superseded {
            self.snapshots.keep_superseded(snapshot);
        }
        self.identities.rule(&self.overrides.namings);
        for record in stored.alerts {
            self.dirty.standings.insert(record.alert.player_id.clone());
            self.announcer.restore(record);
        }
        self.lists_changed();
    }

    /// Snapshots that were read together. Gives how many of them were news.
    pub fn handle_updates(&mut self, updates: Vec<GameUpdate>, now: Timestamp) -> usize {
        self.snapshots.begin_batch(&updates);
        let mut news = 0;
        for update in updates {
            if let Some(number) = self.snapshots.repeated_by(&update) {
                self.problems.forget_kept_game(number);
                continue;
            }
            let read = self.read(&update.pgn);
            let relation = self.snapshots.relation(&update, &read);
            let is_placeholder = read.as_ref().is_err_and(|why| why.kind == "placeholder");
            match relation {
                Relation::Diminishes(number) => {
                    self.problems.of_kept_game(&self.snapshots[number]);
                    continue;
                }
                Relation::New if is_placeholder => continue,
                Relation::New | Relation::Follows(_) if self.snapshots.len() >= MAX_SNAPSHOTS => {
                    self.problems.note_full(MAX_SNAPSHOTS);
                    continue;
                }
                Relation::Replaces(number) | Relation::Follows(number) => {
                    self.problems.forget_kept_game(number);
                }
                Relation::New => {}
            }
            let context = (&*self.settings.id_salt, self.lists.0.len(), now);
            let snapshot = self
                .snapshots
                .successor(relation, update, read.as_ref().ok(), context);
            self.changed_at = Some(now);
            if !snapshot.followed {
                self.loaded_at = Some(now);
            }
            self.store(snapshot, read);
            news += 1;
        }
        news
    }

    /// Says whether the record was news. Those of another engine never are.
    pub fn handle_record(&mut self, record: Record) -> bool {
        let id = JobId {
            key: record.key,
            profile: record.profile(),
        };
        let is_ours = self.judging.engine.as_ref() == Some(&record.engine);
        let is_news = is_ours && self.library.insert(record.key, record.findings);
        if is_news {
            self.dirty.games.extend(self.demand.fulfil(id));
        }
        is_news
    }

    /// The search failed for good: the moves that need it go unscored, and hold nothing up.
    pub fn handle_failure(&mut self, id: JobId, reason: String) {
        self.given_up.insert(id, reason);
        self.dirty.games.extend(self.demand.fulfil(id));
    }

    /// Names the judge of a monitor that has no analysis yet.
    pub fn handle_judging(&mut self, judging: Judging) {
        self.judging = judging;
        self.dirty.careers.extend(self.players.keys().cloned());
    }

    /// The clock showed `before`, and was then put forward. That time was no silence on any board.
    pub fn handle_clock_jump(&mut self, before: Timestamp, by: SignedDuration) {
        self.clock_jumps.push((before, by));
    }

    /// A source added at run time is trusted least.
    pub fn handle_source(&mut self, name: &str) {
        if !self.settings.sources.iter().any(|known| known == name) {
            self.settings.sources.push(name.to_owned());
            self.dirty.snapshots.extend(0..self.snapshots.len());
        }
    }

    /// A part of a source could not be read. The latest few are listed, until a restart.
    pub fn handle_source_problem(&mut self, source: &str, kind: &'static str, message: String) {
        self.problems.of_source(source, kind, message);
    }

    /// Adds a list; or, if it is the newest one read again, whatever that found.
    pub fn handle_list(&mut self, list: PlayerList) {
        match self.lists.0.last() {
            Some(last) if last.digest == list.digest => self.handle_more_names(list),
            _ => {
                self.lists.0.push(list);
                self.store_list(self.lists.0.len() - 1);
            }
        }
    }

    /// Takes a list that is in use, read again for more names.
    pub fn handle_more_names(&mut self, list: PlayerList) {
        let lists = &mut self.lists.0;
        if let Some(number) = lists.iter().rposition(|old| old.digest == list.digest) {
            Roster::absorb(&mut lists[number].roster, list.roster);
            self.store_list(number);
        }
    }

    pub(super) fn store_list(&mut self, number: usize) {
        self.journal
            .lists
            .extend(self.lists.0.get(number).map(|list| (number, list.clone())));
        self.identities.relist(&self.lists);
        self.lists_changed();
    }

    pub fn poll_jobs(&mut self) -> Vec<JobChange> {
        self.demand.take_changes()
    }

    /// What to store and what to announce, in one transaction.
    pub fn poll_journal(&mut self) -> (Journal, Vec<Announcement>) {
        let mut journal = std::mem::take(&mut self.journal);
        let spellings = self.identities.spellings(self.stored_spellings).cloned();
        journal
            .spellings
            .extend((self.stored_spellings..).zip(spellings));
        self.stored_spellings += journal.spellings.len();
        let (alerts, announcements) = self.announcer.take_output();
        journal.alerts = alerts;
        (journal, announcements)
    }

    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    pub fn judging(&self) -> &Judging {
        &self.judging
    }

    pub fn library(&self) -> &Library {
        &self.library
    }

    pub fn book(&self) -> &Book {
        &self.book
    }

    pub fn lists(&self) -> &[PlayerList] {
        &self.lists.0
    }

    /// The newest one that is not withdrawn.
    pub fn fide_list(&self) -> Option<&PlayerList> {
        let mut lists = self.lists.0.iter();
        lists.rfind(|list| list.roster.kind() == ListKind::Fide && !list.digest.is_empty())
    }

    pub fn is_empty(&self) -> bool {
        self.snapshots.len() == 0
    }

    pub fn has_games_from(&self, source: &str) -> bool {
        self.snapshots.iter().any(|held| held.source() == source)
    }

    /// Each source's latest word on a game as it came, after any that it took back.
    pub fn received(&self, game: &GameId) -> Vec<&GameUpdate> {
        let ids = self
            .boards
            .get(game)
            .into_iter()
            .flat_map(|board| &board.merged.ids);
        let numbers = ids.filter_map(|id| self.snapshots.with_game_id(id));
        let snapshots = numbers.flat_map(|number| {
            let earlier = self.snapshots.superseded(number).iter();
            earlier.chain([&self.snapshots[number].snapshot])
        });
        snapshots.map(|snapshot| &snapshot.update).collect()
    }

    pub fn pending_positions(&self) -> usize {
        self.demand.pending()
    }

    /// Every name seen, from the given number on: whom to look for in the FIDE list.
    pub fn seats(&self, from: usize) -> Vec<Seat> {
        let seats = self.identities.spellings(from).map(|spelling| Seat {
            name: spelling.name.clone(),
            fide_id: spelling.fide_id,
            ..Seat::default()
        });
        seats.collect()
    }

    pub(super) fn read(&self, pgn: &str) -> Result<Game, Repair> {
        let time_control = self.settings.time_control.clone();
        read_game(pgn, &ReadSettings { time_control })
    }

    pub(super) fn store(&mut self, snapshot: Snapshot, read: Result<Game, Repair>) {
        if let Ok(game) = &read
            && let Some(old) = self.snapshots.lost_to(snapshot.number, game).cloned()
        {
            self.journal.superseded.push(old.clone());
            self.snapshots.keep_superseded(old);
        }
        self.journal
            .snapshots
            .insert(snapshot.number, snapshot.clone());
        self.hold(snapshot, read);
    }

    fn hold(&mut self, snapshot: Snapshot, read: Result<Game, Repair>) {
        let number = snapshot.number;
        self.snapshots.put(snapshot, read);
        self.reseat(number);
    }

    /// Lets a snapshot count, or no longer count, for the players whom it names.
    pub(super) fn reseat(&mut self, number: usize) {
        let held = &self.snapshots[number];
        let is_withdrawn = held
            .snapshot
            .scoresheet
            .is_some_and(|sheet| self.overrides.is_undone(sheet.entry));
        let game = held.game().filter(|_| !is_withdrawn);
        self.identities.seat(
            number,
            game.map(|game| (held.source(), &**game)),
            &self.lists,
        );
        self.problems.of_snapshot(held);
        self.published.name_from(game);
        self.dirty.snapshots.insert(number);
    }

    fn lists_changed(&mut self) {
        self.dirty.careers.extend(self.players.keys().cloned());
        self.problems.of_lists(&self.lists);
        self.published.entrants_changed();
    }
}
