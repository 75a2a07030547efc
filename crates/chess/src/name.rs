//! Whether two spellings can be one person.

use std::collections::BTreeSet;

use super::limits::MAX_NAME_CHARS;

/// Titles that some feeds put into the name. They count as such only in capitals.
const CHESS_TITLES: [&str; 13] = [
    "GM", "IM", "FM", "CM", "NM", "WGM", "WIM", "WFM", "WCM", "AGM", "AIM", "AFM", "ACM",
];
/// Later words are ignored, which bounds the cost of a comparison.
const MAX_WORDS: usize = 16;
const HONORIFICS: [&str; 2] = ["dr", "prof"];
/// Words that tell a parent from a child.
const GENERATIONS: [&str; 6] = ["jr", "sr", "jnr", "snr", "ii", "iii"];
/// The widths at which pairing programs and TRF cut a name.
const FIELD_WIDTHS: [usize; 7] = [24, 25, 30, 31, 32, 33, 40];
/// Family names of up to this length often go with a whole given name of two letters: Zhang, Yu.
const SHORT_FAMILY_NAME: usize = 5;
/// Letters in which the transcriptions of one name commonly differ, each with one to stand for all.
#[rustfmt::skip]
const TRANSCRIPTIONS: [(&str, &str); 12] = [
    ("y", "i"), ("j", "i"), ("ie", "e"), ("w", "v"), ("ff", "v"), ("ph", "f"), ("x", "ks"),
    ("tsch", "ch"), ("sch", "sh"), ("kh", "h"), ("ou", "u"), ("ck", "k"),
];

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum NameMatch {
    Different,
    /// One could be short for the other: an initial, a missing middle name, `Muller` for
    /// `Mueller`. That identifies a player only if nobody else is compatible too.
    Compatible,
    /// Equal but for case, accents, punctuation, titles and the order of the words.
    Same,
}

/// A name, folded for comparison.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Name {
    words: Vec<Word>,
    key: String,
    /// The key with all that was written, a board number or rating too.
    written_key: String,
    /// A rating or a year of birth, which may be all that tells two namesakes apart.
    number: Option<u16>,
    /// The key's numbers and generations, which are there to tell people apart.
    marks: Vec<String>,
    has_comma: bool,
}

#[derive(Debug, Clone, PartialEq, Eq)]
struct Word {
    /// `muller`, for Müller.
    plain: String,
    /// `mueller`, for Müller.
    spelled_out: String,
    is_initial: bool,
    /// It may be the start of a word that has at least so many more letters.
    lacks: Option<usize>,
    before_comma: bool,
}

/// A key that ignores case, accents, punctuation, titles and the order of the words. Equal keys
/// are the same name, but [`Name::compare`] knows more spellings than any one key can.
pub fn fold_name(name: &str) -> String {
    key_of(&words_of(within_limit(name)))
}

fn within_limit(name: &str) -> &str {
    let end = name.char_indices().nth(MAX_NAME_CHARS);
    end.map_or(name, |(at, _)| &name[..at])
}

fn words_of(name: &str) -> Vec<Word> {
    let (family, given) = name.split_once(',').unwrap_or(("", name));
    let mut words = Vec::new();
    add_words(&mut words, family, true);
    add_words(&mut words, given, false);
    words.truncate(MAX_WORDS);
    words
}

impl Name {
    pub fn new(name: &str) -> Self {
        let name = within_limit(name);
        let mut words = words_of(name);
        let written_key = key_of(&words);
        let number = take_numbers(&mut words);
        mark_shortened(&mut words, name);
        let key = key_of(&words);
        let is_mark = |word: &&str| GENERATIONS.contains(word) || has_digit(word);
        Self {
            marks: key.split(' ').filter(is_mark).map(str::to_owned).collect(),
            key,
            written_key,
            number,
            has_comma: words.iter().any(|word| word.before_comma),
            words,
        }
    }

    /// As [`fold_name`], but without a board number or rating.
    pub fn key(&self) -> &str {
        &self.key
    }

    /// Players' ids are made from this, so it must not change when more forms of names are understood.
    pub fn written_key(&self) -> &str {
        &self.written_key
    }

    /// Whether both have the same words in the same order: `Shen, Luo` is not `Luo, Shen`.
    pub fn has_order_of(&self, other: &Self) -> bool {
        let pairs = || self.words.iter().zip(&other.words);
        (self.words.len(), self.number) == (other.words.len(), other.number)
            && pairs().all(|(a, b)| a.equals(b) && a.before_comma == b.before_comma)
    }

