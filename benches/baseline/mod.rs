//! What `is_valid` is measured against.

/// The textbook check: a 9x9 table of flags each for rows, columns and boxes.
#[inline(never)]
pub fn flag_tables(cells: &[u8; 81]) -> bool {
    let [mut rows, mut columns, mut boxes] = [[[false; 9]; 9]; 3];
    for row in 0..9 {
        for column in 0..9 {
            let Some(digit) = usize::from(cells[row * 9 + column]).checked_sub(1) else { continue };
            let box_index = row / 3 * 3 + column / 3;
            if rows[row][digit] || columns[column][digit] || boxes[box_index][digit] {
                return false;
            }
            rows[row][digit] = true;
            columns[column][digit] = true;
            boxes[box_index][digit] = true;
        }
    }
    true
}

/// Reads the 81 bytes and checks nothing.
#[inline(never)]
pub fn read_floor(cells: &[u8; 81]) -> bool {
    let words = cells.as_chunks().0.iter().map(|&bytes| u128::from_ne_bytes(bytes));
    words.fold(u128::from(cells[80]), |all, word| all | word) != 0
}
