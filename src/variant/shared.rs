//! Sharing, between threads where the processor has the atomic operations for it.

#[cfg(not(target_has_atomic = "ptr"))]
pub(super) use alloc::rc::Rc as Shared;
#[cfg(target_has_atomic = "ptr")]
pub(super) use alloc::sync::Arc as Shared;

/// A value that is worked out when it is first needed.
#[cfg(target_has_atomic = "ptr")]
pub(super) type Once<T> = once_cell::race::OnceBox<T>;
#[cfg(not(target_has_atomic = "ptr"))]
pub(super) type Once<T> = core::cell::OnceCell<alloc::boxed::Box<T>>;
