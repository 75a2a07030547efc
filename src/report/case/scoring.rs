//! Scores a case's games from its own inputs, at the player's rating or at another, and adds
//! them up as the monitor does.

use anyhow::Context;
use shakmaty::Chess;

use super::inputs::{CaseGame, Inputs, SetAside};
use crate::analysis::{Library, PositionKey};
use crate::game::Game;
use crate::model::{
    Alarm, Allowance, Book, Exemption, Figures, Level, Lookout, Reading, ScoredMove, Signals,
    Summary, Tally, Turn,
};
use crate::report::assessment::{Levels, Moves};

pub const WAITING: &str = "analysis missing";
const EXCLUDED: &str = "excluded by an arbiter";

pub struct Scorer<'a> {
    pub inputs: &'a Inputs,
    library: Library,
    games: Vec<(Game, Vec<Chess>)>,
}

pub struct ScoredGame<'a> {
    /// From 1, in playing order.
    pub number: usize,
    pub input: &'a CaseGame,
    pub game: &'a Game,
    /// The player's own moves.
    pub turns: Vec<ScoredTurn<'a>>,
}

pub struct ScoredTurn<'a> {
    pub index: usize,
    pub position: &'a Chess,
    /// The score, or why there is none.
    pub score: Result<Box<ScoredMove>, &'static str>,
}

impl ScoredGame<'_> {
    pub fn moves(&self) -> Moves<'_> {
        self.turns
            .iter()
            .filter_map(|turn| turn.score.as_deref().ok())
            .collect()
    }
}

impl<'a> Scorer<'a> {
    pub fn new(inputs: &'a Inputs) -> anyhow::Result<Self> {
        let mut library = Library::default();
        for record in &inputs.records {
            library.insert(record.key, record.findings.clone());
        }
        let games = (1..).zip(&inputs.case.games).map(|(number, input)| {
            let game = input
                .to_game()
                .with_context(|| format!("game {number} of the inputs"))?;
            let positions = game.positions().collect();
            Ok((game, positions))
        });
        let games = games.collect::<anyhow::Result<_>>()?;
        Ok(Self {
            inputs,
            library,
            games,
        })
    }

    /// With `offset` added to every rating.
    pub fn score(&self, offset: i32) -> Vec<ScoredGame<'_>> {
        let games = self.inputs.case.games.iter().zip(&self.games);
        let scored = (1..)
            .zip(games)
            .map(|(number, (input, (game, positions)))| {
                let rating = input
                    .rating
                    .map(|rating| f64::from(i32::from(rating) + offset));
                let own = (0..game.plies.len()).filter(|&index| game.mover(index) == input.color());
                let turns = own.map(|index| {
                    let position = &positions[index];
                    let score = match input.plies[index].set_aside {
                        Some(SetAside::Book) => Err(Exemption::Book.reason()),
                        Some(SetAside::Excluded) => Err(EXCLUDED),
                        None => self.read(
                            Turn {
                                game,
                                index,
                                position,
                            },
                            &positions[index + 1],
                            rating,
                        ),
                    };
                    ScoredTurn {
                        index,
                        position,
                        score,
                    }
                });
                ScoredGame {
                    number,
                    input,
                    game,
                    turns: turns.collect(),
                }
            });
        scored.collect()
    }

    fn read(
        &self,
        turn: Turn<'_>,
        after: &Chess,
        rating: Option<f64>,
    ) -> Result<Box<ScoredMove>, &'static str> {
        // The book has had its say in `set_aside`.
        if let Some(exemption) = turn.exemption(&Book::default()) {
            return Err(exemption.reason());
        }
        let judge = self.inputs.case.judge;
        let known = |position| {
            self.library
                .evaluation(PositionKey::of(position), judge)
                .ok()
        };
        match self.inputs.model.read(
            &turn,
            known(turn.position).as_ref(),
            known(after).as_ref(),
            rating,
        ) {
            Reading::Scored(score) => Ok(score),
            Reading::Exempt(exemption) => Err(exemption.reason()),
            Reading::Waiting => Err(WAITING),
        }
    }
}

impl Inputs {
    pub fn figures(&self, games: &[ScoredGame<'_>]) -> Figures {
        let (tally, allowance) = self.tally(games);
        tally.figures(&self.model, &allowance)
    }

    pub fn summary<'a>(&self, games: impl IntoIterator<Item = &'a ScoredGame<'a>>) -> Summary {
        let (tally, allowance) = self.tally(games);
        tally.summary(&self.model, &allowance)
    }

    /// With the allowance of the last game that has a scored move.
    fn tally<'a>(&self, games: impl IntoIterator<Item = &'a ScoredGame<'a>>) -> (Tally, Allowance) {
        let mut allowance = Allowance::default();
        let moves = games.into_iter().map(|game| {
            let moves = game.moves();
            if !moves.is_empty() {
                allowance = game.input.allowance();
            }
            moves
        });
        (Tally::of_games(&self.model, moves), allowance)
    }

    /// `look` sees the running figures after each move that was played with a rating.
    pub fn levels<'a>(
        &self,
        games: impl IntoIterator<Item = &'a ScoredGame<'a>>,
        mut look: impl FnMut(Signals),
    ) -> Levels {
        let mut lookout = Lookout::default();
        let (mut alarm, mut peak) = (Alarm::default(), Level::None);
        for game in games {
            lookout.start_game(&self.model);
            for score in game.moves().iter().filter_map(|one| one.rated.as_ref()) {
                lookout.add(score);
                let signals = lookout.signals(&self.model, &game.input.allowance());
                alarm = self.case.thresholds.step(alarm, &signals);
                peak = peak.max(alarm.level());
                look(signals);
            }
        }
        Levels::new(alarm, peak)
    }
}
