//! What a case file's figures take for granted, so that a reader can check it.

use std::collections::{BTreeMap, BTreeSet};

use super::findings::by_event;
use super::inputs::Inputs;
use super::scoring::ScoredGame;
use fairwatch_chess::Speed;
use fairwatch_words::{Message, message};

pub fn assumptions(inputs: &Inputs, games: &[ScoredGame<'_>]) -> Vec<Message> {
    let scored: Vec<&ScoredGame> = games.iter().filter(|it| !it.moves().is_empty()).collect();
    let is_built_in = inputs.has_built_in_model();
    let events = by_event(inputs, games);
    let all = [
        ages(&scored),
        time_controls(&scored),
        choice(inputs),
        field(&scored),
        events.iter().map(|it| rounds(it)).collect(),
        vec![
            message!(
                "paper-assumed-model",
                model = inputs.case.model_id,
                is_built_in
            ),
            message!("paper-assumed-no-known-cheat"),
        ],
    ];
    all.concat()
}

fn ages(games: &[&ScoredGame<'_>]) -> Vec<Message> {
    let known: BTreeSet<u8> = games.iter().filter_map(|it| it.input.age).collect();
    let span = known
        .first()
        .zip(known.last())
        .map(|(least, most)| message!("paper-assumed-age", least, most, is_one = least == most));
    let without = games.iter().filter(|it| it.input.age.is_none()).count();
    let unknown = (without > 0).then(|| {
        message!(
            "paper-assumed-no-age",
            games = without,
            is_all = known.is_empty()
        )
    });
    span.into_iter().chain(unknown).collect()
}

fn time_controls(games: &[&ScoredGame<'_>]) -> Vec<Message> {
    let mut by_pace: BTreeMap<Option<u32>, usize> = BTreeMap::new();
    (games.iter()).for_each(|it| *by_pace.entry(it.input.pace).or_default() += 1);
    let worded = by_pace.into_iter().map(|(pace, games)| match pace {
        Some(pace) => {
            let (speed, minutes) = (Speed::of_pace(pace), pace.div_ceil(60));
            message!("paper-assumed-pace", games, speed, minutes)
        }
        None => message!("paper-assumed-no-pace", games),
    });
    worded.collect()
}

fn field(games: &[&ScoredGame<'_>]) -> Vec<Message> {
    let lacks_field = games.iter().all(|it| it.input.field_shift.known == 0.0);
    Vec::from_iter(lacks_field.then(|| message!("paper-assumed-no-field")))
}

fn choice(inputs: &Inputs) -> Vec<Message> {
    let case = &inputs.case;
    match case.chosen.as_deref().map(str::trim) {
        Some(said) => {
            let said = Some(said).filter(|it| !it.is_empty());
            vec![
                message!("paper-assumed-chosen", said),
                message!("paper-assumed-chosen-limit"),
            ]
        }
        None if case.is_season => vec![message!("paper-assumed-archive")],
        None => vec![message!(
            "paper-assumed-whole-event",
            round = case.through_round
        )],
    }
}

fn rounds(games: &[&ScoredGame<'_>]) -> Message {
    let event = &games[0].input.event;
    let counted = games.iter().filter(|it| it.input.omitted.is_none());
    let played: Option<BTreeSet<u32>> = counted.map(|it| it.game.round_number()).collect();
    let last = games.iter().filter_map(|it| it.input.last_round).max();
    let (Some(played), Some(last)) = (played, last) else {
        return message!("paper-assumed-no-rounds", event);
    };
    let missing = gaps(&played, last)
        .into_iter()
        .map(|(from, to)| match from == to {
            true => Message::verbatim(from.to_string()),
            false => message!("paper-assumed-round-range", from, to),
        });
    let missing: Vec<Message> = missing.collect();
    let count = last.saturating_sub(played.range(1..=last).count() as u32);
    message!("paper-assumed-rounds", event, last, count, missing)
}

/// The runs of numbers from 1 to `last` that are absent, each with its first and its last.
fn gaps(present: &BTreeSet<u32>, last: u32) -> Vec<(u32, u32)> {
    let (mut runs, mut from) = (Vec::new(), 1);
    for next in present
        .range(1..=last)
        .copied()
        .chain([last.saturating_add(1)])
    {
        runs.extend((from < next).then(|| (from, next - 1)));
        from = next.saturating_add(1);
    }
    runs
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn missing_rounds_are_found_at_both_ends_and_between() {
        assert_eq!(gaps(&[2, 3, 7].into(), 9), [(1, 1), (4, 6), (8, 9)]);
        assert_eq!(gaps(&[0, 1, 2, 5].into(), 2), []);
        assert_eq!(gaps(&[].into(), 3), [(1, 3)]);
    }
}
