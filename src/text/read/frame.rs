//! Rows whose cells are placed by the bars of their frame, so that spaces can be blanks.

use super::error::{Place, ReadErrorKind};
use super::list::List;
use super::row::{NEARLY_A_ROW, Row, Slots};
use super::symbol::{EMPTY, TEXT, blanks, is_clue};

/// The columns at which the bars of a line stand.
pub(super) type Bars = List<i32, 24>;

/// The row that `bars` make of `marks`, each a column with the symbol that stands there.
pub(super) fn row(
    bars: &[i32],
    marks: impl Iterator<Item = (i32, u8)> + Clone,
    start: Place,
) -> Option<Row> {
    // Where cells are padded, `||` is one thick bar and not an empty cell.
    let is_padded = bars.windows(2).any(|pair| pair[1] - pair[0] > 2);
    let spans = bars.windows(2).map(|pair| (pair[0] + 1, pair[1] - pair[0] - 1));
    let spans: List<_, 24> = spans.filter(|&(_, width)| width > 0 || !is_padded).collect();
    let row = match *spans {
        [(a, width), (b, second), (c, third)] if [second, third] == [width; 2] => {
            by_box([a, b, c], width, marks)
        }
        [(b, width)] => by_box([bars[0] - width, b, bars[bars.len() - 1] + 1], width, marks),
        [_, (_, width), ..] if spans.len() + 1 >= NEARLY_A_ROW => {
            let ends = spans.iter().map(|&(start, width)| start + width);
            let bars: Bars = bars[..1].iter().copied().chain(ends).collect();
            by_cell(&bars, marks, start).map(|row| Row { is_wide: width > 4, ..row })
        }
        _ => None,
    }?;
    let len = row.slots.split(|&slot| slot == TEXT).map(<[_]>::len).max()?;
    // More slots than labels and margins can explain are a second grid.
    let len = if row.slots.len() > 14 { row.slots.len() } else { len };
    let length = start.error(ReadErrorKind::RowLength(len));
    let flaw = row.flaw.or((!(9..=14).contains(&len)).then_some(length));
    let (width, blanks) = (row.slots.len(), blanks(&row.slots));
    (len >= NEARLY_A_ROW).then_some(Row { width, len, blanks, is_framed: true, flaw, start, ..row })
}

/// `│   │ 7 │ 9 │`: a bar after every cell.
fn by_cell(
    bars: &[i32],
    marks: impl Iterator<Item = (i32, u8)> + Clone,
    start: Place,
) -> Option<Row> {
    let mut row = Row::default();
    let is_closed = bars.len() >= 10;
    if marks.clone().filter(|mark| mark.0 > bars[bars.len() - 1] && mark.1 != TEXT).count() >= 9 {
        return None;
    }
    for field in 0..=bars.len() {
        let is_inside = |mark: &(i32, u8)| bars.partition_point(|&bar| bar < mark.0) == field;
        let mut inside = marks.clone().filter(is_inside).map(|mark| mark.1);
        let is_outside = is_closed && (field == 0 || field == bars.len());
        match (inside.next(), inside.next()) {
            // Outside the frame only the number of the row counts. LaTeX ends each row with a dot.
            (Some(digit @ b'0'..=b'9'), None) => row.slots.push(digit),
            _ if is_outside => {}
            (symbol, None) => row.slots.push(symbol.unwrap_or(EMPTY)),
            (Some(first), Some(second)) if is_clue(&first) && is_clue(&second) => {
                row.flaw = Some(start.error(ReadErrorKind::SeveralDigits));
                row.slots.push(first);
            }
            _ => return None,
        }
    }
    Some(row)
}

/// `|   7 9 |       |`: three boxes that start at `starts`, each `width` characters wide.
fn by_box(starts: [i32; 3], width: i32, marks: impl Iterator<Item = (i32, u8)>) -> Option<Row> {
    // In a box of another width, the thirds do not tell the cells apart.
    if !matches!(width, 3 | 5..=7 | 9..=11 | 13) {
        return None;
    }
    let (mut cells, mut outside) = ([EMPTY; 9], 0);
    for (column, symbol) in marks {
        if blanks(&[symbol]) != 0 {
            return None;
        }
        let Some(stack) = starts.iter().position(|start| (0..width).contains(&(column - start)))
        else {
            outside += usize::from(symbol != TEXT);
            continue;
        };
        let cell = &mut cells[stack * 3 + ((column - starts[stack]) * 3 / width) as usize];
        if core::mem::replace(cell, symbol) != EMPTY || symbol == TEXT {
            return None;
        }
    }
    let slots: Slots = cells.into_iter().collect();
    // `| 1 | 2 | 3 |` is as likely a table of three columns.
    let row = Row { slots, has_boxes: true, is_weak: width == 3, ..Row::default() };
    // The number of the row may stand on either side.
    (cells.contains(&EMPTY) && outside <= 2).then_some(row)
}
