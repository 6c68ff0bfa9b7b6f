//! How steps, hints, pencil marks and ratings are stored with serde.

#[cfg(feature = "alloc")]
mod detail;
mod hint;
mod marks;
mod rating;
mod record;
mod step;
