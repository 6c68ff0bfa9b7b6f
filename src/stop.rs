//! The one way to stop long work: it asks a [`Stop`] every few milliseconds, and unwinds with
//! [`Stopped`] as soon as the answer is yes.

#![cfg_attr(not(feature = "alloc"), allow(dead_code, reason = "most long work takes an allocator"))]

/// Whether to stop now. It is asked often, so it should be cheap.
pub(crate) type Stop<'a> = &'a mut dyn FnMut() -> bool;

/// The work ended early, because its [`Stop`] said so.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Stopped;

/// Asks `stop`, for use with `?`.
pub(crate) fn check(stop: Stop<'_>) -> Result<(), Stopped> {
    if stop() { Err(Stopped) } else { Ok(()) }
}

/// Runs `work` to its end.
pub(crate) fn never<T>(work: impl FnOnce(Stop<'_>) -> Result<T, Stopped>) -> T {
    match work(&mut || false) {
        Ok(result) => result,
        Err(Stopped) => unreachable!("nothing asked the work to stop"),
    }
}
