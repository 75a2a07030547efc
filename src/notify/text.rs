//! A notice in plain words, for people.

use std::fmt::Display;

use fairwatch_core::event::UNNAMED;
use fairwatch_core::screening::signals;
use fairwatch_model::Level;
use fairwatch_words::{Message, message};

use super::{AlertChange, Backlog, LawCall, Notice, Occurrence};

/// Characters kept of a name, a section or any other text from a feed.
const FIELD_CHARS: usize = 100;
const REASON_CHARS: usize = 300;
/// Alerts that a summary lists before it just counts the rest.
const SUMMARY_LINES: usize = 10;

/// Plain text in the current language, in which each protocol escapes what it must.
#[derive(Debug, Clone, PartialEq)]
pub struct NoticeText {
    pub title: String,
    pub body: String,
}

impl NoticeText {
    pub fn new(notice: &Notice) -> Self {
        let mut lines = lines(&notice.occurrence);
        let event = match (&notice.occurrence, field(&notice.event)) {
            (Occurrence::Listed(_), _) => Some(message!("notice-season")),
            (_, name) if name == UNNAMED => Some(message!("unnamed-event")),
            (_, name) => (!name.is_empty()).then(|| Message::verbatim(name)),
        };
        lines.extend(event.map(|event| message!("notice-event", event)));
        Self::of_lines(lines, notice)
    }

    /// One alert out of a summary.
    pub fn of_open_alert(alert: &AlertChange, notice: &Notice) -> Self {
        Self::of_lines(open_alert(alert), notice)
    }

    fn of_lines(mut lines: Vec<Message>, notice: &Notice) -> Self {
        let caution = notice.model_notice.as_ref();
        lines.extend(caution.map(|it| message!("notice-caution", caution = reason(it))));
        let mut lines: Vec<String> = lines.iter().map(Message::to_string).collect();
        let (title, body) = (lines.remove(0), lines.join("\n"));
        Self { title, body }
    }

    pub fn whole(&self) -> String {
        format!("{}\n{}", self.title, self.body)
    }
}

/// The title, and then the body.
fn lines(occurrence: &Occurrence) -> Vec<Message> {
    match occurrence {
        Occurrence::AlertRaised(alert)
        | Occurrence::AlertEscalated(alert)
        | Occurrence::AlertLowered(alert) => open_alert(alert),
        Occurrence::AlertCleared(alert) => {
            closed_alert(alert, "notice-cleared-title", "notice-cleared")
        }
        Occurrence::AlertRetracted(alert) => {
            closed_alert(alert, "notice-retracted-title", "notice-retracted")
        }
        Occurrence::FeedDead(feed) => {
            let why = feed.reason.as_ref().map(reason);
            let why = why.unwrap_or_else(|| reason(message!("notice-feed-silent")));
            let title = message!("notice-feed-dead-title", source = field(&feed.source));
            vec![title, message!("notice-feed-dead", reason = why)]
        }
        Occurrence::FeedRecovered(feed) => vec![
            message!("notice-feed-back-title", source = field(&feed.source)),
            message!("notice-feed-back"),
        ],
        Occurrence::StoreFailed(fault) => vec![
            message!("notice-store-failed-title"),
            message!("notice-store-failed", reason = reason(&fault.reason)),
        ],
        Occurrence::StoreRecovered {} => ["notice-store-back-title", "notice-store-back"]
            .map(Message::new)
            .into(),
        Occurrence::RoundFinished(end) => vec![
            message!("notice-round-title", round = end.round),
            message!("notice-counts", games = end.games, alerts = end.open_alerts),
        ],
        Occurrence::GameEnded(game) => {
            let player = player(&game.player_name, &game.player_id);
            let mut lines = vec![message!("notice-game-title", player)];
            lines.extend(place([&game.section, &game.round, &game.board]));
            lines.push(message!("notice-game", level = game.level));
            lines
        }
        Occurrence::ScanIncident(scan) => {
            let player = player(&scan.player_name, &scan.player_id);
            let title = message!("notice-scan-title", player, outcome = scan.outcome);
            let mut lines = vec![title];
            lines.extend(place([&scan.section, &Some(scan.round.to_string()), &None]));
            lines.push(message!("notice-scan", who = field(&scan.by)));
            lines
        }
        Occurrence::Listed(listing) => {
            let player = player(&listing.player_name, &listing.person_id);
            let (level, events, moves) = (listing.level, listing.events, listing.moves);
            vec![
                message!("notice-listed-title", player, level),
                message!("notice-listed", events, moves),
            ]
        }
        Occurrence::Law(call) => law(call),
        Occurrence::Backlog(backlog) => summary(backlog),
        Occurrence::ReportWritten(report) => {
            let rounds: Vec<String> = report.rounds.iter().map(u32::to_string).collect();
            let (count, rounds) = (rounds.len(), field(&rounds.join(", ")));
            let is_rewritten = report.rewritten;
            let title = message!("notice-report-title", count, rounds, is_rewritten);
            vec![title, message!("notice-report", path = field(&report.path))]
        }
        Occurrence::Test {} => vec![message!("notice-test-title"), message!("notice-test")],
    }
}