    /// Whether this could be another transcription of the same name: `Yevtushok` for `Evtusok`.
    pub fn resembles(&self, other: &Self) -> bool {
        let (ours, theirs) = (self.letter_pairs(), other.letter_pairs());
        let shared = ours.intersection(&theirs).count();
        // Characters that stand for words cannot be compared with letters.
        self.key.is_ascii() != other.key.is_ascii() || shared * 4 >= ours.len().min(theirs.len())
    }

    /// The more of these two names share, the likelier is one a misspelling of the other.
    pub fn letter_pairs(&self) -> BTreeSet<[u8; 2]> {
        let words = self.words.iter().map(|word| word.plain.as_bytes());
        let pairs = words.flat_map(|word| word.windows(2));
        pairs.map(|pair| [pair[0], pair[1]]).collect()
    }

    /// Its whole words, folded.
    pub fn words(&self) -> impl Iterator<Item = &str> {
        let whole = self.words.iter().filter(|word| !word.is_initial);
        whole.map(|word| word.plain.as_str())
    }

    /// Each word that may be the family name, with the initial of a given name. A name and its
    /// shortened form have one in common.
    pub fn short_forms(&self) -> Vec<String> {
        let mut forms = Vec::new();
        for (at, word) in self.words.iter().enumerate() {
            if !word.is_initial && (word.before_comma || !self.has_comma) {
                let mut others = self.words.iter().enumerate();
                let given = others.find(|(place, it)| *place != at && !it.before_comma);
                let initial = given.and_then(|it| it.1.plain.chars().next());
                forms.push(format!(
                    "{} {}",
                    loosen(&word.plain),
                    initial.unwrap_or('.')
                ));
            }
        }
        forms
    }

    /// Keys that it shares with a name in which one long word is transcribed otherwise, or differs
    /// in a letter: `Sargsyan` and `Sargsian`, `Yegorov` and `Egorov`.
    pub fn near_keys(&self) -> BTreeSet<String> {
        let plain = |word: &str| {
            let mut letters: Vec<char> = (TRANSCRIPTIONS.iter())
                .fold(loosen(word), |word, (from, to)| word.replace(from, to))
                .chars()
                .collect();
            letters.dedup();
            letters
        };
        let words: Vec<Vec<char>> = self.key.split(' ').map(plain).collect();
        let key = |changed: usize, left_out: usize| {
            let spelled = words.iter().enumerate().map(|(at, letters)| {
                let kept = (0..letters.len()).filter(|&it| (at, it) != (changed, left_out));
                kept.map(|it| letters[it]).collect::<String>()
            });
            Vec::from_iter(spelled.collect::<BTreeSet<_>>()).join(" ")
        };
        let is_long =
            |it: &Vec<char>| it.len() > SHORT_FAMILY_NAME && !it.iter().any(char::is_ascii_digit);
        let long = words.iter().enumerate().filter(|it| is_long(it.1));
        let places = long.flat_map(|(at, letters)| (0..letters.len()).map(move |it| (at, it)));
        let keys = places.chain([(words.len(), 0)]).map(|(at, it)| key(at, it));
        keys.collect()
    }

    /// Equal only for names that compare alike with every other.
    pub(super) fn signature(&self) -> String {
        let word = |word: &Word| {
            let mark = if word.before_comma {
                ","
            } else if word.is_initial {
                "."
            } else if word.lacks.is_some() {
                "-"
            } else {
                " "
            };
            format!("{}/{}{mark}", word.plain, word.spelled_out)
        };
        let number = self.number.map(|number| number.to_string());
        self.words.iter().map(word).chain(number).collect()
    }

    /// Keys for an index: two names that are not `Different` have one in common.
    pub(super) fn anchors(&self) -> Vec<String> {
        let whole = self
            .words
            .iter()
            .filter(|word| !word.is_initial || word.plain.len() > 1);
        // With its numbers in every key, `Player 7` is not compared with each other player.
        let numbers: String = self
            .key
            .split(' ')
            .filter(|word| has_digit(word))
            .map(loosen)
            .collect();
        let mut anchors: Vec<String> = whole.map(|word| loosen(&word.plain) + &numbers).collect();
        if anchors.is_empty() {
            anchors.push(self.key.clone());
        }
        anchors.sort_unstable();
        anchors.dedup();
        anchors
    }

    /// Each word in a form that fitting words share or begin with, and whether it is a whole one.
    pub(super) fn stems(&self) -> impl Iterator<Item = (String, bool)> {
        self.words.iter().map(|word| {
            // Numbers are never short for longer ones.
            let end = if has_digit(&word.plain) { "#" } else { "" };
            (
                loosen(&word.plain) + end,
                !word.is_initial || word.plain.len() > 1,
            )
        })
    }

