//! How steps, hints, pencil marks and ratings are stored with serde.

#[cfg_attr(not(feature = "alloc"), path = "beyond_without_alloc.rs")]
mod beyond;
mod hint;
mod marks;
mod rating;
mod record;
mod step;
