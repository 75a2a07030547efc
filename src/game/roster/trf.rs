//! FIDE's Tournament Report File, which pairing programs export.

use std::collections::HashMap;
use std::ops::Range;

use super::columns::Column;
use super::file::Fault;
use super::fixed::FixedLine;
use super::row::{Collector, Row};

const START_RANK: Range<usize> = 4..8;
const FIELDS: [(Column, Range<usize>); 5] = [
    (Column::Title, 10..13),
    (Column::Name, 14..47),
    (Column::Rating, 48..52),
    (Column::FideId, 57..68),
    (Column::Birth, 69..79),
];
/// Columns that stay empty between the fields of a player.
const GAPS: [usize; 6] = [8, 13, 47, 52, 56, 68];
const TEAM_NAME: Range<usize> = 4..36;

pub(super) fn recognises(text: &str) -> bool {
    text.lines()
        .any(|line| line.trim_start().starts_with("001 "))
}

pub(super) fn read(text: &str, list: &mut Collector) -> Result<(), Fault> {
    let lines = || {
        text.lines()
            .map(|line| line.trim_start_matches([' ', '\t', '\u{feff}']))
    };
    let teams = teams(lines());
    for (index, line) in lines()
        .enumerate()
        .filter(|(_, line)| line.starts_with("001"))
    {
        let lines_up = |line: FixedLine<'_>| {
            GAPS.iter().all(|&gap| line.field(gap..gap + 1).is_empty())
                && line.field(START_RANK).parse::<u32>().is_ok()
                && line.field(48..52).bytes().all(|b| b.is_ascii_digit())
                && !line.raw(0..68).contains('\t')
        };
        let Some(line) = FixedLine::aligned(line, lines_up) else {
            let cause = "the fields are not in TRF's columns (name 15-47, rating 49-52, FIDE id 58-68); export the file again";
            return Err(Fault::Line(index + 1, cause.to_owned()));
        };
        let mut row = Row::default();
        for (column, columns) in FIELDS {
            row.set(column, line.field(columns));
        }
        let team = line
            .field(START_RANK)
            .parse()
            .ok()
            .and_then(|rank| teams.get(&rank));
        row.set(Column::Team, team.unwrap_or(&""));
        list.add(index + 1, &row)?;
    }
    Ok(())
}

/// The team of each starting rank.
fn teams<'a>(lines: impl Iterator<Item = &'a str>) -> HashMap<u32, &'a str> {
    let members = |line: FixedLine<'a>| line.field(TEAM_NAME.end..usize::MAX).split_whitespace();
    let lines_up = |line| members(line).all(|rank| rank.parse::<u32>().is_ok());
    let teams = lines
        .filter(|line| line.starts_with("013 "))
        .filter_map(|line| FixedLine::aligned(line, lines_up));
    teams
        .flat_map(|line| {
            members(line).filter_map(move |rank| Some((rank.parse().ok()?, line.field(TEAM_NAME))))
        })
        .collect()
}
