//! Many short byte strings that are never removed, packed end to end. Past a certain size the
//! older ones move to a temporary file: once their moves are scored, they are seldom read again.

use std::borrow::Cow;
use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::sync::{Arc, Mutex, PoisonError};

const BLOCK_BYTES: usize = 64 * 1024;
/// 16 MB, or some 55,000 positions: a whole round of the largest events.
const BLOCKS_IN_MEMORY: usize = 256;

#[derive(Debug, Clone, Default)]
pub(super) struct Shelf {
    blocks: Vec<Block>,
    /// Only ever appended to, so clones can share it.
    file: Option<Arc<Mutex<File>>>,
}

#[derive(Debug, Clone)]
enum Block {
    InMemory(Vec<u8>),
    InFile(Arc<Mutex<File>>, u64),
}

#[derive(Debug, Clone, Copy)]
pub(super) struct Place {
    block: u32,
    start: u32,
    length: u32,
}

impl Shelf {
    pub fn add(&mut self, bytes: &[u8]) -> Place {
        let block = self.blocks.len().saturating_sub(1) as u32;
        if let Some(Block::InMemory(last)) = self.blocks.last_mut()
            && last.len() + bytes.len() <= last.capacity()
        {
            let (start, length) = (last.len() as u32, bytes.len() as u32);
            last.extend_from_slice(bytes);
            return Place {
                block,
                start,
                length,
            };
        }
        if let Some(old) = self.blocks.len().checked_sub(BLOCKS_IN_MEMORY) {
            // Where no file can be written, the block simply stays.
            let _ = self.move_to_file(old);
        }
        let room = Vec::with_capacity(BLOCK_BYTES.max(bytes.len()));
        self.blocks.push(Block::InMemory(room));
        self.add(bytes)
    }

    /// # Panics
    /// If the disk does not give back what it took. A restart loads it all from the store again.
    pub fn get(&self, place: Place) -> Cow<'_, [u8]> {
        let (start, length) = (place.start as usize, place.length as usize);
        match &self.blocks[place.block as usize] {
            Block::InMemory(bytes) => bytes[start..][..length].into(),
            Block::InFile(file, offset) => {
                let mut bytes = vec![0; length];
                let mut file = file.lock().unwrap_or_else(PoisonError::into_inner);
                file.seek(SeekFrom::Start(offset + start as u64))
                    .and_then(|_| file.read_exact(&mut bytes))
                    .expect("the temporary file of analysis can be read");
                bytes.into()
            }
        }
    }

    fn move_to_file(&mut self, block: usize) -> io::Result<()> {
        let Block::InMemory(bytes) = &self.blocks[block] else {
            return Ok(());
        };
        let shared = match &self.file {
            Some(file) => file,
            None => self.file.insert(Arc::new(tempfile::tempfile()?.into())),
        };
        let mut file = shared.lock().unwrap_or_else(PoisonError::into_inner);
        let offset = file.seek(SeekFrom::End(0))?;
        file.write_all(bytes)?;
        self.blocks[block] = Block::InFile(shared.clone(), offset);
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn strings_come_back_whole_from_memory_and_from_the_file_of_a_shelf_and_its_clone() {
        let string = |number: usize| vec![number as u8; number * 37 % (BLOCK_BYTES + 999)];
        let fill = |shelf: &mut Shelf, numbers: std::ops::Range<usize>| -> Vec<_> {
            numbers.map(|n| (n, shelf.add(&string(n)))).collect()
        };
        let mut shelf = Shelf::default();
        let common = fill(&mut shelf, 0..1_800);
        assert!(matches!(shelf.blocks[0], Block::InFile(..)));
        let mut clone = shelf.clone();
        let own = [
            fill(&mut shelf, 1_800..2_400),
            fill(&mut clone, 3_000..3_600),
        ];
        for (shelf, own) in [shelf, clone].iter().zip(own) {
            for &(number, place) in common.iter().chain(&own) {
                assert!(*shelf.get(place) == string(number), "string {number}");
            }
        }
    }
}
