//! The Base64 flavour of lz-string: LZW on UTF-16 units, each spelled out when it first occurs.
//!
//! A character holds six bits, highest first, but numbers are sent lowest bit first. A code is as
//! wide as the number of codes that the reader knows by then.

use alloc::collections::BTreeMap;
use alloc::string::String;
use alloc::vec::Vec;
use core::ops::Range;

const ALPHABET: &[u8; 64] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

const NARROW_UNIT: usize = 0;
const WIDE_UNIT: usize = 1;
const END: usize = 2;
const FIRST_ENTRY: usize = 3;

#[derive(Debug, PartialEq, Eq)]
pub enum UnpackError {
    Character(char),
    CutShort,
    Damaged,
    TooLong,
}

/// The text, unless it has over `most_units`: it can grow with the square of the data.
pub fn unpack(data: &str, most_units: usize) -> Result<String, UnpackError> {
    let mut bits = Bits { characters: data.trim_end_matches('=').chars(), held: 0, left: 0 };
    let mut units: Vec<u16> = Vec::new();
    // Every entry is a stretch of the output.
    let mut entries: Vec<Range<usize>> = alloc::vec![0..0; FIRST_ENTRY];
    let mut previous: Option<Range<usize>> = None;
    while units.len() <= most_units {
        let start = units.len();
        match bits.number(width(entries.len()))? {
            END => return Ok(String::from_utf16_lossy(&units)),
            code @ (NARROW_UNIT | WIDE_UNIT) => {
                units.push(bits.number(8 << code)? as u16);
                entries.push(start..start + 1);
            }
            code => match (entries.get(code), &previous) {
                (Some(entry), _) => units.extend_from_within(entry.clone()),
                (None, Some(previous)) if code == entries.len() => {
                    units.extend_from_within(previous.clone());
                    units.push(units[previous.start]);
                }
                _ => return Err(UnpackError::Damaged),
            },
        }
        entries.extend(previous.replace(start..units.len()).map(|piece| piece.start..start + 1));
    }
    Err(UnpackError::TooLong)
}

struct Bits<'a> {
    characters: core::str::Chars<'a>,
    held: usize,
    left: u32,
}

impl Bits<'_> {
    fn number(&mut self, width: u32) -> Result<usize, UnpackError> {
        let mut number = 0;
        for place in 0..width {
            if self.left == 0 {
                self.held = sextet(self.characters.next().ok_or(UnpackError::CutShort)?)?;
                self.left = 6;
            }
            self.left -= 1;
            number |= (self.held >> self.left & 1) << place;
        }
        Ok(number)
    }
}

fn sextet(character: char) -> Result<usize, UnpackError> {
    // Addresses turn `+` into a space, and the flavour made for them writes `-` for `/`.
    let usual = match character {
        ' ' => '+',
        '-' => '/',
        other => other,
    };
    let place = ALPHABET.iter().position(|&letter| char::from(letter) == usual);
    place.ok_or(UnpackError::Character(character))
}

pub fn pack(text: &str) -> String {
    let mut packer = Packer { bits: Vec::new(), known: FIRST_ENTRY, unsent: BTreeMap::new() };
    // An entry is an earlier one, or nothing, and one more unit.
    let mut codes: BTreeMap<(Option<usize>, u16), usize> = BTreeMap::new();
    let mut piece = None;
    for unit in text.encode_utf16() {
        let next = FIRST_ENTRY + codes.len();
        let single = *codes.entry((None, unit)).or_insert_with(|| {
            packer.unsent.insert(next, unit);
            next
        });
        piece = Some(match (codes.get(&(piece, unit)), piece) {
            (Some(&longer), _) => longer,
            (None, sent) => {
                sent.into_iter().for_each(|code| packer.send(code));
                codes.insert((sent, unit), FIRST_ENTRY + codes.len());
                single
            }
        });
    }
    piece.into_iter().for_each(|code| packer.send(code));
    packer.finish()
}

struct Packer {
    bits: Vec<bool>,
    /// How many codes the reader knows.
    known: usize,
    /// The single units, by code, that have yet to be spelled out.
    unsent: BTreeMap<usize, u16>,
}

impl Packer {
    fn send(&mut self, code: usize) {
        let is_first = self.bits.is_empty();
        if let Some(unit) = self.unsent.remove(&code) {
            let kind = if unit < 256 { NARROW_UNIT } else { WIDE_UNIT };
            self.number(kind, width(self.known));
            self.number(unit.into(), 8 << kind);
            self.known += 1;
        } else {
            self.number(code, width(self.known));
        }
        self.known += usize::from(!is_first);
    }

    fn number(&mut self, number: usize, width: u32) {
        self.bits.extend((0..width).map(|place| number >> place & 1 == 1));
    }

    fn finish(mut self) -> String {
        self.number(END, width(self.known));
        self.bits.resize((self.bits.len() + 1).next_multiple_of(6), false);
        let value = |bits: &[bool]| bits.iter().fold(0, |high, &bit| 2 * high + usize::from(bit));
        let mut data: String =
            self.bits.chunks(6).map(|bits| char::from(ALPHABET[value(bits)])).collect();
        while !data.len().is_multiple_of(4) {
            data.push('=');
        }
        data
    }
}

fn width(known: usize) -> u32 {
    known.ilog2() + 1
}

#[cfg(test)]
mod tests {
    use rand::rngs::Xoshiro256PlusPlus;
    use rand::{RngExt, SeedableRng};

    use super::*;

    #[test]
    fn what_is_packed_unpacks() {
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
        let letters = ['a', 'b', '"', 'é', '◯', '🙂'];
        for length in 0..300 {
            let kinds = 1 + length % letters.len();
            let text: String = (0..length).map(|_| letters[rng.random_range(0..kinds)]).collect();
            assert_eq!(unpack(&pack(&text), 1000), Ok(text));
        }
    }

    #[test]
    fn the_cap_is_exact() {
        let data = pack(&"a".repeat(5000));
        assert_eq!(unpack(&data, 5000).map(|text| text.len()), Ok(5000));
        assert_eq!(unpack(&data, 4999), Err(UnpackError::TooLong));
    }
}
