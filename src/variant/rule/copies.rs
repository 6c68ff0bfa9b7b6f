//! Equal rules cost as one.

use alloc::vec;
use alloc::vec::Vec;
use core::hash::{Hash, Hasher};

use super::data::Rule;

/// For each of the `rules`, whether earlier ones equal to it leave it nothing to add.
///
/// A cage's first copy does add something. Cages that overlap take no part in hidden sums, and levels
/// and seeds rest on that.
pub(in crate::variant) fn needless_copies(rules: &[Rule]) -> Vec<bool> {
    let mut order: Vec<(u64, usize)> = rules.iter().map(fingerprint).zip(0..).collect();
    order.sort_unstable();
    let (mut is_needless, mut kept) = (vec![false; rules.len()], Vec::new());
    for alike in order.chunk_by(|a, b| a.0 == b.0).filter(|alike| alike.len() > 1) {
        kept.clear();
        for &(_, index) in alike {
            let rule = &rules[index];
            let needed = if matches!(rule, Rule::Cage { .. }) { 2 } else { 1 };
            is_needless[index] = kept.iter().filter(|&&earlier| earlier == rule).count() == needed;
            if !is_needless[index] {
                kept.push(rule);
            }
        }
    }
    is_needless
}

fn fingerprint(rule: &Rule) -> u64 {
    let mut hasher = Fnv(0xcbf2_9ce4_8422_2325);
    rule.hash(&mut hasher);
    hasher.finish()
}

/// FNV-1a, since `core` has no hasher.
struct Fnv(u64);

impl Hasher for Fnv {
    fn write(&mut self, bytes: &[u8]) {
        for &byte in bytes {
            self.0 = (self.0 ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
        }
    }

    fn finish(&self) -> u64 {
        self.0
    }
}
