//! Firmware that generates a puzzle of each level.
#![no_std]
#![no_main]

use core::hint::black_box;

use sudokit::{Generator, Level, Symmetry};

runners::firmware!({
    for level in black_box(Level::ALL) {
        let symmetry = black_box(Symmetry::HalfTurn);
        black_box(Generator::new(black_box(42)).level(level).symmetry(symmetry).generate());
    }
});
