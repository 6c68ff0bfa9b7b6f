//! The English that classic and variant steps have in common.

use core::fmt::{self, Display, Formatter};

/// Text that a closure writes.
pub struct Text<F>(pub F);

impl<F: Fn(&mut Formatter<'_>) -> fmt::Result> Display for Text<F> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        self.0(f)
    }
}

fn list(items: impl IntoIterator<Item: Display> + Clone, last_joint: &str) -> impl Display {
    Text(move |f: &mut Formatter<'_>| {
        let count = items.clone().into_iter().count();
        items.clone().into_iter().enumerate().try_for_each(|(nth, item)| match nth {
            0 => write!(f, "{item}"),
            _ if nth + 1 == count => write!(f, " {last_joint} {item}"),
            _ => write!(f, ", {item}"),
        })
    })
}

/// "a, b and c"
pub fn and(items: impl IntoIterator<Item: Display> + Clone) -> impl Display {
    list(items, "and")
}

/// "a, b or c"
pub fn or(items: impl IntoIterator<Item: Display> + Clone) -> impl Display {
    list(items, "or")
}

pub fn plural<'a>(count: usize, one: &'a str, several: &'a str) -> &'a str {
    if count == 1 { one } else { several }
}

/// "Naked pair: "
pub fn title(f: &mut Formatter<'_>, name: &str) -> fmt::Result {
    let (initial, rest) = name.split_at(1);
    initial.chars().try_for_each(|initial| write!(f, "{}{rest}: ", initial.to_ascii_uppercase()))
}

/// Defines functions that each write one phrase around their arguments.
macro_rules! phrases {
    ($($name:ident($($part:ident),*) $text:literal)*) => {$(
        pub fn $name(f: &mut Formatter<'_>, $($part: impl Display),*) -> fmt::Result {
            write!(f, $text, $($part = $part),*)
        }
    )*};
}

phrases! {
    hidden_single(house, digit, cell) "In {house}, {digit} fits only in {cell}"
    naked_single(cell, digit) "The only candidate left in {cell} is {digit}"
    reveal(cell, digit)
        "No technique at hand applies, so this step reveals a digit: {cell} is {digit}"
    confined(houses, digit, place) "in {houses}, {digit} fits only in {place}"
    naked_set(house, cells, digits) "in {house}, {cells} have only the candidates {digits}"
    hidden_set(house, digits, cells) "in {house}, the digits {digits} fit only in {cells}"
    solved() "The puzzle is solved"
}

pub fn turbot(
    f: &mut Formatter<'_>,
    digit: impl Display,
    [far_a, near_a, near_b, far_b]: [impl Display; 4],
    [house_a, house_b]: [impl Display; 2],
) -> fmt::Result {
    write!(f, "{digit} fits only in {far_a} and {near_a} in {house_a}, ")?;
    write!(f, "and only in {near_b} and {far_b} in {house_b}; ")?;
    write!(f, "as {near_a} and {near_b} cannot both be {digit}, {far_a} or {far_b} is {digit}")
}

/// Each of the `arms` is a digit of the pivot, and what follows from it.
pub fn wing(
    f: &mut Formatter<'_>,
    pivot: impl Display,
    digits: impl Display,
    mut arms: impl Iterator<Item = (impl Display, impl Display)>,
) -> fmt::Result {
    write!(f, "{pivot} is {digits}")?;
    arms.try_for_each(|(digit, end)| write!(f, "; if it is {digit}, {end}"))
}

/// "r1c2 and r1c3 cannot be 4 or 5, and r2c2 cannot be 4"
pub fn cannot_be(
    f: &mut Formatter<'_>,
    groups: impl Iterator<Item = (impl Display, impl Display)>,
) -> fmt::Result {
    groups.enumerate().try_for_each(|(nth, (cells, digits))| {
        write!(f, "{}{cells} cannot be {digits}", if nth == 0 { "" } else { ", and " })
    })
}

pub fn lacks_givens(f: &mut Formatter<'_>, count: usize, cells: impl Display) -> fmt::Result {
    let givens = plural(count, "given", "givens");
    write!(f, "This board is not this puzzle: it lacks the {givens} in {cells}")
}

pub fn wrong_digits(f: &mut Formatter<'_>, count: usize, cells: impl Display) -> fmt::Result {
    write!(f, "{cells} {} wrong", plural(count, "is", "are"))
}

/// One line for each item.
pub fn lines(f: &mut Formatter<'_>, items: &[impl Display]) -> fmt::Result {
    let mut items = items.iter().enumerate();
    items.try_for_each(|(nth, item)| write!(f, "{}{item}", if nth == 0 { "" } else { "\n" }))
}
