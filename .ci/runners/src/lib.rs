//! What a program needs to run with no operating system: a start, a console and a way to fail.
#![no_std]

#[cfg_attr(target_arch = "arm", path = "cortex_m.rs")]
#[cfg_attr(target_arch = "wasm32", path = "wasm.rs")]
mod platform;

use core::fmt;

pub use platform::fail;

/// The host's console.
pub struct Console;

impl fmt::Write for Console {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        for byte in text.bytes() {
            platform::put(byte);
        }
        Ok(())
    }
}

/// A screen that shows nothing.
pub struct Screen;

impl fmt::Write for Screen {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        core::hint::black_box(text);
        Ok(())
    }
}

/// A minimal firmware that runs `$job`. Its panics print nothing, so that messages take no flash.
#[macro_export]
macro_rules! firmware {
    ($job:block) => {
        #[unsafe(no_mangle)]
        extern "C" fn job() $job

        #[panic_handler]
        fn panic(_: &core::panic::PanicInfo) -> ! {
            $crate::fail()
        }
    };
}

/// An Extreme puzzle, hidden from the optimiser.
pub fn hard_puzzle() -> sudokit::Board {
    const LINE: &[u8; 81] =
        b"970005000000000300100720000001000080090000000006030170000000500800070009004060002";
    core::hint::black_box(LINE).map(|symbol| symbol - b'0').try_into().unwrap()
}
