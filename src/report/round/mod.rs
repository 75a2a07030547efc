//! Round reports, the event report, and the scan list that goes with each round's.

mod content;
mod matches;
mod pgn;
mod standing;
mod unseen;

pub use pgn::identified;

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use serde::Serialize;

use super::at_round::EventAtRound;
use super::files::{self, FileChange};
use super::scans::{ScanList, draw_for_next_round};
use super::sections::{Sections, folder_name};
use super::translations::language_of_file;
use super::written::{Document, Kind};
use super::{html, on_demand, plot};
use crate::config::ReportsConfig;
use crate::store::folder::REPORTS;
use content::Report;
use fairwatch_core::event::PlayerId;
use fairwatch_core::monitor::{EventView, SecondOpinion};
use fairwatch_core::screening::NotJudged;
use fairwatch_model::Level;
use fairwatch_words::{Language, Message};

#[rustfmt::skip]
const COLUMNS: &[&str] = &[
    "id", "name", "fide_id", "team", "section", "rating", "rating_used", "games", "moves",
    "clocked_moves", "level", "peak_level", "triggers", "watched", "roi", "round_roi", "z",
    "evidence_log10", "t1", "ev", "acpl", "asd", "ipr/value", "ipr/low", "ipr/high",
    "ipr_time_adjusted/value", "ipr_time_adjusted/low", "ipr_time_adjusted/high", "rating_scale",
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
    details: HashMap<&'a PlayerId, Details<'a>>,
    field_plot: Option<String>,
    strengths_plot: Option<String>,
    scan: Option<ScanList>,
    is_last: bool,
}

/// What the page says of a player beyond the JSON.
#[derive(Serialize)]
struct Details<'a> {
    not_judged: Option<NotJudged>,
    reasons: &'a [Message],
    opinions: Vec<&'a SecondOpinion>,
}

impl Reports {
    pub fn in_data_folder(data: &Path, config: &ReportsConfig) -> Self {
        Self {
            data: data.to_owned(),
            out: data.join(REPORTS),
            config: config.clone(),
        }
    }

    /// That of the event's papers, if an arbiter or the settings have chosen one.
    pub fn language(&self, view: &EventView) -> Option<Language> {
        view.language.or(self.config.language)
    }

    /// Runs `write` in the language of what goes to disk.
    pub fn wording<T>(&self, view: &EventView, write: impl FnOnce() -> T) -> T {
        self.language(view).unwrap_or_default().wording(write)
    }

    /// A report's page or ranking, or a scan list, made afresh in the current language. Nothing is written.
    pub fn translate(
        &self,
        view: &EventView,
        document: &Document,
        is_ranking: bool,
    ) -> anyhow::Result<Option<String>> {
        let at_round = EventAtRound {
            view,
            round: document.round,
            section: document.section.as_deref(),
        };
        let scan = || draw_for_next_round(self, at_round);
        if document.kind == Kind::ScanList {
            return scan()?
                .map(|it| on_demand::scan_list(view, &it))
                .transpose();
        }
        let report = Report::new(at_round);
        Ok(Some(match is_ranking {
            true => files::csv(COLUMNS, &report.players)?,
            false => page(at_round, &report, scan()?)?,
        }))
    }

    /// Writes one round's report, or with `None` the event's. Files that are right are not touched.
    pub fn write(&self, view: &EventView, round: Option<u32>) -> anyhow::Result<Written> {
        self.write_part(EventAtRound::whole(view, round))
    }

    /// The same for each section that has reached the round, and then for all of them.
    pub fn write_with_sections(
        &self,
        view: &EventView,
        round: Option<u32>,
    ) -> anyhow::Result<Vec<PathBuf>> {
        let sections = Sections::of(view);
        let parts = sections.named().map(Some).map(|section| EventAtRound {
            view,
            round,
            section,
        });
        let begun = parts.filter(|part| part.games().any(|game| part.features(game) && game.ended));
        // One that fails does not hold up the others.
        let mut written: Vec<_> = begun.map(|part| self.write_part(part)).collect();
        written.insert(0, self.write(view, round));
        let pages = written.into_iter().map(|it| Ok(it?.pages));
        Ok(pages.collect::<anyhow::Result<Vec<_>>>()?.concat())
    }

