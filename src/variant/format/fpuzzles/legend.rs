//! How each rule is written as a clue, drawn, and put into words.

#![deny(clippy::wildcard_enum_match_arm)]

use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;

use serde_json::json;

use super::sheet::{Drawing, Line, Sheet, name, names, valued};
use crate::variant::board::Board;
use crate::variant::cell::Cell;
use crate::variant::digit::DigitSet;
use crate::variant::format::meaning::DIRECTIONS;
use crate::variant::geometry::{
    DIAGONAL, ORTHOGONAL, first_repeat, is_path, meet_at_corner, nearest, share_edge,
};
use crate::variant::rule::relation::{german_whisper, outer_third};
use crate::variant::rule::{KnownRelation, Rule, Shape, can_be_cage};
use crate::variant::spot::View;

const THERMOMETER: Line = Line {
    key: "thermometer",
    picture: None,
    noun: "thermometer",
    rule: "Digits rise along a thermometer from its bulb.",
};
const PALINDROME: Line = Line {
    key: "palindrome",
    picture: None,
    noun: "grey line",
    rule: "A plain grey line reads the same from both ends.",
};
const BETWEEN: Line = Line {
    key: "betweenline",
    picture: None,
    noun: "line between circles",
    rule: "Digits on a line that joins two circles lie strictly between the digits in them.",
};
const RENBAN: Line = Line {
    key: "renban",
    picture: Some(Drawing { constraint: "Renban", colour: "#C060C0" }),
    noun: "purple line",
    rule: "A purple line holds consecutive digits without repeats, in any order.",
};
const REGION_SUM: Line = Line {
    key: "regionsumline",
    picture: Some(Drawing { constraint: "Region Sum Line", colour: "#2ECBFF" }),
    noun: "light blue line",
    rule: "Region borders cut a light blue line into pieces that have the same sum.",
};
const SLOW_THERMOMETER: Line = Line {
    key: "slowthermometer",
    picture: Some(SLOW_DRAWING),
    noun: "blue thermometer",
    rule: "Digits rise or stay the same along a blue thermometer from its bulb.",
};
const SLOW_DRAWING: Drawing = Drawing { constraint: "Slow Thermometer", colour: "#6495ED" };
const NABNER: Line = Line {
    key: "nabner",
    picture: Some(Drawing { constraint: "Nabner", colour: "#E6C700" }),
    noun: "yellow line",
    rule: "Any two digits on a yellow line differ by at least 2.",
};

/// A number that counts from one side of the grid, in a frame that tells it from a sandwich sum.
struct Framed {
    key: &'static str,
    constraint: &'static str,
    frame: &'static str,
    rule: &'static str,
}

const X_SUM: Framed = Framed {
    key: "xsum",
    constraint: "X Sum",
    frame: "circle",
    rule: "A circled number outside the grid is the sum of the first X digits from that side, \
           where X is the first digit.",
};
const SKYSCRAPER: Framed = Framed {
    key: "skyscraper",
    constraint: "Skyscraper",
    frame: "rectangle",
    rule: "A boxed number outside the grid counts the digits that exceed all before them, seen \
           from that side.",
};

