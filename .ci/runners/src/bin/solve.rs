//! Firmware that only solves.
#![no_std]
#![no_main]

runners::firmware!({
    assert!(core::hint::black_box(runners::hard_puzzle().solve()).is_ok());
});
