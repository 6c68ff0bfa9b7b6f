//! Firmware that only solves. The empty board takes the search deepest.
#![no_std]
#![no_main]

runners::firmware!({
    assert!(core::hint::black_box(runners::hard_puzzle().solve()).is_ok());
    assert!(core::hint::black_box(sudokit::Board::EMPTY).solve().is_err());
    assert!(core::hint::black_box(sudokit::Board::EMPTY).solutions().nth(1).is_some());
});
