//! Round reports, the event report, and the scan list that goes with each round's.

mod content;
mod pgn;
mod scan;
mod standing;
mod unseen;

pub use pgn::identified;

use std::collections::{HashMap, HashSet};
use std::path::{Path, PathBuf};

use serde::Serialize;

use super::at_round::EventAtRound;
use super::files::{self, Change};
use super::html;
use super::plot::Plot;
use crate::config::ReportsConfig;
use crate::event::PlayerId;
use crate::model::Level;
use crate::monitor::EventView;
use crate::screening::NotJudged;
use crate::store::folder::REPORTS;
use content::Report;
use scan::Candidate;

#[rustfmt::skip]
const COLUMNS: &[&str] = &[
    "id", "name", "fide_id", "team", "section", "rating", "rating_used", "games", "moves",
    "clocked_moves", "level", "peak_level", "triggers", "watched", "roi", "round_roi", "z",
    "evidence_log10", "t1", "ev", "acpl", "asd", "ipr/value", "ipr/low", "ipr/high",
    "ipr_time_adjusted/value", "ipr_time_adjusted/low", "ipr_time_adjusted/high",
];

/// Where reports go. No file's name comes from a feed.
#[derive(Debug, Clone)]
pub struct Reports {
    /// The data folder, which keeps the log of the draws.
    pub data: PathBuf,
    pub out: PathBuf,
    pub config: ReportsConfig,
}

#[derive(Debug)]
pub struct Written {
    /// The report's page, and then the scan list's if there is one.
    pub pages: Vec<PathBuf>,
    pub is_new: bool,
    /// Its games or its ranking differ from those of the report that it replaced.
    pub is_corrected: bool,
}

#[derive(Serialize)]
struct Page<'a> {
    report: &'a Report<'a>,
    not_judged: HashMap<&'a PlayerId, Option<NotJudged>>,
    plots: Plots,
    scan: Option<&'a ScanList>,
}

#[derive(Serialize)]
struct Plots {
    field: Option<Plot>,
    strengths: Option<Plot>,
}

/// All that the printed list knows: it has no way to tell the watched from the drawn.
#[derive(Serialize)]
struct ScanList {
    event: String,
    round: u32,
    file: String,
    players: Vec<(String, Option<String>)>,
}

impl Reports {
    pub fn in_data_folder(data: &Path, config: &ReportsConfig) -> Self {
        Self {
            data: data.to_owned(),
            out: data.join(REPORTS),
            config: config.clone(),
        }
    }

    /// Writes one round's report, or with `None` the event's. Files that are right are not touched.
    pub fn write(&self, view: &EventView, round: Option<u32>) -> anyhow::Result<Written> {
        let at_round = EventAtRound { view, round };
        let report = Report::new(at_round);
        let scan = round.and_then(|round| {
            let drawn = self.draw(view, round, &report);
            drawn
                .inspect_err(|error| tracing::warn!("no scan list: {error:#}"))
                .ok()
        });
        let page = Page {
            report: &report,
            not_judged: report
                .players
                .iter()
                .map(|it| (it.id, it.levels.not_judged))
                .collect(),
            plots: Plots::new(&report),
            scan: scan.as_ref(),
        };

        files::create_folder(&self.out)?;
        let path = |extension: &str| self.out.join(Self::stem(round)).with_extension(extension);
        let mut pages = vec![path("html")];
        if let Some(scan) = &scan {
            let path = self.out.join(&scan.file);
            files::write(&path, &html::render("scan-list.html", scan)?)?;
            pages.push(path);
        }
        let games = files::write_parts(&path("pgn"), pgn::cleaned(at_round))?;
        files::write(&path("json"), &files::json(&report)?)?;
        let ranking = files::write(&path("csv"), &files::csv(COLUMNS, &report.players)?)?;
        // Last, so that whoever finds the page finds the rest.
        let page = files::write(&path("html"), &html::render("round.html", &page)?)?;
        Ok(Written {
            pages,
            is_new: page == Change::Created,
            is_corrected: page != Change::Created && games.max(ranking) == Change::Replaced,
        })
    }

    /// The list for the round after `round`.
    fn draw(&self, view: &EventView, round: u32, report: &Report<'_>) -> anyhow::Result<ScanList> {
        let next = round.saturating_add(1);
        let has_begun = view
            .rounds
            .iter()
            .any(|later| later.number >= next && later.games > 0);
        let size = self.config.scan_list_size.map(usize::from);
        let pool = pool(
            EventAtRound {
                view,
                round: Some(round),
            },
            report,
        );
        let draw = scan::draw(&self.data, next, has_begun, &pool, size)?;
        // A section shown for some only would mark out those who are in no feed, and so not watched.
        let has_sections = draw.list.iter().all(|one| one.section.is_some());
        let players = draw.list.into_iter();
        Ok(ScanList {
            event: view.name.clone(),
            round: next,
            file: format!("scan-list-{next:02}.html"),
            players: players
                .map(|one| (one.name, one.section.filter(|_| has_sections)))
                .collect(),
        })
    }

    /// A report's file name, without its extension.
    pub(super) fn stem(round: Option<u32>) -> String {
        round.map_or("event".to_owned(), |round| format!("round-{round:02}"))
    }
}

/// Everyone who has been paired, and every entrant without a board in a feed.
fn pool(at_round: EventAtRound<'_>, report: &Report<'_>) -> Vec<Candidate> {
    let to_watch = report.players.iter().filter(|player| player.to_watch);
    let to_watch: HashSet<_> = to_watch.map(|player| player.id).collect();
    let players = at_round.paired().into_iter().filter_map(|(id, games)| {
        let &(game, color) = games.last()?;
        Some(Candidate {
            key: id.to_string(),
            name: game.seats[color].name.clone(),
            section: game.whereabouts.section.clone(),
            watched: to_watch.contains(id),
            unseen: false,
        })
    });
    let unseen = at_round.view.unseen.iter().map(|entrant| Candidate {
        key: entrant.name.clone(),
        name: entrant.name.clone(),
        section: None,
        watched: false,
        unseen: true,
    });
    players.chain(unseen).collect()
}

impl Plots {
    fn new(report: &Report<'_>) -> Self {
        let rois: Vec<f64> = report.judged().filter_map(|one| one.summary.roi).collect();
        let strengths = report.judged().filter_map(|one| {
            let ipr = one.summary.ipr_time_adjusted?.value;
            Some((
                one.rating_used?.into(),
                ipr.into(),
                one.levels.level > Level::None,
            ))
        });
        Self {
            field: Plot::of_field(&rois, &report.thresholds),
            strengths: Plot::of_strengths(&strengths.collect::<Vec<_>>()),
        }
    }
}
