//! The season's list, and the watch list for the next event.

use std::io::{self, Write};
use std::path::Path;

use serde::ser::{Error, Serialize, Serializer};
use serde_json::{Value, json};

use crate::archive::{Archive, EventDoubt};
use crate::cli::screen::{Format, sheets, table};
use crate::list_file::ListFile;
use crate::sheet;
use crate::terminal::to_stdout;
use fairwatch_chess::ListKind;
use fairwatch_core::event::PlayerId;
use fairwatch_core::screening::NotJudged;
use fairwatch_core::season::entry::{EventSummary, date_at};
use fairwatch_core::season::next_event::{Advice, advice};
use fairwatch_core::season::person::{Person, Reason};
use fairwatch_model::Level;
use fairwatch_words::message;

const ADVICE: &[&str] = &[
    "name",
    "fide_id",
    "rating",
    "watch",
    "reasons",
    "suggested_rating",
    "person_id",
    "person_name",
    "is_doubtful",
];

/// Each person's events are read as they are written, so that a federation never has to fit in memory.
struct WithEvents<'a>(&'a Archive, &'a Person);

impl WithEvents<'_> {
    fn value(&self) -> anyhow::Result<Value> {
        let mut person = serde_json::to_value(self.1)?;
        person["events"] = self.0.standings_of(&self.1.id)?.into();
        Ok(person)
    }

    /// The season's row, whose `event` is empty, and then one for each event.
    fn rows(&self, rank: usize) -> anyhow::Result<Vec<Value>> {
        let mut rows = self.0.standings_of(&self.1.id)?;
        rows.insert(0, serde_json::to_value(self.1)?);
        for row in &mut rows {
            (row["rank"], row["id"]) = (rank.into(), json!(self.1.id));
        }
        Ok(rows)
    }
}

impl Serialize for WithEvents<'_> {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        self.value().map_err(S::Error::custom)?.serialize(out)
    }
}

fn everyone(archive: &Archive) -> anyhow::Result<Vec<Person>> {
    let listed = archive.people(None)?;
    Ok(listed.into_iter().map(|it| it.person).collect())
}

pub fn people(archive: &Archive, format: Format) -> anyhow::Result<()> {
    #[derive(serde::Serialize)]
    struct List<'a, T> {
        #[serde(flatten)]
        totals: T,
        events: Vec<EventSummary>,
        doubts: Vec<[PlayerId; 2]>,
        event_doubts: Vec<EventDoubt>,
        players: Vec<WithEvents<'a>>,
    }
    let (totals, people, doubts) = (archive.totals()?, everyone(archive)?, archive.doubts()?);
    let players: Vec<_> = people.iter().map(|it| WithEvents(archive, it)).collect();
    match format {
        Format::Json => {
            let events = archive.events()?.into_iter().map(|it| it.summary).collect();
            let list = List {
                totals,
                events,
                doubts,
                event_doubts: archive.event_doubts()?,
                players,
            };
            to_stdout(|out| as_json(out, &list))
        }
        Format::Csv => {
            let mut failure = Ok(());
            let rows = (1..)
                .zip(&players)
                .map_while(|(rank, it)| it.rows(rank).map_err(|error| failure = Err(error)).ok());
            to_stdout(|out| sheet::write(out, sheets::STANDINGS, rows.flatten())).and(failure)
        }
        Format::Table => to_stdout(|out| {
            let (events, games, players) = (totals.event_count, totals.games, people.len());
            let heading = message!("terminal-season", events, games, players);
            writeln!(out, "{heading}\n")?;
            let rows = people.iter().map(|it| {
                let season = &it.season;
                let not_judged = (!season.is_judged()).then_some(NotJudged::TooFewMoves);
                let verdict = table::verdict(not_judged, season.level, season.peak_level);
                table::row(
                    &it.name,
                    verdict,
                    (it.rating, it.rating_scale),
                    it.games,
                    &season.figures,
                )
            });
            table::write_rows(out, rows)?;
            writeln!(out)?;
            for person in people.iter().take_while(|it| !it.reasons.is_empty()) {
                let name = table::printable(&person.name);
                writeln!(
                    out,
                    "{name}: {}.",
                    in_words(&person.reasons, person.recent_level)
                )?;
            }
            let (judged, value) = (totals.judged_with_rates, totals.expected_honest_listed);
            let doubts = doubts.len();
            let end = message!("terminal-season-totals", doubts, judged, value);
            writeln!(out, "{end}")
        }),
    }
}

fn in_words(reasons: &[Reason], recent_level: Level) -> String {
    let words = reasons
        .iter()
        .map(|it| it.in_words(recent_level).to_string());
    words.collect::<Vec<_>>().join("; ")
}

pub fn entrants(archive: &Archive, list: &Path, format: Format) -> anyhow::Result<()> {
    let roster = ListFile::on_disk(list).read(&[])?.roster;
    anyhow::ensure!(
        roster.kind() == ListKind::Entries,
        "{} is a rating list; give the event's entry list",
        list.display()
    );
    let today = date_at(jiff::Timestamp::now());
    let found = advice(roster.entrants(), &everyone(archive)?, today);
    to_stdout(|out| match format {
        Format::Json => as_json(out, &json!({ "entrants": found })),
        Format::Csv => sheet::write(out, ADVICE, &found),
        Format::Table => {
            let (entrants, advised) = (roster.entrants().len(), found.len());
            writeln!(out, "{}", message!("terminal-entrants", entrants, advised))?;
            found
                .iter()
                .try_for_each(|it| writeln!(out, "{}", describe(it)))
        }
    })
}

fn describe(advice: &Advice) -> String {
    let reasons = in_words(&advice.reasons, advice.recent_level);
    let (name, is_doubtful) = (table::printable(&advice.person_name), advice.is_doubtful);
    let watch = message!("terminal-advice-watch", reasons, name, is_doubtful);
    let rating = (advice.suggested_rating).map(|rating| message!("terminal-advice-rating", rating));
    let parts = advice.watch.then_some(watch).into_iter().chain(rating);
    let parts: Vec<String> = parts.map(|it| it.to_string()).collect();
    format!("{}: {}.", table::printable(&advice.name), parts.join("; "))
}

fn as_json(out: &mut dyn Write, value: &impl Serialize) -> io::Result<()> {
    serde_json::to_writer_pretty(&mut *out, value)?;
    writeln!(out)
}
