//! Stands in for `sweep` in a build without vector instructions, where it would only slow a search.

use alloc::vec::Vec;

use super::network::Network;
use super::schedule::{Schedule, Turn};
use crate::engine::Mask;
use crate::stop::{Stop, Stopped};

enum Never {}

pub struct Sweeper {
    never: Never,
    pub solution: Vec<Mask>,
}

impl Sweeper {
    pub const fn new(_: &Network, _: usize, _: usize) -> Option<Self> {
        None
    }

    pub fn start(&mut self, _: &[Mask], _: impl Iterator<Item = f32>) {
        match self.never {}
    }

    pub fn run(&mut self, _: &Network, _: &mut Schedule, _: Stop<'_>) -> Result<Turn, Stopped> {
        match self.never {}
    }
}
