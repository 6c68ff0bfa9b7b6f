//! The exports of the WebAssembly, which only `lib/` calls, and only with checked arguments.
//!
//! A board crosses as its text, so the many that a program reads and solves hold no memory here.

mod board;
mod edit;
mod game;
mod host;
mod language;
mod puzzle;
mod setter;