fn law(call: &LawCall) -> Vec<Message> {
    let mut lines = vec![call.kind.title()];
    lines.extend(place([&call.section, &call.round, &call.board]));
    let names = call.white.as_deref().zip(call.black.as_deref());
    lines.extend(
        names.map(|it| message!("notice-law-game", white = field(it.0), black = field(it.1))),
    );
    let (text, article) = (reason(&call.message), field(&call.article));
    lines.push(message!("notice-law", text, article));
    let minutes = call
        .delay_seconds
        .filter(|&it| it > 0)
        .map(|it| it.div_ceil(60));
    lines.extend(minutes.map(|minutes| message!("notice-law-delay", minutes)));
    lines
}

fn open_alert(alert: &AlertChange) -> Vec<Message> {
    let id = match alert.previous_level {
        Level::None => "notice-alert-new",
        before if alert.level >= before => "notice-alert-up",
        _ => "notice-alert-down",
    };
    let before = message!("level", level = alert.previous_level);
    let body = [figures(alert), message!("notice-alert-advice")];
    about_alert(alert, message!(id, level = alert.level, before), &body)
}

fn closed_alert(alert: &AlertChange, title: &str, why: &str) -> Vec<Message> {
    let title = message!(title, level = alert.previous_level);
    about_alert(alert, title, &[message!(why)])
}

fn about_alert(alert: &AlertChange, title: Message, body: &[Message]) -> Vec<Message> {
    let mut lines = vec![title.with("player", player(&alert.player_name, &alert.player_id))];
    lines.extend(place([&alert.section, &alert.round, &alert.board]));
    lines.extend_from_slice(body);
    // A retry can post twice, and this line shows that it did.
    let (id, sequence) = (field(&alert.id), alert.sequence);
    lines.push(message!("notice-alert-reference", id, sequence));
    lines
}

fn figures(alert: &AlertChange) -> Message {
    let id = match alert.triggers.is_empty() || alert.triggers.contains(&signals::ROI) {
        true => "notice-alert-figures",
        false => "notice-alert-not-roi",
    };
    let signals = alert.triggers.iter().map(|name| message!("signal", name));
    let signals: Vec<Message> = signals.collect();
    message!(id, value = alert.roi, moves = alert.moves, signals)
}

fn summary(backlog: &Backlog) -> Vec<Message> {
    let mut alerts: Vec<&AlertChange> = backlog.alerts.iter().collect();
    alerts.sort_by_key(|alert| std::cmp::Reverse(alert.level));
    let open = alerts.iter().filter(|alert| alert.is_open()).count();
    let counts = message!("notice-counts", games = backlog.games, alerts = open);
    let mut lines = vec![message!("notice-backlog-title"), counts];
    lines.extend(alerts.iter().take(SUMMARY_LINES).map(|alert| {
        let player = player(&alert.player_name, &alert.player_id);
        message!("notice-backlog-player", level = alert.level, player)
    }));
    let count = alerts.len().saturating_sub(SUMMARY_LINES);
    lines.extend((count > 0).then(|| message!("notice-backlog-more", count)));
    lines
}

