//! An archive's database.

use super::{CASE_REGISTER, LOG, OUTBOX, RECEIVERS};
use crate::store::database::Change::{AddChecksums, AppendOnly, Sql};
use crate::store::database::{Format, Table};

pub const META: Table = Table("meta", "key, json");
pub const FILES: Table = Table("files", "path_digest, digest");
pub const PARTS: Table = Table("parts", "is_folder, digest, outline");
pub const CONTENTS: Table = Table("contents", "part, packed");
pub const ANALYSIS: Table = Table("analysis", "position, profile, findings");
pub const EVENTS: Table = Table("events", "id, basis, last_day, json");
pub const PARTICIPANTS: Table = Table("participants", "event_id, player_id, person_id, json");
pub const ENTRIES: Table = Table("entries", "event_id, player_id, sums, standing");
pub const PEOPLE: Table = Table(
    "people",
    "id, basis, concern, honest_share, search_key, json",
);
pub const ALIASES: Table = Table("aliases", "id, person_id");

pub const FORMAT: Format = Format {
    kind: "archive",
    file: "season.db",
    parts: &[crate::store::folder::CASES],
    application_id: u32::from_be_bytes(*b"FWSN"),
    migrations: &[
        &[Sql(FIRST_TABLES)],
        &[
            Sql(WHOLE_SEARCH_CHECKSUMS),
            AddChecksums(&[META, FILES, PARTS, CONTENTS, LOG]),
            AddChecksums(&[EVENTS, PARTICIPANTS, ENTRIES, PEOPLE, ALIASES]),
            Sql(FOR_RECEIVERS),
            AddChecksums(&[OUTBOX, RECEIVERS]),
            AppendOnly(LOG),
            AppendOnly(CASE_REGISTER),
            Sql(PEOPLE_WHOSE_LEVEL_CHANGED),
        ],
    ],

    searches: &[ANALYSIS],
    former_files: &[(CASE_REGISTER, "case-register.jsonl")],
    signs_of_use: &["case-register.jsonl"],
};

const FIRST_TABLES: &str = "
    CREATE TABLE meta (key TEXT PRIMARY KEY, json TEXT NOT NULL);
    CREATE TABLE files (path_digest TEXT PRIMARY KEY, digest TEXT NOT NULL);
    CREATE INDEX files_by_digest ON files (digest);
    CREATE TABLE parts (
        id INTEGER PRIMARY KEY AUTOINCREMENT, is_folder INTEGER NOT NULL, digest TEXT NOT NULL, outline TEXT NOT NULL);
    CREATE TABLE contents (part INTEGER PRIMARY KEY, packed BLOB NOT NULL);
    CREATE TABLE analysis (
        position INTEGER NOT NULL, profile TEXT NOT NULL, findings BLOB NOT NULL, checksum INTEGER NOT NULL);
    CREATE UNIQUE INDEX analysis_by_position ON analysis (position, profile);
    CREATE TABLE events (id TEXT PRIMARY KEY, basis TEXT NOT NULL, last_day TEXT, json TEXT NOT NULL);
    CREATE TABLE participants (
        event_id TEXT NOT NULL, player_id TEXT NOT NULL, person_id TEXT, json TEXT NOT NULL,
        PRIMARY KEY (event_id, player_id));
    CREATE INDEX participants_by_person ON participants (person_id);
    CREATE TABLE entries (
        event_id TEXT NOT NULL, player_id TEXT NOT NULL, sums TEXT NOT NULL, standing TEXT NOT NULL,
        PRIMARY KEY (event_id, player_id));
    CREATE TABLE people (
        id TEXT PRIMARY KEY, basis TEXT NOT NULL, concern REAL NOT NULL, honest_share REAL NOT NULL,
        search_key TEXT NOT NULL, json TEXT NOT NULL);
    CREATE INDEX people_by_concern ON people (concern, honest_share);
    CREATE TABLE aliases (id TEXT PRIMARY KEY, person_id TEXT NOT NULL);
    CREATE TABLE log (id INTEGER PRIMARY KEY, json TEXT NOT NULL);
";

const FOR_RECEIVERS: &str = "
    CREATE TABLE outbox (position INTEGER PRIMARY KEY AUTOINCREMENT, json TEXT NOT NULL);
    CREATE TABLE receivers (name TEXT PRIMARY KEY, progress TEXT NOT NULL);
";

const PEOPLE_WHOSE_LEVEL_CHANGED: &str = r#"CREATE INDEX people_whose_level_changed ON people (id) WHERE instr(json, '"level_change":[')"#;

/// A search that was damaged before stays so. The rows that move leave no name in a free page.
const WHOLE_SEARCH_CHECKSUMS: &str = "
    PRAGMA secure_delete = ON;
    UPDATE analysis SET checksum = checksum(position, profile, findings) WHERE checksum = crc32(findings);
";
