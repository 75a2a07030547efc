//! Made-up events with made-up analysis, so that a test needs neither an engine nor the corpus.
//! The moves are legal and otherwise random; the analysis is written to fit them.

use std::collections::BTreeMap;
use std::fmt::Write;
use std::ops::Range;
use std::path::{Path, PathBuf};

use fairwatch_chess::GameUpdate;
use fairwatch_engine::records::RecordWriter;
use fairwatch_model::analysis::{
    AnalysisFen, Line, PositionKey, Record, Score, SearchResult, WideLine,
};
use rand::seq::SliceRandom;
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;
use shakmaty::san::SanPlus;
use shakmaty::{Chess, Position, Role};

pub const ENGINE: &str = "Stockfish 15.1";
const FAMILIES: [&str; 12] = [
    "Vance",
    "Lindqvist",
    "Okafor",
    "Brandt",
    "Moreau",
    "Tanaka",
    "Duarte",
    "Halloran",
    "Petrossi",
    "Nyberg",
    "Achterberg",
    "Quill",
];
const GIVEN: [&str; 12] = [
    "Ada", "Bo", "Chidi", "Dora", "Emil", "Fumi", "Gil", "Hana", "Ivo", "Juno", "Kees", "Lio",
];
/// What each place down the engine's list costs, in centipawns.
const STEP: i32 = 30;

#[derive(Debug, Clone)]
pub struct Game {
    /// In the order in which they are written; `White`, `Black` and `Round` are among them.
    pub tags: Vec<(&'static str, String)>,
    pub sans: Vec<String>,
    pub clocks: bool,
}

pub struct Event {
    pub games: Vec<Game>,
    pub records: BTreeMap<PositionKey, Record>,
    rng: ChaCha8Rng,
}

pub fn name(player: usize) -> String {
    let number = if player < FAMILIES.len() {
        String::new()
    } else {
        format!(" {player}")
    };
    format!(
        "{}, {}{number}",
        FAMILIES[player % FAMILIES.len()],
        GIVEN[player % GIVEN.len()]
    )
}

/// Those in the engine's order from which a move is drawn.
fn places(is_assisted: bool) -> Range<usize> {
    if is_assisted { 0..1 } else { 0..4 }
}

impl Event {
    /// All play all, for so many rounds of 40-move games. The first `assisted` players always play
    /// the engine's move, and the others play a little below their rating.
    pub fn new(players: usize, rounds: usize, assisted: usize) -> Self {
        Self::of_length(players, rounds, assisted, 80)
    }

    pub fn of_length(players: usize, rounds: usize, assisted: usize, plies: usize) -> Self {
        let mut event = Self {
            games: Vec::new(),
            records: BTreeMap::new(),
            rng: ChaCha8Rng::seed_from_u64(1),
        };
        let mut seats: Vec<usize> = (0..players).collect();
        for round in 1..=rounds {
            for board in 0..players / 2 {
                let mut pair = [seats[board], seats[players - 1 - board]];
                pair.rotate_left(round % 2);
                let tags = [
                    ("Event", "Harbour Open".to_owned()),
                    (
                        "Date",
                        format!(
                            "{}.{:02}.{:02}",
                            2025 + round / 336,
                            1 + round / 28 % 12,
                            1 + round % 28
                        ),
                    ),
                    ("Round", round.to_string()),
                    ("Board", (board + 1).to_string()),
                    ("White", name(pair[0])),
                    ("Black", name(pair[1])),
                    ("WhiteElo", "1800".to_owned()),
                    ("BlackElo", "1800".to_owned()),
                ];
                let sans = event.play(Vec::new(), plies, |ply| places(pair[ply % 2] < assisted));
                event.games.push(Game {
                    tags: tags.into(),
                    sans,
                    clocks: true,
                });
            }
            seats[1..].rotate_right(1);
        }
        event
    }

    /// The game with other moves, none of them the engine's, from ply `from` up to `plies`.
    pub fn detour(&mut self, game: &Game, from: usize, plies: usize) -> Game {
        let sans = self.play(game.sans[..from].to_vec(), plies, |_| 1..4);
        Game {
            sans,
            ..game.clone()
        }
    }

    /// Plays a game anew, with the engine's move at these plies alone.
    pub fn replay(&mut self, game: usize, assisted: impl Fn(usize) -> bool) {
        self.games[game].sans = self.play(Vec::new(), self.games[game].sans.len(), |ply| {
            places(assisted(ply))
        });
    }

    /// Makes up a level position's analysis, unless it has some.
    pub fn cover(&mut self, position: &Chess) {
        self.analyse(position, 0);
    }

    /// Takes away the analysis of the positions after so many plies of a game.
    pub fn forget(&mut self, game: usize, plies: Range<usize>) {
        for ply in plies {
            let position = position_after(&self.games[game].sans[..ply]);
            self.records.remove(&PositionKey::of(&position));
        }
    }

