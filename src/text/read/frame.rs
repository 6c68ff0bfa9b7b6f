//! Rows whose blanks are only spaces, placed by the bars of their frame.

use super::list::List;
use super::row::{Evidence, Slot, Slots};

/// The columns at which the bars of a line stand.
pub(super) type Bars = List<i32, 16>;

/// A row that the bars make sense of.
pub(super) struct Framed {
    pub slots: Slots,
    pub evidence: Evidence,
    /// Whether the cells are wide enough to be several lines tall.
    pub is_wide: bool,
    /// Whether some cell holds several digits.
    pub is_crowded: bool,
}

/// Places `marks`, each a column with the digit or text that stands there.
pub(super) fn place(
    bars: &[i32],
    marks: impl Iterator<Item = (i32, Slot)> + Clone,
) -> Option<Framed> {
    let widths = bars.windows(2).map(|pair| pair[1] - pair[0] - 1);
    // Where cells are padded, `||` is one thick bar and not an empty cell.
    let is_padded = widths.clone().any(|width| width > 1);
    let single = bars.iter().filter(|&&bar| !(is_padded && bars.contains(&(bar - 1))));
    match *single.copied().collect::<Bars>() {
        [a, b, c, d] if b - a == c - b && c - b == d - c => {
            by_box(b, c - b - 1, Evidence::Good, marks)
        }
        [b, c] => by_box(b, c - b - 1, Evidence::Fair, marks),
        ref bars if bars.len() >= 7 => by_cell(bars, marks),
        _ => None,
    }
}

/// `│   │ 7 │ 9 │`: a bar after every cell.
fn by_cell(bars: &[i32], marks: impl Iterator<Item = (i32, Slot)> + Clone) -> Option<Framed> {
    let mut slots = Slots::new(Slot::Text);
    let mut is_crowded = false;
    for field in 0..=bars.len() {
        let mut inside =
            marks.clone().filter(|mark| bars.partition_point(|&b| b < mark.0) == field);
        let is_outside = bars.len() >= 10 && (field == 0 || field == bars.len());
        match (inside.next(), inside.next()) {
            (None, _) if is_outside => {}
            (None, _) => slots.push(Slot::Empty),
            (Some((_, slot)), None) => slots.push(slot),
            _ if is_outside => slots.push(Slot::Text),
            (Some((_, Slot::Cell(_))), Some((_, Slot::Cell(_)))) => {
                is_crowded = true;
                slots.push(Slot::Empty);
            }
            _ => return None,
        }
    }
    let is_wide = bars[2] - bars[1] > 5;
    Some(Framed { slots, evidence: Evidence::Good, is_wide, is_crowded })
}

/// `|   7 9 |       |`: the first box ends at `bar`, and each is `width` characters wide.
fn by_box(
    bar: i32,
    width: i32,
    evidence: Evidence,
    marks: impl Iterator<Item = (i32, Slot)>,
) -> Option<Framed> {
    // In a box of another width, the thirds do not tell the cells apart.
    if !matches!(width, 3 | 5..=7 | 9..=11 | 13) {
        return None;
    }
    let mut cells = [Slot::Empty; 9];
    for (column, slot) in marks {
        let offset = column - (bar - width);
        let (stack, within) = (offset / (width + 1), offset % (width + 1));
        // Anything outside the boxes is a label.
        if offset >= 0 && stack < 3 && within < width {
            let cell = &mut cells[(stack * 3 + within * 3 / width) as usize];
            if *cell != Slot::Empty || slot == Slot::Text {
                return None;
            }
            *cell = slot;
        }
    }
    // `| 1 | 2 | 3 |` is as likely a table of three columns.
    let evidence = if width == 3 { Evidence::Poor } else { evidence };
    Some(Framed { slots: cells.into_iter().collect(), evidence, is_wide: false, is_crowded: false })
}
