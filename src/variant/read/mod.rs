//! The one reader. A text is cut into entries, and each ends as a board, an error, or a skip that
//! docs/formats.md lists.
//!
//! The `cutter` hands each JSON object and each row of a `table` to `record`, which judges it by its
//! `keys`. All other lines go to `lines`: one that names its format is read by that, and the rest is
//! `plain` text, which may hold `overlapping` grids, and in which the crate's layouts find grids of
//! each side. What nearly is a grid is a `near_miss`. Last, `entries` joins what belongs together: givens, regions, a solution, and words.
//! The values of a record are texts too, and go the same way. An `answer` is plain text of one side.

// In layer order: a module uses only those above it.
mod any_side;
mod entry;
mod item;
mod markup;

mod near_miss;
mod overlapping;

mod plain;

mod entries;

mod lines;

mod keys;
mod members;

mod statements;

mod record;

mod json;
mod table;

mod cutter;

mod reader;

mod calls;

mod answer;

pub use calls::FoundBoard;
pub use entry::{Entry, Field};
pub use reader::Reader;
