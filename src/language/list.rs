//! Lists of parts, with the joints of a language.

use core::fmt::Result;

use super::out::{Out, Part};
use super::words::list;

type Joint = fn(&mut Out<'_>) -> Result;

struct List<I> {
    items: I,
    joint: Joint,
    last_joint: Joint,
}

impl<I: Iterator<Item: Part> + Clone> Part for List<I> {
    fn write(&self, out: &mut Out<'_>) -> Result {
        let mut items = self.items.clone();
        let mut next = items.next();
        let mut is_first = true;
        while let Some(item) = next {
            next = items.next();
            if !core::mem::take(&mut is_first) {
                (if next.is_some() { self.joint } else { self.last_joint })(out)?;
            }
            item.write(out)?;
        }
        Ok(())
    }

    fn count(&self) -> usize {
        self.items.clone().count()
    }
}

/// "a, b and c"
pub fn and(items: impl IntoIterator<Item: Part, IntoIter: Clone>) -> impl Part {
    List { items: items.into_iter(), joint: list::comma, last_joint: list::and }
}

/// "a, b or c"
pub fn or(items: impl IntoIterator<Item: Part, IntoIter: Clone>) -> impl Part {
    List { items: items.into_iter(), joint: list::comma, last_joint: list::or }
}

/// The items, with the same joint between any two.
pub fn joined(joint: Joint, items: impl IntoIterator<Item: Part, IntoIter: Clone>) -> impl Part {
    List { items: items.into_iter(), joint, last_joint: joint }
}

/// One line for each item.
pub fn lines(items: &[impl Part]) -> impl Part {
    joined(|out| out.put("\n"), items)
}
