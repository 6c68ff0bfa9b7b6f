//! Firmware that only draws a uniform grid.
#![no_std]
#![no_main]

use core::hint::black_box;

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use sudokit::UniformSolution;

runners::firmware!({
    black_box(Xoshiro256PlusPlus::seed_from_u64(black_box(42)).sample(UniformSolution));
});
