//! Firmware that does nothing: the flash and stack that the others need besides sudokit.
#![no_std]
#![no_main]

runners::firmware!({});
