//! The tests whose results could depend on the processor. They also run under emulation, so they are few.

#[path = "../common/mod.rs"]
mod common;
#[path = "../golden/mod.rs"]
mod golden;

mod backends;
mod generate;
mod solve;
