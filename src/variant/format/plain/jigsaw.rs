//! Tells a jigsaw's regions from a second board.

use crate::variant::format::scan::position;

/// Whether the labels are regions, perhaps damaged ones: none is far too frequent, as a puzzle's
/// blank is, and most have an equal neighbour, as no digit of a solution has.
pub fn are_regions<Label: PartialEq>(labels: &[Label], size: usize) -> bool {
    let equal = |step| count(labels.iter().zip(&labels[labels.len().min(step)..]));
    let is_rare = |label| 2 * count(labels.iter().map(|other| (other, label))) <= 3 * size;
    // Regions that hang together have at least `size - 1` inner edges each.
    labels.len() <= 2 * size * size
        && 4 * (equal(1) + equal(size)) >= 3 * size * (size - 1)
        && labels.iter().all(is_rare)
}

/// How many pairs are equal. A narrow sum vectorises better.
fn count<Label: PartialEq>(pairs: impl Iterator<Item = (Label, Label)>) -> usize {
    pairs.map(|(a, b)| u16::from(a == b)).sum::<u16>().into()
}

/// Whether a word of the line is a jigsaw's regions, or its givens and regions.
pub fn has_regions(line: &str) -> bool {
    const FEWEST: usize = 4 * 4 - 2;
    let is_separator = |byte| b" \t,;|\"".iter().fold(false, |any, &it| any | (it == byte));
    let are_labels = |labels: &[u8]| {
        let size = super::nearest_size(labels.len());
        labels.len().abs_diff(size * size) <= 2 && labels.is_ascii() && are_regions(labels, size)
    };
    let mut rest = line.as_bytes();
    while let Some(start) = rest.get(..FEWEST) {
        // No word that ends so soon is long enough.
        if let Some(last) = start.iter().rposition(|&byte| is_separator(byte)) {
            rest = &rest[last + 1..];
            continue;
        }
        let (word, after) = rest.split_at(position(rest, is_separator).unwrap_or(rest.len()));
        if are_labels(word) || are_labels(&word[word.len() / 2..]) {
            return true;
        }
        rest = after;
    }
    false
}
