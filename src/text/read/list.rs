use core::ops::{Deref, DerefMut};

/// Up to `N` items, without an allocator.
#[derive(Clone, Copy)]
pub(super) struct List<T, const N: usize> {
    items: [T; N],
    len: usize,
}

impl<T: Copy, const N: usize> List<T, N> {
    pub const fn is_full(&self) -> bool {
        self.len == N
    }

    /// Appends `item` if there is room.
    pub fn push(&mut self, item: T) {
        if let Some(place) = self.items.get_mut(self.len) {
            *place = item;
            self.len += 1;
        }
    }

    /// There must be room.
    #[inline]
    pub fn extend(&mut self, items: &[T]) {
        self.items[self.len..][..items.len()].copy_from_slice(items);
        self.len += items.len();
    }

    /// Takes off the first `count` items.
    pub fn advance(&mut self, count: usize) {
        self.items.copy_within(count..self.len, 0);
        self.len -= count;
    }

    pub fn retain(&mut self, keep: impl Fn(&T) -> bool) {
        for index in 0..core::mem::take(&mut self.len) {
            if keep(&self.items[index]) {
                self.push(self.items[index]);
            }
        }
    }

    pub fn truncate(&mut self, len: usize) {
        self.len = self.len.min(len);
    }
}

impl<T: Copy + Default, const N: usize> Default for List<T, N> {
    fn default() -> Self {
        Self { items: [T::default(); N], len: 0 }
    }
}

impl<T: Copy + Default, const N: usize> FromIterator<T> for List<T, N> {
    /// Keeps the first `N` items.
    fn from_iter<I: IntoIterator<Item = T>>(items: I) -> Self {
        let mut list = Self::default();
        items.into_iter().for_each(|item| list.push(item));
        list
    }
}

impl<T, const N: usize> Deref for List<T, N> {
    type Target = [T];

    fn deref(&self) -> &[T] {
        &self.items[..self.len]
    }
}

impl<T, const N: usize> DerefMut for List<T, N> {
    fn deref_mut(&mut self) -> &mut [T] {
        &mut self.items[..self.len]
    }
}
