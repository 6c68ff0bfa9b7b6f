//! Sixteen lanes of sixteen bits, for work on as many grids at once.

use core::ops::{Add, BitAnd, BitOr, BitXor, Mul, Not, Sub};

use super::three_vectors::Sixteen;
use super::vector::Instructions;

#[cfg(vectors = "x86")]
type Proof = archmage::X64V3Token;
#[cfg(vectors = "neon")]
type Proof = super::halves::Halves<archmage::NeonToken>;
#[cfg(vectors = "wasm")]
type Proof = super::halves::Halves<super::wasm::Simd128>;

/// A value is also the proof that the processor can work on it, so each is made from another.
/// Whatever uses one must be `#[inline(always)]`, and run inside [`Wide::enter`].
#[derive(Clone, Copy)]
pub(crate) struct Wide(Proof, <Proof as Instructions>::Register);

impl Wide {
    pub const LANES: usize = 16;

    /// All lanes 0, or `None` if the processor lacks the instructions.
    pub fn zero() -> Option<Self> {
        #[cfg(vectors = "x86")]
        let proof: Proof = archmage::SimdToken::summon()?;
        #[cfg(vectors = "neon")]
        let proof = super::halves::Halves(archmage::SimdToken::summon()?);
        #[cfg(vectors = "wasm")]
        let proof = super::halves::Halves(super::wasm::Simd128);
        Some(Self(proof, Instructions::splat(proof, 0)))
    }

    /// Runs `work` as a function of its own, with the instructions enabled.
    #[inline(always)]
    pub fn enter<R>(self, work: impl FnOnce() -> R) -> R {
        self.0.enter(work)
    }

    #[inline(always)]
    pub fn splat(self, value: u16) -> Self {
        Self(self.0, self.0.splat(value))
    }

    /// The table that [`look_up`](Self::look_up) takes.
    #[inline(always)]
    pub fn table(self, bytes: [u8; 16]) -> Self {
        let bytes = u128::from_le_bytes(bytes);
        let (low, high) = (bytes as u64, (bytes >> 64) as u64);
        Self(self.0, self.0.join([low, high, low, high]))
    }

    /// For each byte of `indices`, which is below 16, that byte of this table.
    #[inline(always)]
    pub fn look_up(self, indices: Self) -> Self {
        Self(self.0, self.0.look_up(self.1, indices.1))
    }

    /// All ones in the lanes that have one of the `bits`, and 0 in the rest.
    #[inline(always)]
    pub fn lanes(self, bits: u16) -> Self {
        (self.own_bits() & self.splat(!bits)).where_zero()
    }

    #[inline(always)]
    fn own_bits(self) -> Self {
        const FOUR: u64 = 0x8_0004_0002_0001;
        Self(self.0, self.0.join([FOUR, FOUR << 4, FOUR << 8, FOUR << 12]))
    }

    #[inline(always)]
    pub fn get(&self, lane: usize) -> u16 {
        (self.0.split(self.1)[lane / 4 % 4] >> (16 * (lane % 4))) as u16
    }

    /// The inverse of [`lanes`](Self::lanes).
    #[inline(always)]
    pub fn bits(self) -> u16 {
        let [a, b, c, d] = self.0.split((self & self.own_bits()).1);
        ((a | b | c | d).wrapping_mul(0x1_0001_0001_0001) >> 48) as u16
    }

    #[inline(always)]
    pub fn any(self) -> bool {
        self.0.any(self.1)
    }

    /// All ones in the lanes that hold 0, and 0 in the rest.
    #[inline(always)]
    pub fn where_zero(self) -> Self {
        Self(self.0, self.0.equal(self.1, self.0.splat(0)))
    }

    #[inline(always)]
    pub fn min(self, other: Self) -> Self {
        Self(self.0, self.0.min(self.1, other.1))
    }

    #[inline(always)]
    pub fn shifted_down(self, bits: u8) -> Self {
        Self(self.0, self.0.shift_down(self.1, bits))
    }
}

macro_rules! lanewise {
    ($($operator:ident $method:ident $instruction:ident),*) => {$(
        impl $operator for Wide {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                Self(self.0, self.0.$instruction(self.1, other.1))
            }
        }
    )*};
}
lanewise!(BitAnd bitand and, BitOr bitor or, BitXor bitxor xor, Add add add, Mul mul multiply);

impl Not for Wide {
    type Output = Self;

    #[inline(always)]
    fn not(self) -> Self {
        self ^ self.splat(u16::MAX)
    }
}

impl Sub for Wide {
    type Output = Self;

    /// The compiler makes one instruction of this.
    #[inline(always)]
    fn sub(self, other: Self) -> Self {
        self + other * self.splat(u16::MAX)
    }
}
