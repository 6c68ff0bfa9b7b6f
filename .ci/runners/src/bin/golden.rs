//! Checks every pinned value, and every back end that the build has.
#![no_std]
#![no_main]

#[path = "../../../../tests/golden/mod.rs"]
mod golden;

use core::fmt::Write;

use runners::Console;

#[unsafe(no_mangle)]
extern "C" fn job() {
    golden::check(&mut Console).unwrap();
}

#[panic_handler]
fn panic(info: &core::panic::PanicInfo) -> ! {
    let _ = writeln!(Console, "{info}");
    runners::fail()
}
