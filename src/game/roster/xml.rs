//! Lists in XML: FIDE's, with an element for each field, and Swiss-Manager's, with attributes.

use std::io::{self, BufRead, Read};

use quick_xml::escape::resolve_predefined_entity;
use quick_xml::events::{BytesStart, Event};
use quick_xml::{Reader, XmlVersion};

use super::columns::Column;
use super::file::Fault;
use super::row::{Collector, Row};
use crate::game::Speed;

/// Bounds the memory that one player, or the text between two, can take.
const MAX_PLAYER_BYTES: u64 = 64 << 10;

pub(super) fn read(input: impl BufRead, speed: Speed, list: &mut Collector) -> Result<(), Fault> {
    let mut reader = Reader::from_reader(LineCounter { input, line: 1 }.take(MAX_PLAYER_BYTES));
    let mut players = Players::new(speed);
    let mut buffer = Vec::new();
    loop {
        buffer.clear();
        let event = reader.read_event_into(&mut buffer);
        let line = reader.get_ref().get_ref().line;
        if reader.get_ref().limit() == 0 {
            return Err(Fault::Line(
                line,
                format!("no player within {} kB", MAX_PLAYER_BYTES >> 10),
            ));
        }
        let event = event.map_err(|error| Fault::Line(line, error.to_string()))?;
        if event == Event::Eof {
            return match players.depth {
                0 => Ok(()),
                _ => Err(Fault::Line(
                    line,
                    "the file is cut short; download or export it again".to_owned(),
                )),
            };
        }
        if players
            .handle(&event)
            .map_err(|cause| Fault::Line(line, cause))?
        {
            players.hand_over(line, list)?;
            reader.get_mut().set_limit(MAX_PLAYER_BYTES);
        }
    }
}

/// The root is at depth 0, its players at 1, and their fields at 2.
struct Players {
    speed: Speed,
    is_fide: bool,
    depth: usize,
    row: Row,
    text: String,
}

impl Players {
    fn new(speed: Speed) -> Self {
        Self {
            speed,
            is_fide: false,
            depth: 0,
            row: Row::default(),
            text: String::new(),
        }
    }

    /// Says whether the event completes a player.
    fn handle(&mut self, event: &Event<'_>) -> Result<bool, String> {
        match event {
            Event::Start(element) => {
                self.open(element)?;
                self.depth += 1;
            }
            Event::Empty(element) => {
                self.open(element)?;
                return Ok(self.depth == 1);
            }
            Event::End(element) => {
                self.depth = self.depth.saturating_sub(1);
                if let Some(column) = self
                    .column(element.local_name().as_ref())
                    .filter(|_| self.depth == 2)
                {
                    self.row.set(column, &self.text);
                }
                return Ok(self.depth == 1);
            }
            Event::Text(text) => self.text.push_str(text),
            Event::CData(text) => self.text.push_str(text),
            Event::GeneralRef(entity) => match entity.resolve_char_ref() {
                Ok(Some(c)) => self.text.push(c),
                _ => self
                    .text
                    .push_str(resolve_predefined_entity(entity).unwrap_or(" ")),
            },
            _ => {}
        }
        Ok(false)
    }

    fn open(&mut self, element: &BytesStart<'_>) -> Result<(), String> {
        self.text.clear();
        match self.depth {
            0 => match element.local_name().as_ref().to_ascii_lowercase().as_str() {
                "playerslist" => self.is_fide = true,
                "players" => {}
                _ => return Err("this is a web page, or XML other than FIDE's <playerslist> and Swiss-Manager's <Players>; export the list as XLSX or CSV".to_owned()),
            },
            1 => self.read_attributes(element).map_err(|error| error.to_string())?,
            2..=8 => {}
            _ => return Err("the elements are nested more deeply than in any player list".to_owned()),
        }
        Ok(())
    }

    fn read_attributes(&mut self, element: &BytesStart<'_>) -> quick_xml::Result<()> {
        for attribute in element.attributes() {
            let attribute = attribute?;
            if let Some(column) = self.column(attribute.key.local_name().as_ref()) {
                self.row.set(
                    column,
                    &attribute.normalized_value(XmlVersion::Implicit1_0)?,
                );
            }
        }
        Ok(())
    }

    /// FIDE's names are matched directly: there are forty million of them in its list.
    fn column(&self, name: &str) -> Option<Column> {
        match name {
            _ if !self.is_fide => Column::headed(name).filter(|&column| column != Column::National),
            "fideid" => Some(Column::FideId),
            "name" => Some(Column::Name),
            "title" => Some(Column::Title),
            "rating" => Some(Column::of_speed(self.speed)),
            "rapid_rating" => Some(Column::Rapid),
            "blitz_rating" => Some(Column::Blitz),
            "birthday" => Some(Column::Birth),
            _ => None,
        }
    }

    fn hand_over(&mut self, line: usize, list: &mut Collector) -> Result<(), Fault> {
        match self.row.get(Column::FideId).parse() {
            _ if !self.is_fide => list.add(line, &self.row)?,
            Ok(id) if list.wants(id, self.row.get(Column::Name)) => list.add(line, &self.row)?,
            Ok(_) => {}
            Err(_) => list.warn(line, "a player without a FIDE id is left out"),
        }
        self.row.clear();
        self.text.clear();
        Ok(())
    }
}

struct LineCounter<R> {
    input: R,
    line: usize,
}

impl<R: BufRead> Read for LineCounter<R> {
    fn read(&mut self, into: &mut [u8]) -> io::Result<usize> {
        let length = self.fill_buf()?.read(into)?;
        self.consume(length);
        Ok(length)
    }
}

impl<R: BufRead> BufRead for LineCounter<R> {
    fn fill_buf(&mut self) -> io::Result<&[u8]> {
        self.input.fill_buf()
    }

    fn consume(&mut self, length: usize) {
        let buffered = if length > 0 {
            self.input.fill_buf().unwrap_or_default()
        } else {
            &[]
        };
        self.line += buffered
            .iter()
            .take(length)
            .filter(|&&byte| byte == b'\n')
            .count();
        self.input.consume(length);
    }
}
