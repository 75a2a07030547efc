//! Finding the one player whom a case is about. Between two candidates, nothing is guessed.

use std::collections::HashSet;

use anyhow::bail;
use jiff::Timestamp;

use fairwatch_chess::{Game, GameUpdate, Name, NameMatch, ReadSettings, Seat, read_game};
use fairwatch_core::event::PlayerId;
use fairwatch_core::judges::Judges;
use fairwatch_core::monitor::{EventView, Monitor, PlayerView, Settings};

/// Candidates named in a message.
const MOST_LISTED: usize = 10;

/// What the user typed: a FIDE id or a name.
struct Sought {
    fide_id: Option<u32>,
    name: Name,
}

impl Sought {
    fn new(text: &str) -> Self {
        Self {
            fide_id: text.trim().parse().ok(),
            name: Name::new(text),
        }
    }

    fn compare(&self, name: &str, fide_id: Option<u32>) -> NameMatch {
        match fide_id.is_some() && fide_id == self.fide_id {
            true => NameMatch::Same,
            false => self.name.compare(&Name::new(name)),
        }
    }

    fn fits(&self, seat: &Seat) -> bool {
        self.compare(&seat.name, seat.fide_id) > NameMatch::Different
    }

    fn closeness(&self, player: &PlayerView) -> NameMatch {
        let names = player.spellings.iter().chain([&player.name]);
        let matches = names.map(|name| self.compare(name, player.fide_id));
        matches.max().unwrap_or(NameMatch::Different)
    }
}

/// By id, FIDE id or any spelling of the name.
pub fn find_player(view: &EventView, wanted: &str) -> anyhow::Result<PlayerId> {
    if let Some(player) = view.player(wanted) {
        return Ok(player.id.clone());
    }
    let sought = Sought::new(wanted);
    let matching = |closeness: NameMatch| -> Vec<&PlayerView> {
        let players = view.everyone().map(|player| &**player);
        players
            .filter(|player| sought.closeness(player) == closeness)
            .collect()
    };
    let [same, compatible] = [NameMatch::Same, NameMatch::Compatible].map(matching);
    match (&same[..], &compatible[..]) {
        ([], []) => bail!("no player has the id, FIDE id or name {wanted:?}"),
        ([player], []) | ([], [player]) => Ok(player.id.clone()),
        ([player], similar) => {
            let similar = listed(similar);
            tracing::warn!("taken to be other people, and left out: {similar}");
            Ok(player.id.clone())
        }
        ([], several) | (several, _) => {
            let several = listed(several);
            bail!("{wanted:?} fits several players; give the full name or an id: {several}")
        }
    }
}

fn listed(players: &[&PlayerView]) -> String {
    let shown = players.iter().take(MOST_LISTED);
    let described = shown.map(|player| match player.fide_id {
        Some(fide_id) => format!("{} ({}, FIDE id {fide_id})", player.id, player.name),
        None => format!("{} ({})", player.id, player.name),
    });
    described.collect::<Vec<_>>().join("; ")
}

/// Where one player is in one event.
pub struct Place {
    /// The PGN of their games.
    pub own: HashSet<String>,
    /// The latest in which anybody played.
    pub last_round: Option<u32>,
}

type OwnEvent = (Vec<GameUpdate>, Place);

/// Each event in which the player has games, and those games. Without a field correction, no engine
/// time goes to anybody else's.
pub fn games_of(
    events: Vec<Vec<GameUpdate>>,
    wanted: &str,
    settings: Settings,
) -> anyhow::Result<(Vec<OwnEvent>, Vec<Game>)> {
    let needs_field = settings.screening.field_correction;
    let mut likely: Vec<GameUpdate> = events.iter().flatten().cloned().collect();
    keep_games_of(&mut likely, wanted)?;
    // Which spellings are the player's is settled over all events at once.
    let mut monitor = Monitor::new(settings, Judges::default());
    monitor
        .event
        .handle_updates(likely.clone(), Timestamp::now());
    monitor.settle(Timestamp::now());
    let view = monitor.view();
    let player = view.player(find_player(&view, wanted)?.as_str()).cloned();
    let ids = || {
        player
            .iter()
            .flat_map(|it| &it.player_games)
            .map(|it| &it.game_id)
    };
    let games = ids().filter_map(|id| Some(Game::clone(&view.games.get(id)?.game)));
    let own: HashSet<&String> = ids()
        .flat_map(|id| monitor.event.received(id))
        .map(|it| &it.pgn)
        .collect();
    let played = events
        .into_iter()
        .filter(|all| all.iter().any(|it| own.contains(&it.pgn)));
    let events = played.map(|mut games| {
        let read = games
            .iter()
            .filter_map(|it| read_game(&it.pgn, &ReadSettings::default()).ok());
        let last_round = read.filter_map(|it| it.round_number()).max();
        games.retain(|it| needs_field || own.contains(&it.pgn));
        let texts = games.iter().map(|it| &it.pgn);
        let own = texts.filter(|it| own.contains(it)).cloned().collect();
        (games, Place { own, last_round })
    });
    Ok((events.collect(), games.collect()))
}

impl Place {
    /// Whoever plays in all of these games, under whatever spelling.
    pub fn player(&self, monitor: &mut Monitor, wanted: &str) -> anyhow::Result<PlayerId> {
        let (sought, view) = (Sought::new(wanted), monitor.view());
        let count = |player: &PlayerView| {
            let is_own = |id| (monitor.event.received(id)).any(|it| self.own.contains(&it.pgn));
            let games = player.player_games.iter();
            games.filter(|it| is_own(&it.game_id)).count()
        };
        let players = view.standings.players.iter();
        let most = players.max_by_key(|it| (count(it), sought.closeness(it)));
        most.map_or_else(|| find_player(&view, wanted), |it| Ok(it.id.clone()))
    }
}

/// Drops the games that cannot be this player's.
fn keep_games_of(updates: &mut Vec<GameUpdate>, wanted: &str) -> anyhow::Result<()> {
    let games = updates.drain(..).filter_map(|update| {
        match read_game(&update.pgn, &ReadSettings::default()) {
            Ok(game) => Some((update, game)),
            Err(repair) => {
                tracing::warn!("{}: {repair}", update.place);
                None
            }
        }
    });
    let mut games: Vec<(GameUpdate, Game)> = games.collect();

    // One file may give the id and another only the name.
    let typed = Sought::new(wanted);
    let mut known: Vec<Sought> = Vec::new();
    let seats = games.iter().flat_map(|(_, game)| game.seats.iter());
    for seat in seats.filter(|seat| typed.fits(seat)) {
        let (fide_id, name) = (seat.fide_id, Name::new(&seat.name));
        let is_same = |one: &Sought| one.fide_id == fide_id && one.name == name;
        if !known.iter().any(is_same) {
            known.push(Sought { fide_id, name });
        }
    }
    if known.is_empty() {
        bail!("no game has a player with the FIDE id or name {wanted:?}");
    }
    let is_theirs = |seat: &Seat| known.iter().any(|one| one.fits(seat));
    games.retain(|(_, game)| game.seats.iter().any(is_theirs));
    updates.extend(games.into_iter().map(|it| it.0));
    Ok(())
}
