//! Firmware that reads a board from text that arrives in pieces.
#![no_std]
#![no_main]

use core::hint::black_box;

use sudokit::Reader;

runners::firmware!({
    let mut reader = Reader::new();
    let mut boards = 0;
    for piece in ["Title\n"].into_iter().chain(["1 . . | . . . | . . .\n"; 9]) {
        boards += reader.feed(black_box(piece)).flatten().count();
    }
    assert!(boards + reader.finish().flatten().count() == 1);
});
