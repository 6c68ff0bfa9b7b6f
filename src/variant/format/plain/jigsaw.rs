//! Tells a jigsaw's regions from a second board.

/// Whether the labels are regions, perhaps damaged ones: none is far too frequent, as a puzzle's
/// blank is, and most have an equal neighbour, as no digit of a solution has.
pub fn are_regions<Label: PartialEq>(labels: &[Label], size: usize) -> bool {
    let equal = |step| labels.iter().zip(labels.iter().skip(step)).filter(|(a, b)| a == b).count();
    let is_rare = |label| 2 * labels.iter().filter(|&other| other == label).count() <= 3 * size;
    // Regions that hang together have at least `size - 1` inner edges each.
    labels.len() <= 2 * size * size
        && 4 * (equal(1) + equal(size)) >= 3 * size * (size - 1)
        && labels.iter().all(is_rare)
}

/// Whether a word of the line is a jigsaw's regions, or its givens and regions.
pub fn has_regions(line: &str) -> bool {
    line.as_bytes().split(|byte| b" \t,;|\"".contains(byte)).any(|word| {
        [word, &word[word.len() / 2..]].into_iter().any(|labels| {
            let size = super::nearest_size(labels.len());
            labels.len().abs_diff(size * size) <= 2 && are_regions(labels, size)
        })
    })
}
