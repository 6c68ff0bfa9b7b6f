//! Picks the back end.

#[cfg(feature = "simd")]
use fearless_simd::Level;

use super::Backend;
#[cfg(all(feature = "simd", any(target_arch = "x86", target_arch = "x86_64")))]
use super::one_vector::OneVector;
use super::scalar::Scalar;
#[cfg(feature = "simd")]
#[allow(unused_imports, reason = "the feature may be on for a target without vectors")]
use super::three_vectors::ThreeVectors;

/// Work that can run on any back end: a closure that is generic over it.
pub(crate) trait Task {
    type Output;

    /// Must be `#[inline(always)]`.
    fn run<B: Backend>(self, backend: B) -> Self::Output;
}

/// Instructions that this processor is known to have.
#[derive(Clone, Copy, Debug)]
pub struct InstructionSet {
    /// `None` is the scalar code.
    #[cfg(feature = "simd")]
    level: Option<Level>,
}

impl InstructionSet {
    const SCALAR: Self = Self {
        #[cfg(feature = "simd")]
        level: None,
    };

    /// The fastest one: detected at run time under `std`, else taken from the build's flags.
    #[inline]
    pub fn best() -> Self {
        Self {
            #[cfg(feature = "simd")]
            level: Some(Level::try_detect().unwrap_or(Level::baseline())),
        }
    }

    /// Each one that runs here, with its name, fastest first.
    pub fn available() -> impl Iterator<Item = (&'static str, Self)> {
        #[cfg(feature = "simd")]
        #[allow(unused_variables, reason = "the feature may be on for a target without vectors")]
        let vectors = Self::best().level.into_iter().flat_map(|best| {
            let levels: [(&str, Option<Level>); _] = [
                #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
                ("avx512", best.as_avx512().map(Level::Avx512)),
                #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
                ("avx2", best.as_avx2().map(Level::Avx2)),
                #[cfg(all(target_arch = "aarch64", target_endian = "little"))]
                ("neon", best.as_neon().map(Level::Neon)),
                #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
                ("simd128", best.as_wasm_simd128().map(Level::WasmSimd128)),
            ];
            levels
                .into_iter()
                .filter_map(|(name, level)| Some((name, Self { level: Some(level?) })))
        });
        #[cfg(not(feature = "simd"))]
        let vectors = core::iter::empty();
        vectors.chain([("scalar", Self::SCALAR)])
    }

    #[inline(always)]
    pub(crate) fn run<T: Task>(self, task: T) -> T::Output {
        #[cfg(feature = "simd")]
        match self.level {
            #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
            Some(Level::Avx512(token)) => return run_on(OneVector(token), task),
            #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
            Some(Level::Avx2(token)) => return run_on(ThreeVectors(token), task),
            #[cfg(all(target_arch = "aarch64", target_endian = "little"))]
            Some(Level::Neon(token)) => return run_on(ThreeVectors(token), task),
            #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
            Some(Level::WasmSimd128(token)) => return run_on(ThreeVectors(token), task),
            // SSE2 has no byte shuffle, and SSE4.2 solves too little faster to be worth compiling.
            _ => {}
        }
        run_on(Scalar, task)
    }
}

#[inline(always)]
fn run_on<B: Backend, T: Task>(backend: B, task: T) -> T::Output {
    backend.enter(
        #[inline(always)]
        move || task.run(backend),
    )
}
