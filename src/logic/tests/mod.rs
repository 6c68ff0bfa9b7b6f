//! Tests that need the searches themselves. The rest are in tests/.

#[cfg(feature = "alloc")]
mod examples;
mod sets;
