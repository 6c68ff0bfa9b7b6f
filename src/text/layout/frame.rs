//! Rows whose cells are placed by the bars of their frame, so that spaces can be blanks.

use core::iter;

use super::error::{Place, ReadErrorKind};
use super::row::Row;
use super::side::{Side, Slots};
use super::symbol::{EMPTY, TEXT, blanks, is_clue};

/// The columns at which the bars of a line stand.
pub(super) type Bars<S> = Slots<S, i32>;

/// A symbol, and the column at which it stands.
#[derive(Clone, Copy)]
pub(super) struct Mark {
    pub column: i32,
    pub symbol: u8,
}

/// The columns between two bars.
#[derive(Clone, Copy, Default)]
struct Span {
    start: i32,
    width: i32,
}

/// The row that `bars` make of `marks`.
pub(super) fn row<S: Side>(
    side: S,
    bars: &[i32],
    marks: impl Iterator<Item = Mark> + Clone,
    start: Place,
) -> Option<Row<S>> {
    // Where cells are padded, `||` is one thick bar and not an empty cell.
    let is_padded = bars.windows(2).any(|pair| pair[1] - pair[0] > 2);
    let spans =
        bars.windows(2).map(|pair| Span { start: pair[0] + 1, width: pair[1] - pair[0] - 1 });
    let spans: Slots<S, Span> = spans.filter(|span| span.width > 0 || !is_padded).collect();
    let width = spans.first()?.width;
    let is_even = spans.iter().all(|span| span.width == width);
    let inner = spans.iter().map(|span| span.start);
    let closed = || by_box(side, inner.clone().collect(), width, marks.clone());
    let open = || {
        let starts =
            iter::once(bars[0] - width).chain(inner.clone()).chain([bars[bars.len() - 1] + 1]);
        by_box(side, starts.collect(), width, marks.clone())
    };
    let boxed = if is_even { closed().or_else(open) } else { None };
    let row = boxed.or_else(|| {
        let is_wide = spans.get(1).filter(|_| spans.len() + 1 >= side.nearly_a_row())?.width > 4;
        let ends = spans.iter().map(|span| span.start + span.width);
        let bars: Bars<S> = iter::once(bars[0]).chain(ends).collect();
        by_cell(side, &bars, marks.clone(), start).map(|row| Row { is_wide, ..row })
    })?;
    let len = row.slots.split(|&slot| slot == TEXT).map(<[_]>::len).max()?;
    // More slots than labels and margins can explain are a second grid.
    let most = side.len() + 5;
    let len = if row.slots.len() > most { row.slots.len() } else { len };
    let length = start.error(ReadErrorKind::RowLength(len));
    let flaw = row.flaw.or((!(side.len()..=most).contains(&len)).then_some(length));
    let (width, blanks) = (row.slots.len(), blanks(&row.slots));
    let row = Row { side, width, len, blanks, is_framed: true, flaw, start, ..row };
    (len >= side.nearly_a_row()).then_some(row)
}

/// `│   │ 7 │ 9 │`: a bar after every cell.
fn by_cell<S: Side>(
    side: S,
    bars: &[i32],
    marks: impl Iterator<Item = Mark> + Clone,
    start: Place,
) -> Option<Row<S>> {
    let mut row = Row::default();
    let is_closed = bars.len() > side.len();
    let is_beyond = |mark: &Mark| mark.column > bars[bars.len() - 1] && mark.symbol != TEXT;
    if marks.clone().filter(is_beyond).count() >= side.len() {
        return None;
    }
    // With fewer bars, those may stand around boxes two wide.
    let is_one_cell_a_field = bars.len() > side.len() / 2 + 2;
    for field in 0..=bars.len() {
        let is_inside = |mark: &Mark| bars.partition_point(|&bar| bar < mark.column) == field;
        let mut inside = marks.clone().filter(is_inside).map(|mark| mark.symbol);
        let is_outside = is_closed && (field == 0 || field == bars.len());
        match (inside.next(), inside.next()) {
            // Outside the frame only the number of the row counts. LaTeX ends each row with a dot.
            (Some(digit), None) if digit == b'0' || is_clue(&digit) => row.slots.push(digit),
            _ if is_outside => {}
            (symbol, None) => row.slots.push(symbol.unwrap_or(EMPTY)),
            (Some(first), Some(second))
                if is_one_cell_a_field && is_clue(&first) && is_clue(&second) =>
            {
                row.flaw = Some(start.error(ReadErrorKind::SeveralDigits));
                row.slots.push(first);
            }
            _ => return None,
        }
    }
    Some(row)
}

/// `|   7 9 |       |`: boxes that start at `starts`, each `width` characters wide.
fn by_box<S: Side>(
    side: S,
    starts: Bars<S>,
    width: i32,
    marks: impl Iterator<Item = Mark>,
) -> Option<Row<S>> {
    let per_box = (side.len() / starts.len()) as i32;
    // In a box of another width, equal shares of it do not tell the cells apart.
    let is_pitch = |pitch: i32, spare: &[i32]| spare.contains(&(width - pitch * per_box));
    let is_shared_out = width == per_box
        || is_pitch(2, &[-1, 0, 1])
        || is_pitch(3, &[0, 1])
        || is_pitch(4, &[-1, 1])
        || side.has_numbers() && (is_pitch(3, &[-1]) || is_pitch(4, &[0]));
    if !side.is_box(starts.len()) || !is_shared_out {
        return None;
    }
    let mut slots: Slots<S> = iter::repeat_n(EMPTY, side.len()).collect();
    let mut outside = 0;
    for Mark { column, symbol } in marks {
        // Where letters are cells, so may 0 be.
        if blanks(&[symbol]) != 0 && !(side.has_letters() && symbol == b'0') {
            return None;
        }
        let Some(stack) = starts.iter().position(|start| (0..width).contains(&(column - start)))
        else {
            outside += usize::from(symbol != TEXT);
            continue;
        };
        let nth = stack as i32 * per_box + (column - starts[stack]) * per_box / width;
        if core::mem::replace(&mut slots[nth as usize], symbol) != EMPTY || symbol == TEXT {
            return None;
        }
    }
    // `| 1 | 2 | 3 |` is as likely a table of three columns.
    let row = Row { slots, has_boxes: true, is_weak: width == 3, ..Row::default() };
    // The number of the row may stand on either side.
    (slots.contains(&EMPTY) && outside <= 2).then_some(row)
}
