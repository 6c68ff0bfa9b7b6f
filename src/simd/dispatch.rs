//! Picks the back end.

#[cfg(any(vectors = "x86", vectors = "neon"))]
use archmage::SimdToken;

use super::Backend;
use super::scalar::Scalar;
#[cfg(not(vectors = "none"))]
use super::three_vectors::ThreeVectors;

/// Work that can run on any back end: a closure that is generic over it.
pub(crate) trait Task {
    type Output;

    /// Must be `#[inline(always)]`.
    fn run<B: Backend>(self, backend: B) -> Self::Output;
}

/// Lists the vector back ends of a target, fastest first, each with the way to find it.
macro_rules! back_ends {
    ($($(#[$target:meta])* $variant:ident $name:literal: $type:ty = $found:expr;)*) => {
        #[derive(Clone, Copy, Debug)]
        enum Choice {
            $($(#[$target])* $variant($type),)*
            Scalar,
        }

        impl InstructionSet {
            /// The fastest one: detected at run time under `std`, else taken from the build's flags.
            #[inline]
            pub fn best() -> Self {
                $(
                    $(#[$target])*
                    if let Some(backend) = $found {
                        return Self(Choice::$variant(backend));
                    }
                )*
                Self(Choice::Scalar)
            }

            /// Each one that runs here, with its name, fastest first.
            pub fn available() -> impl Iterator<Item = (&'static str, Self)> {
                let choices = [
                    $($(#[$target])* ($name, $found.map(Choice::$variant)),)*
                    ("scalar", Some(Choice::Scalar)),
                ];
                choices.into_iter().filter_map(|(name, choice)| Some((name, Self(choice?))))
            }

            #[inline(always)]
            pub(crate) fn run<T: Task>(self, task: T) -> T::Output {
                match self.0 {
                    $($(#[$target])* Choice::$variant(backend) => run_on(backend, task),)*
                    Choice::Scalar => run_on(Scalar, task),
                }
            }
        }
    };
}

/// Instructions that this processor is known to have.
#[derive(Clone, Copy, Debug)]
pub struct InstructionSet(Choice);

// SSE2 has no byte shuffle, and SSE4.2 solves too little faster to be worth compiling.
back_ends! {
    #[cfg(vectors = "x86")]
    Avx512 "avx512": super::avx512::OneVector =
        archmage::X64V4xToken::summon().map(super::avx512::OneVector);
    #[cfg(vectors = "x86")]
    Avx2 "avx2": ThreeVectors<archmage::X64V3Token> =
        archmage::X64V3Token::summon().map(ThreeVectors);
    #[cfg(vectors = "neon")]
    Neon "neon": ThreeVectors<super::halves::Halves<archmage::NeonToken>> =
        archmage::NeonToken::summon().map(|neon| ThreeVectors(super::halves::Halves(neon)));
    #[cfg(vectors = "wasm")]
    Simd128 "simd128": ThreeVectors<super::halves::Halves<super::wasm::Simd128>> =
        Some(ThreeVectors(super::halves::Halves(super::wasm::Simd128)));
}

#[inline(always)]
fn run_on<B: Backend, T: Task>(backend: B, task: T) -> T::Output {
    backend.enter(
        #[inline(always)]
        move || task.run(backend),
    )
}
