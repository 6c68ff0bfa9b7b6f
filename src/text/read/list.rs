use core::ops::{Deref, DerefMut};

/// Up to `N` items, without an allocator.
#[derive(Clone, Copy)]
pub(super) struct List<T, const N: usize> {
    items: [T; N],
    len: usize,
}

impl<T: Copy, const N: usize> List<T, N> {
    /// An empty list. `filler` is never seen.
    pub const fn new(filler: T) -> Self {
        Self { items: [filler; N], len: 0 }
    }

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
    pub fn extend(&mut self, items: &[T]) {
        self.items[self.len..][..items.len()].copy_from_slice(items);
        self.len += items.len();
    }

    pub fn remove(&mut self, range: core::ops::Range<usize>) {
        self.items.copy_within(range.end..self.len, range.start);
        self.len -= range.len();
    }

    pub const fn clear(&mut self) {
        self.len = 0;
    }
}

impl<T: Copy + Default, const N: usize> FromIterator<T> for List<T, N> {
    /// Keeps the first `N` items.
    fn from_iter<I: IntoIterator<Item = T>>(items: I) -> Self {
        let mut list = Self::new(T::default());
        items.into_iter().take(N).for_each(|item| list.push(item));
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
