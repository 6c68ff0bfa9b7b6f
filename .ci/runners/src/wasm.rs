//! WebAssembly under `run.mjs`, which calls the program's `job`.

#[cfg(feature = "alloc")]
#[global_allocator]
static HEAP: dlmalloc::GlobalDlmalloc = dlmalloc::GlobalDlmalloc;

#[link(wasm_import_module = "host")]
unsafe extern "C" {
    pub safe fn put(byte: u8);
}

/// Ends the program with an error.
pub fn fail() -> ! {
    core::arch::wasm32::unreachable()
}