    pub fn compare(&self, other: &Self) -> NameMatch {
        match (self.number, other.number) {
            (ours, theirs) if ours == theirs => self.compare_words(other),
            (Some(_), Some(_)) => NameMatch::Different,
            _ => self.compare_words(other).min(NameMatch::Compatible),
        }
    }

    /// Whether [`Self::compare`] gives [`NameMatch::Same`]. It is quicker to say no.
    pub fn is_same(&self, other: &Self) -> bool {
        self.number == other.number && self.compare_words(other) == NameMatch::Same
    }

    fn compare_words(&self, other: &Self) -> NameMatch {
        if self.words.is_empty() || other.words.is_empty() {
            NameMatch::Different
        } else if self.key == other.key
            || self.has_words_of(other)
            || other.has_words_of(self)
            || self.joins_words_of(other)
        {
            NameMatch::Same
        } else if self.marks == other.marks && (self.shortens(other) || other.shortens(self)) {
            NameMatch::Compatible
        } else {
            NameMatch::Different
        }
    }

    fn has_words_of(&self, other: &Self) -> bool {
        if self.words.len() != other.words.len() {
            return false;
        }
        let mut free: Vec<&Word> = other.words.iter().collect();
        (self.words.iter()).all(|word| take(&mut free, |w| word.equals(w)).is_some())
    }

    /// `Wu, Xiaoming` and `Wu Xiao Ming`.
    fn joins_words_of(&self, other: &Self) -> bool {
        let rest = |name: &Self, shared: &Word| -> String {
            let others = name.words.iter().filter(|word| word.plain != shared.plain);
            others.map(|word| word.plain.as_str()).collect()
        };
        let is_shared = |word: &&Word| {
            word.plain.len() > 1 && other.words.iter().any(|o| o.plain == word.plain)
        };
        let joins = |shared: &Word| {
            let joined = rest(self, shared);
            !joined.is_empty() && joined == rest(other, shared)
        };
        self.words.len() != other.words.len()
            && self.marks == other.marks
            && self.words.iter().filter(is_shared).any(joins)
    }

    /// Whether each of our words stands for a word of `longer`, and a family name is among them.
    fn shortens(&self, longer: &Self) -> bool {
        let mut free: Vec<&Word> = longer.words.iter().collect();
        let mut left_over = Vec::new();
        let (mut whole, mut family) = (0, false);
        for word in &self.words {
            match take(&mut free, |w| {
                !word.is_initial && !w.is_initial && word.resembles(w)
            }) {
                Some(found) => {
                    whole += 1;
                    family |= (word.before_comma || !self.has_comma)
                        && (found.before_comma || !longer.has_comma);
                }
                None => left_over.push(word),
            }
        }
        // With a comma in only one of the names, the other may be in either order.
        let anchored = family
            || (whole > 0
                && self.words.len() == longer.words.len()
                && self.has_comma != longer.has_comma);
        let abbreviated =
            |word: &Word| take(&mut free, |w| word.begins(w) || w.begins(word)).is_some();
        anchored && left_over.into_iter().all(abbreviated)
    }
}

impl Word {
    fn equals(&self, other: &Self) -> bool {
        self.plain == other.plain || self.spelled_out == other.spelled_out
    }

    /// Short words are left alone: Yu and Yue are two names.
    fn resembles(&self, other: &Self) -> bool {
        self.equals(other)
            || (self.plain.len().min(other.plain.len()) > 3
                && loosen(&self.plain) == loosen(&other.plain))
    }

    fn begins(&self, other: &Self) -> bool {
        let is_longer = |lacks| other.plain.len() >= self.plain.len() + lacks;
        (self.is_initial || self.lacks.is_some_and(is_longer))
            && other.plain.starts_with(&self.plain)
    }
}

fn key_of(words: &[Word]) -> String {
    let mut sorted: Vec<&str> = words.iter().map(|word| word.plain.as_str()).collect();
    sorted.sort_unstable();
    sorted.join(" ")
}

/// Takes off the board number and the rating of `3 Vance, Ada (2140)`, and gives the latter. With a
/// single word, a number is part of the name: `Player 1400`.
fn take_numbers(words: &mut Vec<Word>) -> Option<u16> {
    let number = |word: &Word| word.plain.parse::<u16>().ok();
    if words.iter().filter(|word| !has_digit(&word.plain)).count() < 2 {
        return None;
    }
    let is_board = |word: &&Word| number(word).is_some_and(|number| number < 1000);
    words.drain(..words.iter().take_while(is_board).count());
    let is_rating = |word: &Word| number(word).is_some_and(|it| (1000..3000).contains(&it));
    let at = words.iter().position(is_rating)?;
    number(&words.remove(at))
}

