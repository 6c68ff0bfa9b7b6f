//! Slow and plain oracles on bare arrays. They share nothing with the library and need only `core`.

pub fn are_peers(a: usize, b: usize) -> bool {
    a != b && (a / 9 == b / 9 || a % 9 == b % 9 || (a / 27 == b / 27 && a % 9 / 3 == b % 9 / 3))
}

pub fn is_in_conflict(cells: &[u8; 81], cell: usize) -> bool {
    cells[cell] != 0 && (0..81).any(|other| cells[other] == cells[cell] && are_peers(cell, other))
}

pub fn is_valid(cells: &[u8; 81]) -> bool {
    !(0..81).any(|cell| is_in_conflict(cells, cell))
}

/// Calls `visit` with each solution until it returns `false`.
pub fn each_solution(cells: &[u8; 81], mut visit: impl FnMut(&[u8; 81]) -> bool) {
    if is_valid(cells) {
        search(&mut { *cells }, &mut visit);
    }
}

/// The number of solutions up to `limit`, and the last one seen.
pub fn count(cells: &[u8; 81], limit: u64) -> (u64, [u8; 81]) {
    let mut result = (0, [0; 81]);
    each_solution(cells, |solution| {
        result = (result.0 + 1, *solution);
        result.0 < limit
    });
    result
}

fn houses_of(cell: usize) -> [usize; 3] {
    [cell / 9, 9 + cell % 9, 18 + cell / 27 * 3 + cell % 9 / 3]
}

/// Tries the one place of a digit in a house if there is one, else the cell with fewest digits.
fn search(cells: &mut [u8; 81], visit: &mut impl FnMut(&[u8; 81]) -> bool) -> bool {
    let mut used = [0u16; 27];
    for (cell, digit) in cells.iter().enumerate() {
        houses_of(cell).into_iter().for_each(|house| used[house] |= 1 << digit);
    }
    let empty = || (0..81).filter(|&cell| cells[cell] == 0);
    let free = |cell| houses_of(cell).into_iter().fold(0x3fe, |free, house| free & !used[house]);
    let (mut once, mut twice) = ([0u16; 27], [0u16; 27]);
    for cell in empty() {
        for house in houses_of(cell) {
            twice[house] |= once[house] & free(cell);
            once[house] |= free(cell);
        }
    }
    if (0..27).any(|house| (used[house] | once[house]) & 0x3fe != 0x3fe) {
        return true;
    }
    let options = |cell| {
        let lone = houses_of(cell).into_iter().fold(0, |lone, house| lone | !twice[house]);
        (cell, if free(cell) & lone == 0 { free(cell) } else { free(cell) & lone })
    };
    let Some((cell, digits)) = empty().map(options).min_by_key(|(_, set)| set.count_ones()) else {
        return visit(cells);
    };
    let goes_on = (1..=9).filter(|digit| digits >> digit & 1 == 1).all(|digit| {
        cells[cell] = digit;
        search(cells, visit)
    });
    cells[cell] = 0;
    goes_on
}