/// Writes a rule that stands alone. `None` if no clue means exactly that.
pub(super) fn write(sheet: &mut Sheet, rule: &Rule, board: &Board) -> Option<()> {
    let (cells, size) = (rule.cells(), board.size());
    let is_cage = |sum| can_be_cage(cells, sum, board.footprint());
    match *rule {
        Rule::AntiKnight => sheet.switch_on("antiknight", "Cells a knight's move apart differ."),
        Rule::AntiKing => sheet.switch_on("antiking", "Cells a king's move apart differ."),
        Rule::Distinct { .. } => distinct(sheet, cells),
        Rule::Cage { sum, .. } => cage(sheet, cells, Some(sum)),
        Rule::Sum { sum, .. } if rule.shape(size) == Shape::LittleKiller => {
            little_killer(sheet, cells, sum)?
        }
        Rule::PairSum { sum: sum @ (5 | 10), .. } => {
            let clue = json!({"cells": edge(cells)?, "value": if sum == 5 { "V" } else { "X" }});
            sheet.clue("xv", clue, "Digits beside an X add up to 10, and beside a V to 5.");
        }
        Rule::Sum { sum, .. } | Rule::PairSum { sum, .. } if is_cage(sum) => {
            cage(sheet, cells, Some(sum))
        }
        Rule::Sum { .. } | Rule::PairSum { .. } => return None,
        Rule::Difference { by, .. } => sheet.clue(
            "difference",
            valued(json!({"cells": edge(cells)?}), (by != 1).then_some(by)),
            "Digits beside a white dot differ by its number, or by 1 if it has none.",
        ),
        Rule::Ratio { by, .. } => sheet.clue(
            "ratio",
            valued(json!({"cells": edge(cells)?}), (by != 2).then_some(by)),
            "Beside a black dot, one digit is the other times its number, or 2 if it has none.",
        ),
        Rule::Odd { .. } => each(sheet, "odd", cells, "A grey circle holds an odd digit."),
        Rule::Even { .. } => each(sheet, "even", cells, "A grey square holds an even digit."),
        Rule::Thermometer { .. } => sheet.line(&THERMOMETER, cells, None),
        Rule::Palindrome { .. } if cells.len().is_multiple_of(2) && !is_path(cells) => {
            clone(sheet, cells);
        }
        Rule::Palindrome { .. } => sheet.line(&PALINDROME, cells, None),
        Rule::Between { .. } => sheet.line(&BETWEEN, cells, None),
        Rule::Renban { .. } => sheet.line(&RENBAN, cells, None),
        Rule::RegionSum { .. } => sheet.line(&REGION_SUM, cells, None),
        Rule::Whisper { by, .. } => whisper(sheet, cells, by),
        Rule::Arrow { ref circle, .. } => arrow(sheet, circle, cells)?,
        Rule::Quadruple { ref digits, cells: mut square } => {
            square.sort_unstable();
            if !meet_at_corner(square) {
                return None;
            }
            let clue = json!({"cells": names(&square), "values": digits});
            sheet.clue("quadruple", clue, "The digits in a corner's circle occur around it.");
        }
        Rule::Sandwich { sum, .. } => {
            let View { spot, .. } = sheet.take_view(View::all_of(cells, &ORTHOGONAL, size))?;
            let words = format!(
                "A plain number outside the grid is the sum of the digits between 1 and {size} in \
                 its row or column."
            );
            sheet.clue("sandwichsum", valued(json!({"cell": spot.to_string()}), Some(sum)), &words);
        }
        Rule::XSum { sum, .. } => framed(sheet, &X_SUM, cells, sum)?,
        Rule::Skyscraper { count, .. } => framed(sheet, &SKYSCRAPER, cells, count)?,
        Rule::Candidates { digits, .. } => candidates(sheet, cells, digits)?,
        Rule::Relation { pairs, ref allowed, .. } => {
            relation(sheet, KnownRelation::of(pairs, allowed, cells)?, cells)?;
        }
        // These are written only together with the marks that lift them.
        Rule::NonConsecutive | Rule::AllMarked { .. } => return None,
    }
    Some(())
}

fn edge(cells: &[Cell]) -> Option<Vec<String>> {
    share_edge(cells[0], cells[1]).then(|| names(cells))
}

fn each(sheet: &mut Sheet, key: &str, cells: &[Cell], words: &str) {
    cells.iter().for_each(|&cell| sheet.clue(key, json!({"cell": name(cell)}), words));
}

fn distinct(sheet: &mut Sheet, cells: &[Cell]) {
    if Shape::of_distinct(cells, sheet.size).is_house() {
        sheet.group("extraregion", "shaded region", cells, None);
        sheet.say("Digits do not repeat in a shaded region.");
    } else {
        cage(sheet, cells, None);
    }
}

fn cage(sheet: &mut Sheet, cells: &[Cell], sum: Option<u32>) {
    sheet.group("killercage", "cage", cells, sum);
    sheet.say("Digits do not repeat in a cage, and add up to its number if it has one.");
}

fn little_killer(sheet: &mut Sheet, cells: &[Cell], sum: u32) -> Option<()> {
    let view = sheet.take_view(View::all_of(cells, &DIAGONAL, sheet.size))?;
    let (direction, _) = DIRECTIONS.into_iter().find(|&(_, way)| way == view.direction)?;
    let cells = names(&view.cells(sheet.size));
    let clue = json!({"cell": view.spot.to_string(), "direction": direction, "cells": cells});
    sheet.clue(
        "littlekillersum",
        valued(clue, Some(sum)),
        "A number with an arrow outside the grid is the sum of that diagonal, where digits may \
         repeat if the other rules allow.",
    );
    Some(())
}

fn framed(sheet: &mut Sheet, kind: &Framed, cells: &[Cell], value: u32) -> Option<()> {
    let spot = sheet.take_view(View::along(cells, sheet.size))?.spot.to_string();
    sheet.clue(kind.key, valued(json!({"cell": spot}), Some(value)), kind.rule);
    let frame = json!({
        "cells": [spot], "width": 0.8, "height": 0.8, "baseC": "#FFFFFF", "outlineC": "#000000",
        "fontC": "#000000", "fromConstraint": kind.constraint,
    });
    sheet.push(kind.frame, valued(frame, Some(value)));
    Some(())
}

/// `None` if a cell is left without digits: the format takes an empty list to allow all.
fn candidates(sheet: &mut Sheet, cells: &[Cell], digits: DigitSet) -> Option<()> {
    sheet.say("A cell with small digits holds one of them.");
    for &cell in cells {
        let left = sheet.candidates.entry(cell).or_insert(digits);
        *left &= digits;
        if left.is_empty() {
            return None;
        }
    }
    Some(())
}

