//! Matching players: against lists of two sizes of FIDE's, and where all share a family name.

use std::fmt::Write as _;
use std::fs::File;
use std::io::{BufRead, BufReader, BufWriter, Write};
use std::path::Path;

use crate::measure::{time_and_memory, timed};

const ENTRANTS: usize = 2_000;
const FIDE_PLAYERS: usize = 1_900_000;
const SYLLABLES: [&str; 20] = [
    "ba", "cho", "di", "fe", "gu", "ha", "ji", "ko", "lu", "me", "no", "pa", "qui", "ro", "si",
    "tu", "ve", "wa", "yo", "zi",
];

pub fn run() {
    let folder = tempfile::tempdir().unwrap();
    let [games, list] = ["games.pgn", "players_list.txt"].map(|name| folder.path().join(name));
    // Sixty players to a family name, and two hundred to a given one.
    let name = |player: usize| format!("{}, {}", word(player % 31_013, 4), word(player % 7_993, 3));
    let mut file = BufWriter::new(File::create(&list).unwrap());
    writeln!(
        file,
        "{:15}{:61}{:90}",
        "ID Number", "Name", "Fed Sex SRtng B-day Flag"
    )
    .unwrap();
    for player in 0..FIDE_PLAYERS {
        writeln!(
            file,
            "{:<15}{:61}{:90}",
            100_000 + player,
            name(player),
            "NOR M   1800  2001"
        )
        .unwrap();
    }
    drop(file);
    write_pairings(&games, (0..ENTRANTS).map(|player| name(player * 937)));
    let lines = timed(|| assert!(BufReader::new(File::open(&list).unwrap()).lines().count() > 0));
    let cost = screen(&games, &list, ENTRANTS);
    println!(
        "{ENTRANTS} players by name in a FIDE list of {FIDE_PLAYERS}: {cost}; reading its lines takes {lines:.1?}"
    );

    for players in [ENTRANTS, 2 * ENTRANTS, 4 * ENTRANTS] {
        let costs = [true, false].map(|is_shared| {
            let family = |player| word(if is_shared { 0 } else { player }, 4);
            let names =
                || (0..players).map(|player| format!("{}, {}", family(player), word(player, 3)));
            write_pairings(&games, names());
            let rows: String = names().map(|name| name + ";1800\n").collect();
            std::fs::write(&list, format!("Name;Rating\n{rows}")).unwrap();
            screen(&games, &list, players)
        });
        println!(
            "{players} entrants of one family name: {}; each of their own: {}",
            costs[0], costs[1]
        );
    }
}

fn word(number: usize, syllables: u32) -> String {
    let places = (0..syllables).map(|place| number / SYLLABLES.len().pow(place) % SYLLABLES.len());
    let word: String = places.map(|place| SYLLABLES[place]).collect();
    word[..1].to_uppercase() + &word[1..]
}

fn write_pairings(path: &Path, names: impl Iterator<Item = String>) {
    let mut pgn = String::new();
    for pair in names.collect::<Vec<_>>().chunks(2) {
        let tags = format!(
            "[Round \"1\"]\n[White \"{}\"]\n[Black \"{}\"]",
            pair[0], pair[1]
        );
        writeln!(pgn, "{tags}\n\n1. e4 e5 1-0\n").unwrap();
    }
    std::fs::write(path, pgn).unwrap();
}

fn screen(games: &Path, list: &Path, players: usize) -> String {
    let (cost, table) = time_and_memory(|it| {
        it.arg("screen").arg(games).arg("--players").arg(list);
        it.args(["--workers", "0", "--format", "csv"])
    });
    assert_eq!(
        table.lines().filter(|row| row.contains(",1800,")).count(),
        players
    );
    cost
}
