//! Counts all sudoku grids from nothing, by plain search, and checks the sampler against the count.

use std::collections::{BTreeMap, BTreeSet};
use std::vec;
use std::vec::Vec;

use super::band::{Band, LeftBox, TICKETS};
use super::classes::{self, CLASSES, Class, TOTAL_WEIGHT};
use super::trio::{self, Trio};
use super::{LOWER_LEFT, SPLITS, TOP_LEFT, splits};

/// The three columns of a box as sets of digits, digit `d` in bit `d`.
type Sets = [u16; 3];

const ALL_DIGITS: u16 = 0b11_1111_1110;
const LEFT: Sets = [0b111 << 1, 0b111 << 4, 0b111 << 7];

fn sets(columns: Trio) -> Sets {
    trio::sets(columns).map(|set| (set << 1) as u16)
}

fn members(set: u16) -> impl Iterator<Item = u8> {
    (1..=9).filter(move |digit| set >> digit & 1 == 1)
}

/// All 1,680 ways to give digits to the columns of a box.
fn boxes() -> Vec<Sets> {
    let triples = || (0..=ALL_DIGITS).step_by(2).filter(|set| set.count_ones() == 3);
    let pairs = triples().flat_map(|a| triples().map(move |b| (a, b)));
    pairs.filter(|(a, b)| a & b == 0).map(|(a, b)| [a, b, ALL_DIGITS ^ a ^ b]).collect()
}

/// The middle and right box, with their columns sorted, after relabelling the left one to `LEFT`.
fn normal([left, middle, right]: [Sets; 3]) -> [Sets; 2] {
    let mut labels = [0; 10];
    for (label, digit) in (1..).zip(left.into_iter().flat_map(members)) {
        labels[usize::from(digit)] = label;
    }
    [middle, right].map(|sets| relabelled(sets, &labels))
}

fn relabelled(sets: Sets, labels: &[u8; 10]) -> Sets {
    let mut sets = sets.map(|set| members(set).map(|digit| 1 << labels[usize::from(digit)]).sum());
    sets.sort_unstable();
    sets
}

/// Everything that relabelling and reordering make of `first`, in normal form.
fn orbit(first: [Sets; 2]) -> BTreeSet<[Sets; 2]> {
    // These generate the relabellings that keep the left box.
    const KEEPING_LEFT: [[u8; 10]; 4] = [
        [0, 2, 1, 3, 4, 5, 6, 7, 8, 9],
        [0, 2, 3, 1, 4, 5, 6, 7, 8, 9],
        [0, 4, 5, 6, 1, 2, 3, 7, 8, 9],
        [0, 4, 5, 6, 7, 8, 9, 1, 2, 3],
    ];
    let (mut orbit, mut open) = (BTreeSet::new(), vec![first]);
    while let Some(band @ [middle, right]) = open.pop() {
        if orbit.insert(band) {
            open.extend([[right, middle], normal([middle, LEFT, right])]);
            open.extend(
                KEEPING_LEFT.iter().map(|labels| band.map(|sets| relabelled(sets, labels))),
            );
        }
    }
    orbit
}

/// The number of ways to put each column's digits in rows, none of which may repeat a digit.
fn count_fillings(columns: &[u16], rows: [u16; 3]) -> u64 {
    let Some((&column, rest)) = columns.split_first() else { return 1 };
    let mut count = 0;
    for top in members(column & !rows[0]).map(|digit| 1 << digit) {
        for middle in members(column & !rows[1] & !top).map(|digit| 1 << digit) {
            let bottom = column ^ top ^ middle;
            if bottom & rows[2] == 0 {
                count += count_fillings(rest, [rows[0] | top, rows[1] | middle, rows[2] | bottom]);
            }
        }
    }
    count
}

fn fillings(band: [Sets; 3]) -> u64 {
    count_fillings(band.as_flattened(), [0; 3])
}

/// The columns that the two lower boxes can have under `top`.
fn splits_under(top: Sets) -> BTreeSet<[Sets; 2]> {
    let fits = |lower: &Sets| (0..3).all(|column| lower[column] & top[column] == 0);
    let rest = |lower: Sets| [0, 1, 2].map(|column| ALL_DIGITS ^ top[column] ^ lower[column]);
    boxes().into_iter().filter(fits).map(|lower| [lower, rest(lower)]).collect()
}

