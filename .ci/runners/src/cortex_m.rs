//! A Cortex-M under QEMU: runs the program's `job` and prints the most stack that it used.

use core::arch::asm;
use core::fmt::Write;
use core::hint::black_box;

use crate::Console;

unsafe extern "C" {
    safe fn job();
    static mut RAM_START: u32;
    static mut RAM_END: u32;
}

/// Reset, the non-maskable interrupt and the hard fault.
#[used]
#[unsafe(link_section = ".vectors")]
static VECTORS: [extern "C" fn() -> !; 3] = [reset, fault, fault];

const PAINT: u32 = 0xc5a3_96e1;

#[unsafe(no_mangle)]
extern "C" fn reset() -> ! {
    let (start, end) = (&raw mut RAM_START, &raw mut RAM_END);
    // SAFETY: writes only the RAM below the stack pointer, which nothing uses yet.
    unsafe {
        asm!(
            "2: stmia {word}!, {{{paint}}}",
            "cmp {word}, sp",
            "blo 2b",
            word = inout(reg) start => _,
            paint = in(reg) PAINT,
        );
    }

    // Inlined, the job's frame would be part of this one and go unpainted.
    black_box(job as extern "C" fn())();

    let mut deepest = start;
    // SAFETY: the scan stays in RAM, since it ends at this function's frame at the latest.
    while unsafe { deepest.read_volatile() } == PAINT {
        deepest = deepest.wrapping_add(1);
    }
    let printed = writeln!(Console, "peak stack: {} bytes", end.addr() - deepest.addr());
    exit(printed.is_ok() && deepest != start)
}

extern "C" fn fault() -> ! {
    fail()
}

/// Ends the program with an error.
pub fn fail() -> ! {
    exit(false)
}

pub fn put(byte: u8) {
    const WRITE_CHARACTER: usize = 0x03;
    semihost(WRITE_CHARACTER, (&raw const byte).expose_provenance());
}

fn exit(passed: bool) -> ! {
    const EXIT: usize = 0x18;
    const FINISHED: usize = 0x20026;
    const RUN_TIME_ERROR: usize = 0x20023;
    loop {
        semihost(EXIT, if passed { FINISHED } else { RUN_TIME_ERROR });
    }
}

fn semihost(operation: usize, argument: usize) {
    // SAFETY: the Arm semihosting call; the host reads at most one byte at `argument`.
    unsafe { asm!("bkpt 0xab", inout("r0") operation => _, in("r1") argument) }
}
