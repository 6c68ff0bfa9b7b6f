//! Chooses the vector code to compile, as `cfg(vectors = "...")`.

use std::env::var;

fn main() {
    let has_feature = |name: &str| var(format!("CARGO_FEATURE_{name}")).is_ok();
    let target = |key: &str| var(format!("CARGO_CFG_TARGET_{key}")).unwrap_or_default();
    // Without optimisation each vector instruction is a call, so the scalar code is quicker to run,
    // as well as to build.
    let is_wanted = has_feature("SIMD") && var("OPT_LEVEL").is_ok_and(|level| level != "0");
    // archmage links `alloc`, and so would ask a program without one for an allocator.
    let may_use_archmage = has_feature("ALLOC") && target("ENDIAN") == "little";
    let has_instructions = |name| target("FEATURE").split(',').any(|feature| feature == name);
    let vectors = match target("ARCH").as_str() {
        _ if !is_wanted => "none",
        "x86_64" if may_use_archmage && has_instructions("sse2") => "x86",
        "aarch64" if may_use_archmage && has_instructions("neon") => "neon",
        "wasm32" if has_instructions("simd128") => "wasm",
        _ => "none",
    };
    println!(r#"cargo::rustc-check-cfg=cfg(vectors, values("x86", "neon", "wasm", "none"))"#);
    println!(r#"cargo::rustc-cfg=vectors="{vectors}""#);
    println!("cargo::rerun-if-changed=build.rs");
}
