//! A list in a record that must also do without an allocator.

/// With an allocator there is no need for the capacity `N`.
#[cfg(feature = "alloc")]
pub type List<T, const N: usize> = alloc::vec::Vec<T>;

#[cfg(not(feature = "alloc"))]
pub use fixed::List;

#[cfg(not(feature = "alloc"))]
mod fixed {
    use core::{array, fmt};

    use serde::de::{Error, SeqAccess, Visitor};
    use serde::ser::SerializeSeq;
    use serde::{Deserialize, Deserializer, Serialize, Serializer};

    pub struct List<T, const N: usize>([Option<T>; N]);

    impl<T, const N: usize> List<T, N> {
        pub fn iter(&self) -> impl Iterator<Item = &T> {
            self.0.iter().flatten()
        }

        pub fn first(&self) -> Option<&T> {
            self.iter().next()
        }

        pub fn len(&self) -> usize {
            self.iter().count()
        }

        pub fn is_empty(&self) -> bool {
            self.len() == 0
        }
    }

    impl<T, const N: usize> Default for List<T, N> {
        fn default() -> Self {
            Self([const { None }; N])
        }
    }

    /// Takes the first `N` items.
    impl<T, const N: usize> FromIterator<T> for List<T, N> {
        fn from_iter<I: IntoIterator<Item = T>>(items: I) -> Self {
            let mut items = items.into_iter().fuse();
            Self(array::from_fn(|_| items.next()))
        }
    }

    impl<T: Serialize, const N: usize> Serialize for List<T, N> {
        fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
            let mut list = serializer.serialize_seq(Some(self.len()))?;
            self.iter().try_for_each(|item| list.serialize_element(item))?;
            list.end()
        }
    }

    impl<'de, T: Deserialize<'de>, const N: usize> Deserialize<'de> for List<T, N> {
        fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
            deserializer.deserialize_seq(Self::default())
        }
    }

    impl<'de, T: Deserialize<'de>, const N: usize> Visitor<'de> for List<T, N> {
        type Value = Self;

        fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
            write!(f, "a list of at most {N}, as the feature `alloc` is off")
        }

        fn visit_seq<A: SeqAccess<'de>>(mut self, mut list: A) -> Result<Self, A::Error> {
            while let Some(item) = list.next_element()? {
                match self.0.iter_mut().find(|slot| slot.is_none()) {
                    Some(slot) => *slot = Some(item),
                    None => return Err(Error::invalid_length(N + 1, &self)),
                }
            }
            Ok(self)
        }
    }
}