fn player(name: &Option<String>, id: &str) -> Message {
    match name {
        Some(name) => Message::verbatim(field(name)),
        None => message!("notice-player", id = field(id)),
    }
}

/// From the section, the round and the board, as far as they are known.
fn place(known: [&Option<String>; 3]) -> Option<Message> {
    let initials = "srb".chars().zip(known).filter(|(_, it)| it.is_some());
    let parts: String = initials.map(|(initial, _)| initial).collect();
    let [section, round, board] = known.map(|it| it.as_deref().map(field));
    (!parts.is_empty()).then(|| message!("notice-place", parts, section, round, board))
}

fn reason(text: impl Display) -> String {
    plain(text.to_string().trim_end_matches('.'), REASON_CHARS)
}

pub fn field(text: &str) -> String {
    plain(text, FIELD_CHARS)
}

/// One short line that cannot forge another or turn the text around it backwards.
pub fn plain(text: &str, chars: usize) -> String {
    let unsafe_mark =
        |c: char| c.is_control() || matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    let words: Vec<&str> = text
        .split(|c: char| c.is_whitespace() || unsafe_mark(c))
        .filter(|word| !word.is_empty())
        .collect();
    shorten(&words.join(" "), chars, |_| 1)
}

/// Cuts `text` to `limit`, ellipsis included, where each character counts as `size` says.
pub fn shorten(text: &str, limit: usize, size: impl Fn(char) -> usize) -> String {
    if text.chars().map(&size).sum::<usize>() <= limit {
        return text.to_owned();
    }
    let mut used = size('…');
    let kept = text.chars().take_while(|&c| {
        used += size(c);
        used <= limit
    });
    kept.chain(['…']).collect()
}

#[cfg(test)]
mod tests {
    use fairwatch_core::screening::Trigger;

    use super::*;
    use crate::notify::notice::samples::{change, notice};

    #[test]
    fn an_alert_says_who_where_and_why() {
        let raised = notice(Occurrence::AlertRaised(change(
            "a1",
            Level::None,
            Level::Amber,
        )));
        assert_eq!(
            NoticeText::new(&raised).whole(),
            "New amber alert: Vance, Ada\n\
             Section Open, round 4, board 12\n\
             ROI 66.2 over 131 scored moves, where 50 is usual for the rating.\n\
             This is a reason to watch quietly, not proof of anything.\n\
             Alert a1, change 1\n\
             Event: Harbour Open"
        );
    }

    #[test]
    fn a_level_that_does_not_rest_on_roi_names_its_own_signals() {
        let mut alert = change("a1", Level::None, Level::Amber);
        alert.triggers = vec![signals::EVIDENCE, Trigger::new("pace")];
        assert!(
            figures(&alert)
                .to_string()
                .ends_with("on the move-by-move evidence and pace, not on ROI.")
        );
    }

    #[test]
    fn a_place_names_only_what_is_known() {
        let (known, unknown) = (&Some("7".to_owned()), &None);
        let places = [
            [known, unknown, known],
            [unknown, known, known],
            [unknown; 3],
        ];
        assert_eq!(
            places.map(|it| place(it).map_or(String::new(), |it| it.to_string())),
            ["Section 7, board 7", "Round 7, board 7", ""]
        );
    }

    #[test]
    fn a_name_cannot_add_lines_or_run_on() {
        assert_eq!(field("A\r\nCleared:\u{202e} B\u{2028}C"), "A Cleared: B C");
        assert_eq!(field(&"é".repeat(5000)).chars().count(), FIELD_CHARS);
    }

    #[test]
    fn shortening_counts_in_the_protocols_unit() {
        assert_eq!(shorten("ééééé", 10, char::len_utf8), "ééééé");
        assert_eq!(shorten("ééééé", 9, char::len_utf8), "ééé…");
        assert_eq!(shorten("𝒜𝒜𝒜", 5, char::len_utf16), "𝒜𝒜…");
    }
}