/// A palindrome that is no line: each cell of its first half has a twin in the second.
fn clone(sheet: &mut Sheet, cells: &[Cell]) {
    let (originals, twins) = cells.split_at(cells.len() / 2);
    let twins: Vec<_> = twins.iter().rev().copied().collect();
    let clue = json!({"cells": names(originals), "cloneCells": names(&twins)});
    sheet.clue("clone", clue, "The cells of a cloned pair hold the same digit.");
    originals.iter().zip(twins).for_each(|(&a, b)| sheet.spell_out("cloned pair", &[a, b]));
}

pub(super) fn whisper(sheet: &mut Sheet, cells: &[Cell], by: u32) {
    let is_german = by == german_whisper(sheet.size);
    let (picture, noun, rule) = if is_german {
        let rule = format!("Neighbours on a green line differ by at least {by}.");
        (Drawing { constraint: "German Whispers", colour: "#60C060" }, "green line".into(), rule)
    } else {
        let rule = "Neighbours on an orange line differ by at least its gap.".into();
        (
            Drawing { constraint: "Whispers", colour: "#FF9A00" },
            format!("orange line with the gap {by}"),
            rule,
        )
    };
    let kind = Line { key: "whispers", picture: Some(picture), noun: &noun, rule: &rule };
    sheet.line(&kind, cells, Some(by));
    if !is_german && is_path(cells) {
        sheet.spell_out(&noun, cells);
    }
}

fn arrow(sheet: &mut Sheet, circle: &[Cell], cells: &[Cell]) -> Option<()> {
    let root = nearest(circle, cells[0])?;
    let path = [&[root], cells].concat();
    let clue = json!({"cells": names(circle), "lines": [names(&path)]});
    sheet.clue("arrow", clue, "The digits along an arrow add up to the number in its bulb.");
    if circle.len() > 1 {
        sheet.say("A bulb of several cells is one number, read to the right or downwards.");
    }
    if !is_path(&path) {
        sheet.spell_out("arrow, from its bulb on,", &path);
    }
    if !is_path(circle) || !circle.is_sorted() {
        sheet.spell_out("bulb, from its highest place on,", circle);
    }
    Some(())
}

fn relation(sheet: &mut Sheet, known: KnownRelation, cells: &[Cell]) -> Option<()> {
    match known {
        KnownRelation::Whisper(gap) => whisper(sheet, cells, gap),
        KnownRelation::Distinct => distinct(sheet, cells),
        KnownRelation::Nabner => sheet.line(&NABNER, cells, None),
        KnownRelation::SlowThermometer => slow_thermometer(sheet, cells),
        KnownRelation::Entropic => entropic(sheet, cells),
        KnownRelation::Modular => modular(sheet, cells),
        KnownRelation::Rising => rising(sheet, cells.to_vec())?,
        KnownRelation::Falling => rising(sheet, cells.iter().rev().copied().collect())?,
    }
    Some(())
}

/// Greater-than signs, as thermometers. Where those meet, their bulbs do not show which way each runs.
fn rising(sheet: &mut Sheet, cells: Vec<Cell>) -> Option<()> {
    if cells.len() > sheet.size || first_repeat(&cells).is_some() {
        return None;
    }
    sheet.line(&THERMOMETER, &cells, None);
    if is_path(&cells) {
        sheet.spell_out(THERMOMETER.noun, &cells);
    }
    Some(())
}

fn slow_thermometer(sheet: &mut Sheet, cells: &[Cell]) {
    sheet.line(&SLOW_THERMOMETER, cells, None);
    let Drawing { constraint, colour } = SLOW_DRAWING;
    let bulb = json!({
        "cells": [name(cells[0])], "width": 0.7, "height": 0.7, "baseC": colour,
        "outlineC": colour, "fromConstraint": constraint,
    });
    sheet.push("circle", bulb);
}

pub(super) fn entropic(sheet: &mut Sheet, cells: &[Cell]) {
    let (size, outer) = (sheet.size, outer_third(sheet.size));
    let rule = format!(
        "Digits one or two steps apart on a peach line are in different groups: up to {outer}, \
         from {} on, and those between.",
        size - outer + 1
    );
    let picture = Some(Drawing { constraint: "Entropic Line", colour: "#FFCCAA" });
    sheet.line(
        &Line { key: "entropicline", picture, noun: "peach line", rule: &rule },
        cells,
        None,
    );
}

pub(super) fn modular(sheet: &mut Sheet, cells: &[Cell]) {
    let rule = "Digits one or two steps apart on a teal line leave different remainders when \
                divided by 3.";
    let picture = Some(Drawing { constraint: "Modular Line", colour: "#33BBAA" });
    sheet.line(&Line { key: "modularline", picture, noun: "teal line", rule }, cells, None);
}
