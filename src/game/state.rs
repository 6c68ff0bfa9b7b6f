//! What a player has written, whatever the size of the grid.

use alloc::vec::Vec;
use core::ops::{Index, IndexMut};

use super::moves::NoteKind;

/// A set of digits: bit 0 stands for 1.
pub type Mask = u32;

/// The set of the digit with this value. It is empty for 0.
pub const fn mask_of(digit: u8) -> Mask {
    1 << digit >> 1
}

/// The value of a set's only digit, or 0 if it is empty.
pub const fn digit_of(mask: Mask) -> u8 {
    (Mask::BITS - mask.leading_zeros()) as u8
}

/// One of the things that a cell keeps apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Layer {
    /// A given or an entry: at most one digit.
    Entry,
    Corner,
    Centre,
    Struck,
}

impl Layer {
    pub const ALL: [Self; 4] = [Self::Entry, Self::Corner, Self::Centre, Self::Struck];
}

impl From<NoteKind> for Layer {
    fn from(kind: NoteKind) -> Self {
        match kind {
            NoteKind::Corner => Self::Corner,
            NoteKind::Centre => Self::Centre,
        }
    }
}

/// A layer of the cell at this place in reading order.
pub type Slot = (usize, Layer);

/// The layers of every cell.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct State(Vec<[Mask; 4]>);

impl State {
    /// These digits, with 0 for an empty cell, and nothing else.
    pub fn new(digits: &[u8]) -> Self {
        Self(digits.iter().map(|&digit| [mask_of(digit), 0, 0, 0]).collect())
    }

    pub fn layer(&self, layer: Layer) -> impl Iterator<Item = Mask> {
        self.0.iter().map(move |cell| cell[layer as usize])
    }

    pub fn digits(&self) -> Vec<u8> {
        self.layer(Layer::Entry).map(digit_of).collect()
    }

    pub fn slots(&self) -> impl Iterator<Item = Slot> + use<> {
        (0..self.0.len()).flat_map(|cell| Layer::ALL.map(|layer| (cell, layer)))
    }
}

impl Index<Slot> for State {
    type Output = Mask;

    fn index(&self, (cell, layer): Slot) -> &Mask {
        &self.0[cell][layer as usize]
    }
}

impl IndexMut<Slot> for State {
    fn index_mut(&mut self, (cell, layer): Slot) -> &mut Mask {
        &mut self.0[cell][layer as usize]
    }
}