    /// Draws the list for the round after this one, and gives it with its page.
    pub(super) fn write_scan_list(
        &self,
        at_round: EventAtRound<'_>,
    ) -> anyhow::Result<Option<(ScanList, PathBuf)>> {
        let folder = self.folder(at_round.section);
        let Some(list) = draw_for_next_round(self, at_round)? else {
            // It may have been drawn before the number of rounds was given.
            let stale = |round: u32| folder.join(ScanList::file(round.saturating_add(1)));
            if let Some(path) = at_round.round.map(stale).filter(|it| it.exists()) {
                std::fs::remove_file(path)?;
            }
            return Ok(None);
        };
        let path = folder.join(&list.file);
        let render = || on_demand::scan_list(at_round.view, &list);
        let page = self.wording(at_round.view, render)?;
        files::write(&path, &page)?;
        Ok(Some((list, path)))
    }

    pub(super) fn write_part(&self, at_round: EventAtRound<'_>) -> anyhow::Result<Written> {
        let report = Report::new(at_round);
        let folder = self.folder(at_round.section);
        files::create_folder(&folder)?;
        let scan = self.write_scan_list(at_round).unwrap_or_else(|error| {
            tracing::warn!("no scan list: {error:#}");
            None
        });
        let (scan, list_page) = scan.unzip();
        let language = self.language(at_round.view).unwrap_or_default();
        let render = || page(at_round, &report, scan);

        let stem = folder.join(Self::stem(at_round.round));
        let path = |extension: &str| stem.with_extension(extension);
        let pages = [path("html")].into_iter().chain(list_page).collect();
        let games = files::write_parts(&path("pgn"), pgn::cleaned(at_round));
        let figures = files::write(&path("json"), &files::json(&report)?);
        let ranking = language.wording(|| files::csv(COLUMNS, &report.players))?;
        // Another language's separators are no correction.
        let was_alike = language_of_file(&path("html")).is_none_or(|it| it == language);
        let ranking = files::write(&path("csv"), &ranking);
        let ranking = ranking.map(|it| if was_alike { it } else { FileChange::None });
        let rest = figures.and(games).and_then(|games| Ok(games.max(ranking?)));
        // Last, so that whoever finds the page finds the rest. But a file that is open in a
        // spreadsheet, and so cannot be replaced, must not keep an old page in view.
        let page = match rest.is_ok() || path("html").exists() {
            true => files::write(&path("html"), &language.wording(render)?)?,
            false => FileChange::None,
        };
        let rest = rest?;
        Ok(Written {
            pages,
            is_new: page == FileChange::Created,
            is_corrected: page != FileChange::Created && rest == FileChange::Replaced,
        })
    }

    pub(super) fn folder(&self, section: Option<&str>) -> PathBuf {
        section.map_or(self.out.clone(), |name| self.out.join(folder_name(name)))
    }

    /// A report's file name, without its extension.
    pub fn stem(round: Option<u32>) -> String {
        round.map_or("event".to_owned(), |round| format!("round-{round:02}"))
    }
}

fn page(
    at_round: EventAtRound<'_>,
    report: &Report<'_>,
    scan: Option<ScanList>,
) -> anyhow::Result<String> {
    let page = Page::new(report, scan, is_last(at_round));
    html::render("round.html", &at_round.view.time_zone, &page)
}

/// Whether no section that the report covers has a further round.
fn is_last(at_round: EventAtRound<'_>) -> bool {
    let sections = Sections::of(at_round.view);
    let mut covered =
        (sections.all()).filter(|it| at_round.section.is_none() || at_round.section == *it);
    covered.all(|it| {
        (sections.last_round(at_round.view, it)).is_some_and(|last| Some(last) <= at_round.round)
    })
}

impl<'a> Page<'a> {
    fn new(report: &'a Report<'a>, scan: Option<ScanList>, is_last: bool) -> Self {
        let details = report.players.iter().map(|it| {
            let details = Details {
                not_judged: it.levels.not_judged,
                reasons: &it.levels.reasons,
                opinions: it.opinions.iter().copied().collect(),
            };
            (it.id, details)
        });
        let rois: Vec<f64> = report.judged().filter_map(|one| one.summary.roi).collect();
        let strengths = report.judged().filter_map(|one| {
            let ipr = one.summary.ipr_time_adjusted?.value;
            let is_flagged = one.levels.level > Level::None;
            Some((one.rating_used?.into(), ipr.into(), is_flagged))
        });
        Self {
            report,
            scan,
            is_last,
            details: details.collect(),
            field_plot: plot::of_field(&rois, &report.thresholds),
            strengths_plot: plot::of_strengths(&strengths.collect::<Vec<_>>()),
        }
    }
}
