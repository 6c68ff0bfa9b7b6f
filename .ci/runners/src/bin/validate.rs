//! Firmware that only validates.
#![no_std]
#![no_main]

runners::firmware!({
    assert!(runners::hard_puzzle().is_valid());
});