    fn play(
        &mut self,
        mut sans: Vec<String>,
        plies: usize,
        places: impl Fn(usize) -> Range<usize>,
    ) -> Vec<String> {
        let mut position = position_after(&sans);
        let mut value = 0;
        loop {
            let (mut choices, known_value) = self.analyse(&position, value);
            if sans.len() >= plies || choices.is_empty() {
                return sans;
            }
            let place = match places(sans.len()) {
                Range { end: 1, .. } => 0,
                places => self.rng.random_range(places).min(choices.len() - 1),
            };
            value = if place == 0 {
                0
            } else {
                (STEP * place as i32 - known_value).clamp(-200, 200)
            };
            sans.push(
                SanPlus::from_move_and_play_unchecked(&mut position, choices.swap_remove(place))
                    .to_string(),
            );
        }
    }

    /// The legal moves, best first, and the position's value.
    fn analyse(&mut self, position: &Chess, value: i32) -> (Vec<shakmaty::Move>, i32) {
        let fen = AnalysisFen::of(position);
        let mut choices = position.legal_moves().to_vec();
        choices.shuffle(&mut ChaCha8Rng::seed_from_u64(fen.key().0));
        // A last king move to the centre would be read as the signal of a result.
        choices.sort_by_key(|choice| choice.role() == Role::King);
        let score = |place: usize| Score::from_centipawns(value - STEP * place as i32);
        let lines = || {
            choices
                .iter()
                .enumerate()
                .map(|(place, &choice)| Line(choice.into(), score(place)))
        };
        if choices.is_empty() {
            return (choices, value);
        }
        let record = self.records.entry(fen.key()).or_insert_with(|| Record {
            engine: ENGINE.to_owned(),
            key: fen.key(),
            fen: None,
            result: SearchResult::Standard {
                wide: lines()
                    .map(|Line(choice, score)| WideLine(choice, score, score, score))
                    .collect(),
                deep: lines().next(),
                top: lines().take(6).collect(),
            },
        });
        let SearchResult::Standard { wide, .. } = &record.result else {
            unreachable!()
        };
        (choices, wide[0].3.centipawns())
    }

    pub fn pgn(&self) -> String {
        self.games.iter().map(Game::pgn).collect()
    }

    /// Writes `games.pgn` and `analysis.jsonl`, and gives their paths.
    pub fn write(&self, folder: &Path) -> (PathBuf, PathBuf) {
        let (games, analysis) = (folder.join("games.pgn"), folder.join("analysis.jsonl"));
        std::fs::write(&games, self.pgn()).unwrap();
        let mut writer = RecordWriter::create(&analysis).unwrap();
        self.records
            .values()
            .for_each(|record| writer.write(record).unwrap());
        writer.finish().unwrap();
        (games, analysis)
    }
}

pub fn position_after(sans: &[String]) -> Chess {
    sans.iter().fold(Chess::default(), |position, san| {
        let played = san
            .parse::<SanPlus>()
            .unwrap()
            .san
            .to_move(&position)
            .unwrap();
        position.play(played).unwrap()
    })
}

impl Game {
    pub fn tag(&self, name: &str) -> &str {
        &self.tags.iter().find(|(tag, _)| *tag == name).unwrap().1
    }

    pub fn with(&self, name: &'static str, value: &str) -> Self {
        let mut game = self.without(name);
        game.tags.push((name, value.to_owned()));
        game
    }

    pub fn without(&self, name: &str) -> Self {
        let mut game = self.clone();
        game.tags.retain(|(tag, _)| *tag != name);
        game
    }

    pub fn between(&self, white: &str, black: &str) -> Self {
        self.with("White", white).with("Black", black)
    }

    /// Finished, in a draw.
    pub fn pgn(&self) -> String {
        self.text(self.sans.len(), "1/2-1/2")
    }

    /// In play, after so many plies.
    pub fn pgn_at(&self, plies: usize) -> String {
        self.text(plies.min(self.sans.len()), "*")
    }

    fn text(&self, plies: usize, result: &str) -> String {
        let mut text = String::new();
        for (name, value) in &self.tags {
            writeln!(text, "[{name} \"{value}\"]").unwrap();
        }
        writeln!(text, "[Result \"{result}\"]\n[TimeControl \"5400+30\"]\n").unwrap();
        let mut clocks = [5_400; 2];
        for (index, san) in self.sans[..plies].iter().enumerate() {
            let clock = &mut clocks[index % 2];
            *clock = *clock + 30 - san.bytes().map(u32::from).sum::<u32>() * 7 % 170;
            let number = if index % 2 == 0 {
                format!("{}. ", index / 2 + 1)
            } else {
                String::new()
            };
            write!(text, "{number}{san} ").unwrap();
            if self.clocks {
                write!(
                    text,
                    "{{[%clk {}:{:02}:{:02}]}} ",
                    *clock / 3600,
                    *clock / 60 % 60,
                    *clock % 60
                )
                .unwrap();
            }
        }
        text + result + "\n\n"
    }
}

pub fn update(source: &str, pgn: String) -> GameUpdate {
    GameUpdate {
        source: source.to_owned(),
        pgn,
        place: source.to_owned(),
        ended: false,
        occurrence: 0,
    }
}
