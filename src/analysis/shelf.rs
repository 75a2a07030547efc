//! Many short lists that are never removed, packed end to end. An Olympiad has a million of them,
//! and an allocation for each would cost a quarter more memory.

/// Items in a block. Blocks never grow, so adding to a large shelf copies nothing.
const BLOCK: usize = 8_192;

#[derive(Debug, Clone)]
pub(super) struct Shelf<T>(Vec<Vec<T>>);

#[derive(Debug, Clone, Copy)]
pub(super) struct Place {
    block: u32,
    start: u16,
    length: u16,
}

impl<T> Default for Shelf<T> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<T: Copy> Shelf<T> {
    /// A list longer than a block is cut to one.
    pub fn add(&mut self, list: &[T]) -> Place {
        let list = &list[..list.len().min(BLOCK)];
        if (self.0.last()).is_none_or(|last| last.len() + list.len() > BLOCK) {
            self.0.push(Vec::with_capacity(BLOCK));
        }
        let block = self.0.len() - 1;
        let start = self.0[block].len();
        self.0[block].extend_from_slice(list);
        Place {
            block: block as u32,
            start: start as u16,
            length: list.len() as u16,
        }
    }

    pub fn get(&self, place: Place) -> &[T] {
        &self.0[place.block as usize][place.start.into()..][..place.length.into()]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn lists_come_back_whole_from_either_side_of_a_block() {
        let mut shelf = Shelf::default();
        let lists: Vec<Vec<usize>> = (0..300).map(|length| vec![length; length % 219]).collect();
        let places: Vec<Place> = lists.iter().map(|list| shelf.add(list)).collect();
        assert!(shelf.0.len() > 1);
        for (list, place) in lists.iter().zip(places) {
            assert_eq!(shelf.get(place), list);
        }
    }
}
