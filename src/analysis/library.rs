//! One engine's analysis in memory, read as a judge reads it.

use std::collections::HashMap;

use super::shelf::{Place, Shelf};
use super::{Findings, JobId, Judge, Line, PositionKey, Profile, Score, WideLine};

/// Past this lead at depth 13 no move is scored, so the thorough judge spends no nodes on it.
const WORTH_DEEPENING_CP: i32 = 450;

/// The caller keeps engines apart: every constant of a model belongs to one of them.
#[derive(Debug, Default, Clone)]
pub struct Library {
    standard: HashMap<PositionKey, Tables>,
    thorough: HashMap<PositionKey, Line>,
    wide: Shelf<WideLine>,
    top: Shelf<Line>,
}

#[derive(Debug, Clone)]
struct Tables {
    wide: Place,
    deep: Option<Line>,
    top: Place,
}

/// All that a judge knows about a position.
#[derive(Debug, Clone, Copy)]
pub struct Evaluation<'a> {
    /// Every legal move, best at depth 6 first. Never empty.
    pub wide: &'a [WideLine],
    /// The candidates at depth 8, best first.
    pub top: &'a [Line],
    /// The choice at depth 13. `None` in a decided position.
    pub standard: Option<Line>,
    /// The judge's deepest choice. `None` in a decided position.
    pub deep: Option<Line>,
}

impl Evaluation<'_> {
    /// The position's value for the side to move, by the deepest search made.
    pub fn value(&self) -> Score {
        self.deep.map_or(self.wide[0].3, |line| line.1)
    }
}

impl Library {
    /// Keeps what a judge can use, and says whether it was news. The first record stands.
    pub fn insert(&mut self, key: PositionKey, findings: Findings) -> bool {
        match findings {
            Findings::Standard { wide, deep, top } if !self.standard.contains_key(&key) => {
                let (wide, top) = (self.wide.add(&wide), self.top.add(&top));
                self.standard.insert(key, Tables { wide, deep, top });
                true
            }
            Findings::Depth { depth, deep }
                if Profile::Depth(depth) == Profile::THOROUGH
                    && !self.thorough.contains_key(&key) =>
            {
                self.thorough.insert(key, deep);
                true
            }
            _ => false,
        }
    }

    /// The judge's view of a position, or the profile that has to be searched next.
    pub fn evaluation(&self, key: PositionKey, judge: Judge) -> Result<Evaluation<'_>, Profile> {
        let tables = self.standard.get(&key).ok_or(Profile::Standard)?;
        let deep = match tables.deep {
            Some(line) if judge == Judge::Thorough && line.1.is_within(WORTH_DEEPENING_CP) => {
                Some(*self.thorough.get(&key).ok_or(Profile::THOROUGH)?)
            }
            standard => standard,
        };
        Ok(Evaluation {
            wide: self.wide.get(tables.wide),
            top: self.top.get(tables.top),
            standard: tables.deep,
            deep,
        })
    }

    /// A search as it was inserted.
    pub fn findings(&self, id: JobId) -> Option<Findings> {
        match id.profile {
            Profile::Standard => self.standard.get(&id.key).map(|tables| Findings::Standard {
                wide: self.wide.get(tables.wide).into(),
                deep: tables.deep,
                top: self.top.get(tables.top).into(),
            }),
            Profile::Depth(depth) => (self.thorough.get(&id.key))
                .filter(|_| id.profile == Profile::THOROUGH)
                .map(|&deep| Findings::Depth { depth, deep }),
        }
    }

    /// Of the positions within so many centipawns, the share that the thorough judge has searched.
    pub fn thorough_share(&self, within: i32) -> f64 {
        let is_balanced =
            |tables: &Tables| tables.deep.is_some_and(|line| line.1.is_within(within));
        let balanced = || {
            self.standard
                .iter()
                .filter(|(_, tables)| is_balanced(tables))
        };
        let deepened = balanced().filter(|(key, _)| self.thorough.contains_key(key));
        deepened.count() as f64 / balanced().count().max(1) as f64
    }
}
