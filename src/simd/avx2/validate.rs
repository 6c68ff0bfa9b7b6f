//! How validation reads a board on AVX2, which settles a full grid in half the time.
//!
//! Each half of a vector starts with a row of the board. Its other seven bytes are the cells that
//! follow, and count only in the search for an empty cell. The three *upper* vectors each hold a row
//! of band 0 and the same row of band 1.

use core::arch::x86_64::*;
use core::ops::ControlFlow;

use archmage::intrinsics::x86_64::_mm_loadu_si128;
use archmage::{X64V3Token, arcane};

use crate::simd::Three;
use crate::simd::lanes::three;
use crate::simd::three_vectors::{SET_BYTES, Sixteen};
use crate::simd::vector::words;
use crate::vocabulary::table;

/// A row that is read at the end of sixteen bytes has this many cells before it.
const EARLY: i32 = 16 - 9;

/// The index with which a shuffle fetches 0.
const NOTHING: u8 = 0x80;

/// Copies each stack's cell in one column of the boxes into both bytes of a lane.
const COLUMNS: [[u64; 4]; 3] = table!(3, |column| words(table!(32, |byte| {
    // Where the column's first cell lies in a mix of two rows, for the upper one and for band 2.
    let first = [[0, 8], [1, 9], [9, 0]][column][(byte / 8 == 1) as usize];
    first + [0, 3, 6, 6][byte / 2 % 4]
})));

/// A grid of [`ThreeVectors`](crate::simd::three_vectors::ThreeVectors), with bands 1 and 2 swapped.
type Reordered = Three<Three<__m256i>>;

/// See [`Backend::load_to_validate`](crate::simd::Backend::load_to_validate).
#[arcane]
pub(super) fn load(avx2: X64V3Token, digits: &[u8; 81]) -> ControlFlow<bool, Reordered> {
    let half = |start: usize| _mm_loadu_si128(&digits[start..].as_chunks::<16>().0[0]);
    let at = |low: usize, high: usize| _mm256_set_m128i(half(high), half(low));
    let twice = |start: usize| _mm256_broadcastsi128_si256(half(start));
    let early = |row: usize| twice(9 * row - EARLY as usize);
    let upper = three!(|row| at(9 * row, 27 + 9 * row)).0;
    let last = early(8);

    let is_full = |x| _mm256_movemask_epi8(_mm256_cmpeq_epi8(x, _mm256_setzero_si256())) == 0;
    // This first test alone sends nearly every board with empty cells on its way.
    if is_full(upper[0]) {
        let (next, min) = (at(54, 63), |x, y| _mm256_min_epu8(x, y));
        if is_full(min(min(upper[1], upper[2]), min(next, last))) {
            let [a, b, c] = upper;
            let rows = [a, b, c, next, _mm256_srli_si256::<EARLY>(last)];
            return ControlFlow::Break(is_solved(avx2, rows));
        }
    }

    ControlFlow::Continue(three!(|layer| three!(|row| {
        // Two rows do not fit in a half, so each mix leaves out two cells.
        let column = (row + layer) % 3;
        let mix = if column == 2 {
            _mm256_alignr_epi8::<9>(upper[row], early(6 + row))
        } else {
            _mm256_blend_epi32::<0b1100_1100>(upper[row], twice(9 * (6 + row) - 8))
        };
        let doubled = _mm256_shuffle_epi8(mix, avx2.join(COLUMNS[column]));
        let indices = _mm256_subs_epu8(doubled, _mm256_set1_epi16(8 << 8));
        _mm256_shuffle_epi8(avx2.join(SET_BYTES), indices)
    })))
}

/// Gives the first two stacks 64 bits each.
const TWO_STACKS: [u64; 4] = words(table!(32, |byte| if byte % 8 < 3 {
    (byte / 8 % 2 * 3 + byte % 8) as u8
} else {
    NOTHING
}));

/// Whether a full grid is solved, given the upper vectors, rows 6 and 7, and row 8 twice. Each
/// cell becomes one byte of [`SET_BYTES`], in which 9 has no bit.
///
/// - A column is right if its bytes XOR to 255: eight digits take a cell each, and a repeat in
///   the last cell would cancel one.
/// - Then the grid has nine of each digit, and the rows are right if each adds up to 255, modulo
///   256. Odd sums need a 1 in every row, which leaves none to repeat; so every row needs a 2,
///   and so on. The same goes for boxes.
/// - The totals of the grid, its bands and its stacks imply the last row and all but four boxes.
#[arcane]
fn is_solved(avx2: X64V3Token, rows: [__m256i; 5]) -> bool {
    let [a, b, c, d, e] = table!(5, |at| _mm256_shuffle_epi8(avx2.join(SET_BYTES), rows[at]));

    let xor = |x, y| _mm256_xor_si256(x, y);
    let triads = xor(xor(a, b), c);
    let fours = xor(triads, d);
    let columns = xor(xor(fours, e), _mm256_permute2x128_si256::<1>(fours, fours));

    // Each sum is the lowest byte of 64 bits.
    let sum_of_eight = |bytes| _mm256_sad_epu8(bytes, _mm256_setzero_si256());
    let row_sums = |x, y| {
        _mm256_add_epi8(sum_of_eight(_mm256_unpacklo_epi64(x, y)), _mm256_unpackhi_epi64(x, y))
    };
    let box_sums = sum_of_eight(_mm256_shuffle_epi8(triads, avx2.join(TWO_STACKS)));
    let sums = _mm256_and_si256(_mm256_and_si256(row_sums(a, b), row_sums(c, d)), box_sums);

    let wrong = |bytes| !_mm256_movemask_epi8(_mm256_cmpeq_epi8(bytes, _mm256_set1_epi8(-1)));
    wrong(columns) & 0x1ff | wrong(sums) & 0x0101_0101 == 0
}
