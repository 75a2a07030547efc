//! Finds the names that may be one person's, without a look at everyone who shares a family name.
//!
//! Two names that fit share a whole word, and each other word of the shorter one begins, or is
//! begun by, a word of the longer one. So it is enough to look for the shorter one's rarest.

use std::collections::{BTreeSet, HashMap};

use super::Name;

#[derive(Debug, Clone, Default)]
pub struct NameIndex {
    /// Each name under each whole word, with each of its other words.
    with_every_word: Pairs,
    /// The same with the rarest other word alone.
    with_rarest_word: Pairs,
    counts: HashMap<String, usize>,
}

#[derive(Debug, Clone, Default)]
struct Pairs(HashMap<String, BTreeSet<(String, usize)>>);

impl NameIndex {
    pub fn insert(&mut self, name: &Name, number: usize) {
        for (whole, others) in self.splits(name) {
            self.with_rarest_word.insert(&whole, &others[0], number);
            for other in &others {
                self.with_every_word.insert(&whole, other, number);
            }
            *self.counts.entry(whole).or_default() += 1;
        }
    }

    /// The numbers of all names that fit this one, and of a few more.
    pub fn candidates(&self, name: &Name) -> BTreeSet<usize> {
        let mut found = Vec::new();
        for (whole, others) in self.splits(name) {
            self.with_every_word.find(&whole, &others[0], &mut found);
            for other in &others {
                self.with_rarest_word.find(&whole, other, &mut found);
            }
        }
        BTreeSet::from_iter(found)
    }

    /// Each whole word with the other words, the rarest first. An empty word stands for none.
    fn splits(&self, name: &Name) -> Vec<(String, Vec<String>)> {
        let mut stems: Vec<(String, bool)> = name.stems().collect();
        stems.sort_by_key(|(stem, is_whole)| (!is_whole, self.counts.get(stem).copied()));
        let wholes = stems
            .iter()
            .enumerate()
            .filter(|(_, (_, is_whole))| *is_whole);
        let mut splits: Vec<_> = wholes
            .map(|(at, (whole, _))| {
                let others = stems[..at].iter().chain(&stems[at + 1..]);
                let mut others: Vec<String> = others.map(|(stem, _)| stem.clone()).collect();
                others.resize(others.len().max(1), String::new());
                (whole.clone(), others)
            })
            .collect();
        if splits.is_empty() {
            splits.push((name.key().to_owned(), vec![String::new()]));
        }
        splits
    }
}

impl Pairs {
    fn insert(&mut self, whole: &str, other: &str, number: usize) {
        let names = self.0.entry(whole.to_owned()).or_default();
        names.insert((other.to_owned(), number));
    }

    fn find(&self, whole: &str, other: &str, found: &mut Vec<usize>) {
        let Some(names) = self.0.get(whole) else {
            return;
        };
        let from = |start: &str| names.range((start.to_owned(), 0)..);
        let longer = from(other).take_while(|(word, _)| word.starts_with(other));
        let shorter = other.char_indices().flat_map(|(end, _)| {
            from(&other[..end]).take_while(move |(word, _)| *word == other[..end])
        });
        found.extend(longer.chain(shorter).map(|(_, number)| number));
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::NameMatch;

    #[test]
    fn every_name_that_fits_is_a_candidate() {
        let families = [
            "Müller",
            "Mueller",
            "Muller",
            "Wu",
            "Garcia Lopez",
            "Garcia",
            "Player",
        ];
        let given = [
            "",
            "A",
            "A.",
            "Ad.",
            "Ada",
            "AM",
            "Ada Marie",
            "Marie Ada",
            "A. M.",
            "Adam",
            "Xiao Ming",
            "Xiaoming",
            "Ada Jr.",
            "7",
            "70",
            "Ada 2140",
            "Garcia",
        ];
        let written = families.iter().flat_map(|family| {
            given.iter().flat_map(move |given| {
                [
                    format!("{family}, {given}"),
                    format!("{family},{given}"),
                    format!("{given} {family}"),
                ]
            })
        });
        let names: Vec<Name> = written.map(|name| Name::new(&name)).collect();
        let mut index = NameIndex::default();
        names
            .iter()
            .enumerate()
            .for_each(|(number, name)| index.insert(name, number));
        for name in &names {
            let candidates = index.candidates(name);
            for (number, other) in names.iter().enumerate() {
                let fits = name.compare(other) != NameMatch::Different;
                assert!(!fits || candidates.contains(&number), "{name:?} {other:?}");
            }
        }
    }

    #[test]
    fn sharing_a_family_name_and_a_middle_name_makes_nobody_a_candidate() {
        let name = |number: usize| {
            let letters = [number / 100, number / 10 % 10, number % 10].map(|it| b"bcdfghklmp"[it]);
            Name::new(&format!(
                "Nguyen, Van T{}",
                str::from_utf8(&letters).unwrap()
            ))
        };
        let mut index = NameIndex::default();
        (0..1000).for_each(|number| index.insert(&name(number), number));
        assert!(index.candidates(&name(567)).len() <= 2);
    }
}
