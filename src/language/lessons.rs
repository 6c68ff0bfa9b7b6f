//! What each technique is, for a player who meets it for the first time.

use core::fmt::{Display, Result};

use super::out::{Out, Part};
use super::templates::Language;
use super::words::lesson_key;
use crate::vocabulary::Technique;

/// The lesson on the technique with this English name.
pub struct Lesson(pub &'static str);

impl Part for Lesson {
    fn write(&self, out: &mut Out<'_>) -> Result {
        let index = LESSONS.iter().position(|&(subject, _)| subject == self.0);
        index.map_or(Ok(()), |index| out.fill(lesson_key(index), LESSONS[index].1, &[], &[]))
    }
}

impl Technique {
    /// What the technique is, in a sentence or two, for a player who meets it for the first time. Needs
    /// the `alloc` feature.
    pub fn lesson(self, language: &Language) -> impl Display {
        language.show(Lesson(self.name()))
    }
}

impl Language {
    /// How hints name cells, as in `r4c5`, and what they mean by a candidate. Needs the `alloc` feature.
    pub fn notation(&self) -> impl Display {
        self.show(Lesson("notation"))
    }
}

/// Each subject with its English.
pub(super) static LESSONS: &[(&str, &str)] = &[
    (
        "notation",
        "Cells go by row and column: r4c5 is in row 4 from the top and column 5 from the left. \
         A cell's candidates are the digits that it can still hold, and two cells see each \
         other if they must differ.",
    ),
    (
        "hidden single in box",
        "Every box holds each digit once. If a digit has only one place left in a box, it goes \
         there.",
    ),
    (
        "hidden single in line",
        "If a digit has only one place left in a row or a column, it goes there.",
    ),
    ("naked single", "If all digits but one are ruled out in a cell, it holds that one."),
    (
        "pointing",
        "If a digit's places in a box all lie on one line, the rest of that line cannot have \
         it.",
    ),
    (
        "claiming",
        "If a digit's places on a line all lie in one box, the rest of that box cannot have it.",
    ),
    (
        "naked pair",
        "Two cells that see each other and have the same two candidates use both up. No cell \
         that sees them can have either.",
    ),
    (
        "hidden pair",
        "If two digits fit in only the same two cells of a house, those cells can hold nothing \
         else.",
    ),
    (
        "naked triple",
        "Three cells that see each other and have three candidates between them use all three \
         up.",
    ),
    (
        "hidden triple",
        "If three digits fit in only three cells of a house, those cells can hold nothing else.",
    ),
    (
        "X-Wing",
        "If two rows have a digit only in the same two columns, they use it up there, so the \
         rest of those columns cannot have it. Rows and columns may trade roles.",
    ),
    (
        "Swordfish",
        "If three rows have a digit only in three columns, the rest of those columns cannot \
         have it. Rows and columns may trade roles.",
    ),
    (
        "skyscraper",
        "Two parallel lines each have two places for a digit, and one place of each lies on a \
         common line. One of the other two holds the digit, so no cell that sees both can.",
    ),
    (
        "two-string kite",
        "A row and a column each have two places for a digit, and one place of each lies in a \
         common box. One of the other two holds the digit, so no cell that sees both can.",
    ),
    (
        "turbot fish",
        "Two houses each have two places for a digit, and a place of one sees a place of the \
         other. One of the far ends holds the digit, so no cell that sees both can.",
    ),
    (
        "XY-Wing",
        "Whichever of its two candidates a cell holds, it forces the same digit into one of two \
         others. No cell that sees both of those can have that digit.",
    ),
    (
        "XYZ-Wing",
        "A cell with three candidates either holds a certain digit, or forces it into one of \
         two others. No cell that sees all three can have that digit.",
    ),
    (
        "naked quad",
        "Four cells that see each other and have four candidates between them use all four up.",
    ),
    (
        "Jellyfish",
        "If four rows have a digit only in four columns, the rest of those columns cannot have \
         it. Rows and columns may trade roles.",
    ),
    (
        "hidden quad",
        "If four digits fit in only four cells of a house, those cells can hold nothing else.",
    ),
    (
        "unique rectangle",
        "Four empty cells in two rows, two columns and two boxes cannot come down to the same \
         two digits, which could be swapped for a second solution. So one of them holds \
         something else.",
    ),
    (
        "unique loop",
        "A loop of six or more cells cannot come down to two digits that could be swapped for a \
         second solution. So one of them holds something else.",
    ),
    (
        "bivalue universal grave",
        "With two candidates in every empty cell, and two places for each digit in every house, \
         a grid never has exactly one solution. So one of the few further candidates is true.",
    ),
    (
        "remote pair",
        "Along a chain of cells with the same two candidates, the digits take turns. A cell \
         that sees two unlike ends can have neither.",
    ),
    (
        "empty rectangle",
        "A box has a digit only on one row and one column, and a line has just two places for \
         it. Either of those rules it out in the same cell.",
    ),
    (
        "W-Wing",
        "Two cells have the same two candidates, and cannot both hold the first, or a house \
         would have no place for it. So one holds the second, and no cell that sees both can.",
    ),
    (
        "hidden rectangle",
        "A candidate goes if it would force four cells into two digits that could be swapped \
         for a second solution.",
    ),
    (
        "finned X-Wing",
        "An X-Wing but for a few further places, its fins. Either a fin or the X-Wing is true, \
         so the digit goes where both rule it out.",
    ),
    (
        "sashimi X-Wing",
        "A finned X-Wing that lacks a corner. The digit still goes where both the fins and the \
         rest rule it out.",
    ),
    (
        "finned Swordfish",
        "A Swordfish but for a few further places, its fins. The digit goes where both the fins \
         and the fish rule it out.",
    ),
    (
        "sashimi Swordfish",
        "A finned Swordfish in which a line has just one place besides the fins. It works in \
         the same way.",
    ),
    (
        "finned Jellyfish",
        "A Jellyfish but for a few further places, its fins. The digit goes where both the fins \
         and the fish rule it out.",
    ),
    (
        "sashimi Jellyfish",
        "A finned Jellyfish in which a line has just one place besides the fins. It works in \
         the same way.",
    ),
    (
        "Sue de Coq",
        "Some cells in a line and a box have just as many digits between them as they are \
         cells, and none can repeat. So each digit goes from the rest of its line or box.",
    ),
    (
        "simple colouring",
        "Where a house has two places for a digit, give them opposite colours, and go on from \
         there. One colour is true, so a cell that sees both cannot have the digit.",
    ),
    (
        "X-Chain",
        "A chain on one digit: if it is not at one end, it must be at the other. No cell that \
         sees both ends can have it.",
    ),
    (
        "XY-Chain",
        "A chain of cells with two candidates, each of which decides the next. One of its ends \
         holds a certain digit, so no cell that sees both can.",
    ),
    (
        "AIC",
        "A chain whose candidates are false and true in turn: if the first is false, the last \
         is true. Whatever would make both false can go.",
    ),
    (
        "AIC ring",
        "A chain that closes on itself runs either one way or the other. Whatever is false both \
         ways can go.",
    ),
    (
        "ALS-XZ",
        "Two sets of cells each have one digit to spare, and share a digit that only one can \
         hold. So one set holds all its other digits, and any that both have goes from the \
         cells that see all its places.",
    ),
    (
        "ALS-XY-Wing",
        "Three sets of cells each have one digit to spare, and the middle one takes a digit \
         from one of the outer two. That one then holds all its other digits.",
    ),
    (
        "ALS chain",
        "A chain that passes through sets of cells with one digit to spare. A set that loses \
         one digit holds all its others.",
    ),
    (
        "aligned pair exclusion",
        "List the ways to fill two cells, and drop those that leave another cell without a \
         candidate. A digit that is in none of the rest can go.",
    ),
    (
        "cycle",
        "The statements on a ring are all true or all false. A digit that is ruled out in both \
         cases can go.",
    ),
    (
        "forcing chain",
        "If a statement leads step by step to its own opposite, that opposite is true.",
    ),
    (
        "aligned triplet exclusion",
        "List the ways to fill three cells, and drop those that leave another cell without a \
         candidate. A digit that is in none of the rest can go.",
    ),
    (
        "Nishio",
        "Suppose a digit in a cell, and follow only that digit. If a house is left without a \
         place for it, it was wrong.",
    ),
    (
        "cell forcing chains",
        "Try each candidate of a cell. Whatever follows from all of them is true.",
    ),
    (
        "house forcing chains",
        "Try each place of a digit in a house. Whatever follows from all of them is true.",
    ),
    (
        "double forcing chains",
        "Try a candidate as true and as false. Whatever follows both times is true.",
    ),
    (
        "contradiction",
        "Suppose something, and follow where it leads. If that is a dead end, the supposition \
         was wrong; forget all that rested on it.",
    ),
    ("reveal", "No technique at hand leads on, so a digit is taken from the solution."),
    (
        "hidden single in Latin square",
        "If a digit has only one place left in a row or a column, it goes there.",
    ),
    ("last in cage", "The last empty cell of a cage takes what is left of its sum."),
    (
        "hidden single in extra house",
        "A marked diagonal or window holds each digit once too. If a digit has only one place \
         left there, it goes there.",
    ),
    ("allowed digits", "A mark in a cell allows only certain digits there, such as the odd ones."),
    (
        "last cell",
        "When a clue has one empty cell left, that cell keeps only the digits that fulfil it.",
    ),
    (
        "related cells",
        "A dot or a like rule ties two cells. A candidate of one goes if no candidate of the \
         other fits with it.",
    ),
    (
        "run of pairs",
        "Where dots or like rules join several cells, what one cell loses narrows down the \
         next. Follow them from cell to cell.",
    ),
    (
        "thermometer",
        "Each cell of a thermometer is at least one more than the cell before it. Count up from \
         the bulb, and down from the tip.",
    ),
    (
        "cage combinations",
        "List the sets of different digits that make a cage's sum and fit its candidates. A \
         digit that is in none of them can go.",
    ),
    (
        "bounds",
        "Work out the least and the most that a clue's other cells can give. A digit that they \
         cannot make up for can go.",
    ),
    (
        "house sum",
        "Every row, column and box has the same sum, which is 45 on a 9x9 grid. Take away its \
         cages and known digits to get a cell that is left over or sticks out.",
    ),
    (
        "common peers",
        "A house must have a digit in one of its places for it. A cell that sees all those \
         places cannot have it.",
    ),
    (
        "leftovers",
        "Some rows hold the same digits as equally many regions. So the cells that are only in \
         the rows hold the same as those only in the regions, and likewise for columns.",
    ),
    (
        "overlap",
        "If a house has a digit only inside a cage or a line, that must hold it. Only the \
         combinations with that digit are left.",
    ),
    (
        "required digit",
        "If a clue needs a digit whichever way it is filled, no cell that sees all its places \
         there can have it.",
    ),
    (
        "area sum",
        "Whole rows, columns and boxes have a known sum. Take away their cages and known digits \
         to get the sum of the cells that are left over or stick out.",
    ),
    (
        "outside clue",
        "Go through the ways in which a line can meet the clue outside it. A digit that is in \
         none of them can go.",
    ),
    (
        "permutations",
        "Try a candidate in one of a clue's few empty cells. If the others cannot then be \
         filled to fit, it can go.",
    ),
    (
        "wide sum",
        "Taking the cages away from whole houses leaves an equation between a few cells. A \
         candidate with which it cannot be met can go.",
    ),
];