/// Notes a last word that a column's width may have cut, and a given name that is short without a dot.
fn mark_shortened(words: &mut Vec<Word>, name: &str) {
    let Some(last) = words.last_mut().filter(|it| !has_digit(&it.plain)) else {
        return;
    };
    let fills_field = [name.len(), name.chars().count()].map(|it| FIELD_WIDTHS.contains(&it));
    if fills_field.contains(&true) {
        last.lacks = Some(1);
    }
    let Some((family, given)) = name.split_once(',') else {
        return;
    };
    let letters = given.trim();
    if !(2..=3).contains(&letters.chars().count()) || !letters.chars().all(char::is_alphabetic) {
        return;
    }
    if letters.chars().all(char::is_uppercase) && family.contains(char::is_lowercase) {
        words.pop();
        for letter in letters.chars() {
            add_words(words, &letter.to_string(), false);
        }
    } else if !given.starts_with(' ') {
        // As databases print them: `Vance,Ad`.
        last.lacks = Some(1);
    } else if family.chars().count() > SHORT_FAMILY_NAME {
        last.lacks = Some(2);
    }
}

fn has_digit(word: &str) -> bool {
    word.contains(|c: char| c.is_ascii_digit())
}

fn take<'a>(free: &mut Vec<&'a Word>, fits: impl Fn(&Word) -> bool) -> Option<&'a Word> {
    let index = free.iter().position(|word| fits(word))?;
    Some(free.remove(index))
}

fn loosen(word: &str) -> String {
    let mut loose = String::with_capacity(word.len());
    loosen_into(&mut loose, word);
    loose
}

/// Drops the second letter of `ae`, `oe`, `ue` and `aa`, which may stand for an accent.
pub(super) fn loosen_into(loose: &mut String, word: &str) {
    loose.clear();
    for c in word.chars().map(|c| c.to_ascii_lowercase()) {
        let is_accent = match c {
            'e' => loose.ends_with(['a', 'o', 'u']),
            _ => c == 'a' && loose.ends_with('a'),
        };
        if !is_accent {
            loose.push(c);
        }
    }
}

fn add_words(words: &mut Vec<Word>, text: &str, before_comma: bool) {
    let in_word = |c: char| {
        c.is_alphanumeric()
            || matches!(c, '\'' | '’' | '`' | '´' | '\u{ad}' | '\u{300}'..='\u{36f}')
    };
    let pieces = text.split_inclusive(|c| !in_word(c));
    let has_lower_case = text.contains(char::is_lowercase);
    for piece in pieces {
        let written = piece.trim_end_matches(|c| !in_word(c));
        let (plain, spelled_out) = spellings(written);
        // In `IM Sung` and `Im, Sung` alike, a word that ends at the comma is a name.
        let leads = words.is_empty() && piece.ends_with(' ') && has_lower_case;
        let is_title =
            (leads && CHESS_TITLES.contains(&written)) || HONORIFICS.contains(&plain.as_str());
        if plain.is_empty() || is_title {
            continue;
        }
        let is_initial = match plain.len() {
            1 => written.chars().all(|c| c.is_alphabetic() && c < '\u{2e80}'),
            2 | 3 => {
                piece.ends_with('.') && !before_comma && !GENERATIONS.contains(&plain.as_str())
            }
            _ => false,
        };
        words.push(Word {
            plain,
            spelled_out,
            is_initial,
            lacks: None,
            before_comma,
        });
    }
}

/// A word in lower-case ASCII, with its accents dropped and with them spelled out.
fn spellings(word: &str) -> (String, String) {
    if word.bytes().all(|byte| byte.is_ascii_alphanumeric()) {
        return (word.to_ascii_lowercase(), word.to_ascii_lowercase());
    }
    let (mut plain, mut spelled_out) = (String::new(), String::new());
    for c in word.chars().flat_map(char::to_lowercase) {
        let start = plain.len();
        match c {
            'a'..='z' | '0'..='9' => plain.push(c),
            '\u{300}'..='\u{36f}' => {}
            // Many characters share a sound, and they are different names.
            '\u{2e80}'.. if c.is_alphanumeric() && c < '\u{fb00}' => plain.push(c),
            _ => {
                let latin = deunicode::deunicode_char(c).unwrap_or_default().chars();
                plain.extend(
                    latin
                        .filter(char::is_ascii_alphanumeric)
                        .map(|c| c.to_ascii_lowercase()),
                );
            }
        }
        spelled_out += &plain[start..];
        match c {
            'ä' | 'ö' | 'ü' | 'ø' | '\u{308}' => spelled_out.push('e'),
            'å' | '\u{30a}' => spelled_out.push('a'),
            _ => {}
        }
    }
    (plain, spelled_out)
}
