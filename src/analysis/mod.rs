//! What an engine says about a position: the record, its key, the search profiles.

mod batch;
mod draft;
mod file;
mod job;
mod library;
mod packed;
mod position;
mod profile;
mod record;
mod score;
mod shelf;

pub use batch::Batch;
pub use draft::Draft;
pub use file::{RecordFileError, RecordWriter, Records, read_records};
pub use job::{Job, JobId, Priority};
pub use library::{Evaluation, Library};
pub use position::{AnalysisFen, PositionKey};
pub use profile::{Judge, Profile};
pub use record::{EngineMove, Findings, Line, Record, WideLine};
pub use score::Score;