/// The number of pairs of lower bands under `top`.
fn completions(top: [Sets; 3], fillings: &BTreeMap<[Sets; 2], u64>) -> u64 {
    let [lefts, middles, rights] = top.map(splits_under);
    let mut count = 0;
    for left in lefts {
        let normal =
            |split: &[Sets; 2]| [0, 1].map(|band| normal([left[band], split[band], LEFT])[0]);
        let rights: Vec<_> = rights.iter().map(normal).collect();
        for middle in middles.iter().map(normal) {
            let both = |right: &[Sets; 2]| {
                fillings[&[middle[0], right[0]]] * fillings[&[middle[1], right[1]]]
            };
            count += rights.iter().map(both).sum::<u64>();
        }
    }
    count
}

#[test]
fn the_classes_are_derived_again_and_sum_to_the_number_of_grids() {
    let mut counts = BTreeMap::new();
    let mut derived = Vec::new();
    let sorted: Vec<_> = boxes().into_iter().filter(|sets| sets.is_sorted()).collect();
    for &middle in &sorted {
        for &right in &sorted {
            if !counts.contains_key(&[middle, right]) {
                let (top, orbit) = ([LEFT, middle, right], orbit([middle, right]));
                let count = fillings(top);
                derived.push((top, orbit.len() as u64 * count));
                counts.extend(orbit.into_iter().map(|member| (member, count)));
            }
        }
    }
    // Normal forms leave out the left box's columns and the order of the others.
    let per_form = 1680 * 6 * 6;
    assert_eq!(derived.iter().map(|(_, bands)| bands).sum::<u64>() * per_form, 948_109_639_680);

    derived.iter_mut().for_each(|(top, weight)| *weight *= completions(*top, &counts));
    let total: u64 = derived.iter().map(|(_, weight)| weight).sum();
    assert_eq!(u128::from(total) * u128::from(per_form), 6_670_903_752_021_072_936_960);
    assert_eq!(total, TOTAL_WEIGHT);
    let stored = CLASSES.each_ref().map(|&Class { columns: [middle, right], weight }| {
        ([classes::LEFT, middle, right].map(sets), weight)
    });
    assert_eq!(derived, stored);
}

#[test]
fn each_class_covers_as_many_points_as_its_weight() {
    let mut start = 0;
    for class in &CLASSES {
        assert_eq!(classes::covering(start), class.columns);
        start += class.weight;
        assert_eq!(classes::covering(start - 1), class.columns);
    }
}

#[test]
fn the_splits_are_all_there_are() {
    for top in CLASSES.iter().flat_map(|class| class.columns) {
        let boxes = splits(top).map(sets);
        let pairs: BTreeSet<_> = (0..SPLITS).map(|n| [boxes[n], boxes[n ^ 1]]).collect();
        assert_eq!(pairs.len(), SPLITS);
        assert_eq!(pairs, splits_under(sets(top)));
    }
    assert_eq!(LOWER_LEFT.map(|left| left.columns), splits(classes::LEFT));
}

fn assert_one_ticket_a_filling(left: &LeftBox, middle: Trio, right: Trio) {
    let columns = [left.columns, middle, right].map(sets);
    let mut found = BTreeSet::new();
    for band in (0..TICKETS).filter_map(|ticket| Band::attempt(left, middle, right, ticket)) {
        let mut rows = band.cells().map(|row| row.map(|digit| 1_u16 << digit));
        assert!(rows.iter().all(|row| row.iter().fold(0, |all, cell| all | cell) == ALL_DIGITS));
        let held = (0..9).map(|column| rows[0][column] | rows[1][column] | rows[2][column]);
        assert!(held.eq(columns.into_iter().flatten()));
        rows.sort_unstable();
        assert!(found.insert(rows));
    }
    assert_eq!(found.len() as u64 * 6, fillings(columns));
}

#[test]
fn every_filling_has_exactly_one_ticket() {
    for &Class { columns: [middle, right], .. } in &CLASSES {
        assert_one_ticket_a_filling(&TOP_LEFT, middle, right);
        for (n, left) in LOWER_LEFT.iter().enumerate() {
            let (middle, right) = (splits(middle)[n * 3 % SPLITS], splits(right)[n * 5 % SPLITS]);
            assert_one_ticket_a_filling(left, middle, right);
        }
    }
}
