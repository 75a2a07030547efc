//! Columns with an unknown heading, whose cells may show that they matter.

use super::columns::Column;
use super::row::parse_year;
use crate::game::tags::{parse_rating, parse_whole};
use crate::game::text::excerpt;

const LOWEST_FIDE_ID: u32 = 100_000;

#[derive(Debug, Default)]
pub(super) struct Unread {
    heading: String,
    filled: usize,
    ratings: usize,
    ids: usize,
    births: usize,
}

impl Unread {
    pub fn new(heading: &str) -> Self {
        Self {
            heading: excerpt(heading),
            ..Self::default()
        }
    }

    pub fn add(&mut self, cell: &str) {
        if !cell.contains(|c| matches!(c, '1'..='9')) && !cell.contains(char::is_alphabetic) {
            return;
        }
        let is_id = parse_whole(cell).is_some_and(|number| number >= LOWEST_FIDE_ID);
        let is_year = parse_year(cell).is_some_and(|year| cell.contains(&year.to_string()));
        self.filled += 1;
        self.ratings += usize::from(parse_rating(cell).is_some_and(|rating| rating >= 800));
        self.ids += usize::from(is_id);
        self.births += usize::from(is_year && cell.len() <= "2011-05-23".len());
    }

    /// Ids and dates come in other kinds too, so they count only where `read` has none.
    pub fn warning(&self, read: &[Option<Column>]) -> Option<String> {
        let is_most = |count: usize| count > 0 && count * 5 >= self.filled * 4;
        let lacks = |column| !read.contains(&Some(column));
        let (what, heading) = if is_most(self.births) && lacks(Column::Birth) {
            let what = ["birth dates", "birth years or ratings"];
            (what[usize::from(is_most(self.ratings))], "Born")
        } else if is_most(self.ratings) {
            ("ratings", "FIDE rating")
        } else if is_most(self.ids) && lacks(Column::FideId) && lacks(Column::Fide) {
            ("FIDE ids", "FIDE ID")
        } else {
            return None;
        };
        Some(format!(
            "the column \"{}\" is not read, though it looks like {what}; to have it read, give it a heading such as \"{heading}\"",
            self.heading
        ))
    }
}
