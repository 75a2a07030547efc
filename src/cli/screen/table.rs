//! The standings for a terminal.

use std::io::{self, Write};

use fairwatch_chess::RatingScale;
use fairwatch_core::monitor::EventView;
use fairwatch_core::screening::NotJudged;
use fairwatch_model::{Ipr, Level, Summary};
use fairwatch_words::{Message, message};

const NAME_CHARS: usize = 32;
#[rustfmt::skip]
const COLUMNS: [&str; 12] = [
    "player", "level", "rating", "games", "moves", "t1", "acpl", "roi", "z", "evidence", "ipr",
    "time_adjusted",
];
/// The rest are numbers, set to the right.
const TEXT_COLUMNS: usize = 2;

pub fn write(out: &mut dyn Write, events: &[EventView]) -> io::Result<()> {
    for event in events {
        let standings = &event.standings;
        let (games, players) = (standings.games, standings.players.len());
        let (event, model) = (printable(&event.name), printable(&standings.model.id));
        let heading = message!("terminal-event", event, games, players, model);
        writeln!(out, "{heading}\n")?;
        let rows = standings.players.iter().map(|it| {
            let verdict = verdict(it.not_judged, it.level, it.peak_level);
            row(
                &it.name,
                verdict,
                (it.rating, it.rating_scale),
                it.games,
                &it.figures,
            )
        });
        write_rows(out, rows)?;
        writeln!(out)?;
    }
    let ambers = events.iter().map(|it| it.standings.expected_honest_ambers);
    let value: Option<f64> = ambers.sum();
    writeln!(out, "{}", message!("terminal-how-to-read", value))
}

pub fn write_rows(
    out: &mut dyn Write,
    rows: impl Iterator<Item = [String; COLUMNS.len()]>,
) -> io::Result<()> {
    let headings = COLUMNS.map(|column| message!("terminal-column", column).to_string());
    let rows: Vec<_> = [headings].into_iter().chain(rows).collect();
    let width = |column: usize| rows.iter().map(|row| row[column].chars().count()).max();
    let widths = Vec::from_iter((0..COLUMNS.len()).map(|it| width(it).unwrap_or(0)));
    for row in &rows {
        let cells = row.iter().zip(&widths).enumerate();
        let cells = cells.map(|(column, (cell, &width))| match column {
            ..TEXT_COLUMNS => format!("{cell:<width$}"),
            _ => format!("{cell:>width$}"),
        });
        writeln!(out, "{}", cells.collect::<Vec<_>>().join("  "))?;
    }
    Ok(())
}

pub fn row(
    name: &str,
    verdict: Message,
    (rating, scale): (Option<u16>, Option<RatingScale>),
    games: usize,
    figures: &Summary,
) -> [String; COLUMNS.len()] {
    fn shown<T>(value: Option<T>, show: impl Fn(T) -> String) -> String {
        value.map_or_else(|| "–".to_owned(), show)
    }
    let ipr = |ipr: Ipr| format!("{} ({}–{})", ipr.value, ipr.low, ipr.high);
    [
        printable(name).chars().take(NAME_CHARS).collect(),
        verdict.to_string(),
        shown(rating, |rating| {
            message!("ui-rating-listed", rating, scale).to_string()
        }),
        games.to_string(),
        figures.moves.to_string(),
        shown(figures.t1, |share| format!("{:.0}%", share * 100.0)),
        shown(figures.acpl, |acpl| format!("{acpl:.0}")),
        shown(figures.roi, |roi| format!("{roi:.1}")),
        shown(figures.z, |z| format!("{z:.1}")),
        shown(figures.evidence_log10, |evidence| format!("{evidence:.1}")),
        shown(figures.ipr, ipr),
        shown(figures.ipr_time_adjusted, ipr),
    ]
}

pub fn verdict(not_judged: Option<NotJudged>, level: Level, peak: Level) -> Message {
    match not_judged {
        Some(why) => message!("terminal-not-judged", why),
        None if level < peak => {
            let peak = message!("level", level = peak);
            message!("terminal-level-was", level, peak)
        }
        None => message!("level", level),
    }
}

/// A name must not move the cursor or change the terminal's colours.
pub fn printable(text: &str) -> String {
    text.replace(char::is_control, " ")
}
