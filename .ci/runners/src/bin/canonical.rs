//! Firmware that only finds canonical forms.
#![no_std]
#![no_main]

use core::hint::black_box;

use sudokit::Board;

runners::firmware!({
    // Lines tie at every depth on these, so the search goes as deep as it can.
    let solved = |r: usize, c: usize| (r + c / 3) % 3 * 3 + (r / 3 + c) % 3 + 1;
    let diagonal = |r: usize, c: usize| if r == c { r + 1 } else { 0 };
    for digit in black_box([solved, diagonal, |r, _| r + 1]) {
        let cells: [u8; 81] = core::array::from_fn(|cell| digit(cell / 9, cell % 9) as u8);
        black_box(Board::try_from(cells).unwrap().canonical());
    }
});
