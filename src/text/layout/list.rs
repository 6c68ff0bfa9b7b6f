//! Lists without an allocator.

use core::ops::{Deref, DerefMut};

/// An array of any length.
pub(crate) trait Array: Copy + AsRef<[Self::Item]> + AsMut<[Self::Item]> {
    type Item: Copy + Default;

    fn of_defaults() -> Self;
}

impl<T: Copy + Default, const N: usize> Array for [T; N] {
    type Item = T;

    fn of_defaults() -> Self {
        [T::default(); N]
    }
}

/// As many items as the array has room for.
#[derive(Clone, Copy)]
pub(crate) struct List<A> {
    items: A,
    len: usize,
}

impl<A: Array> List<A> {
    pub fn is_full(&self) -> bool {
        self.len == self.items.as_ref().len()
    }

    /// Appends `item` if there is room.
    pub fn push(&mut self, item: A::Item) {
        if let Some(place) = self.items.as_mut().get_mut(self.len) {
            *place = item;
            self.len += 1;
        }
    }

    /// There must be room.
    #[inline]
    pub fn extend(&mut self, items: &[A::Item]) {
        self.items.as_mut()[self.len..][..items.len()].copy_from_slice(items);
        self.len += items.len();
    }

    /// Takes off the first `count` items.
    pub fn advance(&mut self, count: usize) {
        self.copy_within(count.., 0);
        self.len -= count;
    }

    pub fn retain(&mut self, keep: impl Fn(&A::Item) -> bool) {
        for index in 0..core::mem::take(&mut self.len) {
            let item = self.items.as_ref()[index];
            if keep(&item) {
                self.push(item);
            }
        }
    }

    pub fn truncate(&mut self, len: usize) {
        self.len = self.len.min(len);
    }
}

impl<A: Array> Default for List<A> {
    fn default() -> Self {
        Self { items: A::of_defaults(), len: 0 }
    }
}

impl<A: Array> FromIterator<A::Item> for List<A> {
    /// Keeps as many as there is room for.
    fn from_iter<I: IntoIterator<Item = A::Item>>(items: I) -> Self {
        let mut list = Self::default();
        items.into_iter().for_each(|item| list.push(item));
        list
    }
}

impl<A: Array> Deref for List<A> {
    type Target = [A::Item];

    fn deref(&self) -> &[A::Item] {
        &self.items.as_ref()[..self.len]
    }
}

impl<A: Array> DerefMut for List<A> {
    fn deref_mut(&mut self) -> &mut [A::Item] {
        &mut self.items.as_mut()[..self.len]
    }
}
