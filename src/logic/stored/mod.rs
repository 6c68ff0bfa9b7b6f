//! How steps, hints, pencil marks and ratings are stored with serde.

#[cfg(feature = "alloc")]
mod hint;
mod marks;
mod rating;
#[cfg(feature = "alloc")]
mod step;
