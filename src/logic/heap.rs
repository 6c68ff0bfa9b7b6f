//! What steps and hints keep on the heap. Without an allocator, these are types without values.

pub use alloc::boxed::Box;
pub use alloc::vec::Vec;
