//! What writing and reading must agree on.

use crate::game::state::Layer;

pub const TITLE: &str = "sudokit game";
pub const VERSION: u32 = 1;

/// More than any game writes: the largest variant takes 20 MB, and the longest history as much.
pub const MOST_BYTES: usize = 64 << 20;

pub const fn name(layer: Layer) -> &'static str {
    match layer {
        Layer::Entry => "entry",
        Layer::Corner => "corner",
        Layer::Centre => "centre",
        Layer::Struck => "struck",
    }
}

/// The 32-bit FNV-1a hash of some lines, each with a line feed after it.
pub fn checksum<'a>(lines: impl Iterator<Item = &'a str>) -> u32 {
    let bytes = lines.flat_map(|line| line.bytes().chain([b'\n']));
    bytes.fold(0x811c_9dc5, |hash, byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193))
}
