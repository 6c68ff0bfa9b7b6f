//! The rules as their documentation words them, and brute force. A grid has 0 for an empty cell.

use sudokit::variant::{Board, Broken, Cell, Digit, DigitSet, Pairs, Rule};

pub fn index(board: &Board, cell: Cell) -> usize {
    cell.row() * board.size() + cell.column()
}

pub fn houses(board: &Board) -> Vec<(Broken, Vec<Cell>)> {
    let has_boxes = matches!(board.regions(), sudokit::variant::Regions::Boxes { .. });
    let region = if has_boxes { Broken::Box } else { Broken::Region };
    let house = |broken| {
        let has = |&cell: &Cell| match broken {
            Broken::Row(row) => cell.row() == row,
            Broken::Column(column) => cell.column() == column,
            _ => board.region(cell).map(region) == Some(broken),
        };
        (broken, board.cells().filter(has).collect())
    };
    let kinds = [Broken::Row, Broken::Column, region];
    kinds.into_iter().flat_map(|kind| (0..board.size()).map(kind)).map(house).collect()
}

/// The cells that the rule looks at.
pub fn scope(board: &Board, rule: &Rule) -> Vec<Cell> {
    match rule {
        Rule::Arrow { circle, cells } => [&circle[..], cells].concat(),
        _ if rule.cells().is_empty() => board.cells().collect(),
        _ => rule.cells().to_vec(),
    }
}

pub fn has_repeat(digits: &[u32]) -> bool {
    (0..digits.len()).any(|nth| digits[nth] != 0 && digits[..nth].contains(&digits[nth]))
}

pub fn digits(board: &Board, grid: &[u8], cells: &[Cell]) -> Vec<u32> {
    cells.iter().map(|&cell| grid[index(board, cell)].into()).collect()
}

pub fn sandwiched(line: &[u32]) -> u32 {
    let is_crust = |&digit: &u32| digit == 1 || digit as usize == line.len();
    line.split(is_crust).nth(1).map_or(0, |filling| filling.iter().sum())
}

pub fn visible(line: &[u32]) -> u32 {
    (0..line.len()).filter(|&nth| line[..nth].iter().all(|&it| it < line[nth])).count() as u32
}

pub fn x_sum(line: &[u32]) -> u32 {
    line[..line[0] as usize].iter().sum()
}

/// Whether the filled cells are enough to break the rule. Exact once all its cells are filled.
pub fn breaks(board: &Board, grid: &[u8], rule: &Rule) -> bool {
    let line = digits(board, grid, rule.cells());
    let (total, holes) =
        (line.iter().sum::<u32>(), line.iter().filter(|&&it| it == 0).count() as u32);
    let reach = total + holes..=total + holes * board.size() as u32;
    let filled = || line.iter().copied().filter(|&it| it != 0);
    let steps = |fails: &dyn Fn(u32, u32) -> bool| {
        line.windows(2).any(|pair| pair[0] * pair[1] != 0 && fails(pair[0], pair[1]))
    };
    let apart = |moves: &[(usize, isize)], fails: &dyn Fn([Cell; 2], u32, u32) -> bool| {
        let at = |cell| u32::from(grid[index(board, cell)]);
        board.cells().filter(|&from| at(from) != 0).any(|from| {
            let to = |&(down, right): &(usize, isize)| {
                let to = Cell::at(from.row() + down, from.column().checked_add_signed(right)?)?;
                (to.row().max(to.column()) < board.size() && at(to) != 0).then_some(to)
            };
            moves.iter().filter_map(to).any(|to| fails([from, to], at(from), at(to)))
        })
    };
    let has = |set: DigitSet, digit| set.contains(Digit::new(digit as u8).unwrap());
    match rule {
        Rule::Distinct { .. } => has_repeat(&line),
        Rule::Cage { sum, .. } => has_repeat(&line) || !reach.contains(sum),
        Rule::Sum { sum, .. } | Rule::PairSum { sum, .. } => !reach.contains(sum),
        Rule::AntiKnight => apart(&[(1, -2), (1, 2), (2, -1), (2, 1)], &|_, a, b| a == b),
        Rule::AntiKing => apart(&[(0, 1), (1, -1), (1, 0), (1, 1)], &|_, a, b| a == b),
        Rule::NonConsecutive => apart(&[(0, 1), (1, 0)], &|_, a, b| a.abs_diff(b) == 1),
        Rule::AllMarked { differences, ratios, sums } => apart(&[(0, 1), (1, 0)], &|pair, a, b| {
            let is_mark = |rule: &Rule| match rule {
                Rule::Difference { by, .. } => differences.contains(by),
                Rule::Ratio { by, .. } => ratios.contains(by),
                Rule::PairSum { sum, .. } => sums.contains(sum),
                _ => false,
            };
            let is_here = |rule: &Rule| pair.iter().all(|cell| rule.cells().contains(cell));
            let has_ratio = ratios.iter().any(|by| a == by * b || b == by * a);
            (differences.contains(&a.abs_diff(b)) || has_ratio || sums.contains(&(a + b)))
                && !board.rules().iter().any(|rule| is_mark(rule) && is_here(rule))
        }),
        Rule::Thermometer { .. } => steps(&|a, b| a >= b),
        Rule::Difference { by, .. } => steps(&|a, b| a.abs_diff(b) != *by),
        Rule::Ratio { by, .. } => steps(&|a, b| a != by * b && b != by * a),
        Rule::Whisper { by, .. } => steps(&|a, b| a.abs_diff(b) < *by),
        Rule::Odd { .. } => filled().any(|digit| digit % 2 == 0),
        Rule::Even { .. } => filled().any(|digit| digit % 2 == 1),
        Rule::Candidates { digits, .. } => filled().any(|digit| !has(*digits, digit)),
        Rule::Relation { pairs: Pairs::Consecutive, allowed, .. } => {
            steps(&|a, b| !has(allowed[a as usize - 1], b))
        }
        Rule::Relation { pairs: Pairs::All, allowed, .. } => filled()
            .enumerate()
            .any(|(nth, a)| filled().skip(nth + 1).any(|b| !has(allowed[a as usize - 1], b))),
        _ if holes > 0 => false,
        Rule::Arrow { circle, .. } => {
            let circle = digits(board, grid, circle);
            !circle.contains(&0) && circle.iter().fold(0, |number, it| 10 * number + it) != total
        }
        Rule::Renban { .. } => {
            let least = filled().min().unwrap();
            (least..).take(line.len()).any(|digit| !line.contains(&digit))
        }
        Rule::Palindrome { .. } => !line.iter().eq(line.iter().rev()),
        Rule::Between { .. } => {
            let [first, inner @ .., last] = &line[..] else { unreachable!() };
            inner.iter().any(|it| it <= first.min(last) || it >= first.max(last))
        }
        Rule::RegionSum { cells } => {
            let pieces = cells.chunk_by(|&a, &b| board.region(a) == board.region(b));
            let mut sums = pieces.map(|piece| digits(board, grid, piece).iter().sum::<u32>());
            let first = sums.next();
            sums.any(|sum| Some(sum) != first)
        }
        Rule::Quadruple { digits, .. } => digits.iter().any(|digit| {
            let listed = digits.iter().filter(|&it| it == digit).count();
            filled().filter(|&it| it == u32::from(digit.get())).count() < listed
        }),
        Rule::Sandwich { sum, .. } => sandwiched(&line) != *sum,
        Rule::Skyscraper { count, .. } => visible(&line) != *count,
        Rule::XSum { sum, .. } => x_sum(&line) != *sum,
        _ => unimplemented!("{rule:?}"),
    }
}

/// Whether `grid` completes `board`.
pub fn is_solution(board: &Board, grid: &[u8]) -> bool {
    grid.iter()
        .zip(board.digits())
        .all(|(&digit, &given)| digit != 0 && [0, digit].contains(&given))
        && !houses(board).iter().any(|(_, cells)| has_repeat(&digits(board, grid, cells)))
        && !board.rules().iter().any(|rule| breaks(board, grid, rule))
}

/// Every solution, sorted. `None` if that takes more than so many `tries`.
pub fn solutions(board: &Board, tries: usize) -> Option<Vec<Vec<u8>>> {
    let mut found = Vec::new();
    let is_done = each_solution(board, tries, &mut |grid| {
        found.push(grid.to_vec());
        true
    });
    found.sort();
    is_done.then_some(found)
}

/// Visits solutions while `visit` returns `true`. Tells whether it reached the end.
pub fn each_solution(board: &Board, tries: usize, visit: &mut dyn FnMut(&[u8]) -> bool) -> bool {
    let mut grid = board.digits().to_vec();
    let (mut peers, mut rules) = (vec![Vec::new(); grid.len()], vec![Vec::new(); grid.len()]);
    for (_, house) in houses(board) {
        if has_repeat(&digits(board, &grid, &house)) {
            return true;
        }
        for &cell in &house {
            peers[index(board, cell)].extend(house.iter().map(|&peer| index(board, peer)));
        }
    }
    for rule in board.rules() {
        if breaks(board, &grid, rule) {
            return true;
        }
        scope(board, rule).into_iter().for_each(|cell| rules[index(board, cell)].push(rule));
    }
    BruteForce { board, peers, rules, tries, visit }.fill(&mut grid)
}

struct BruteForce<'a> {
    board: &'a Board,
    peers: Vec<Vec<usize>>,
    rules: Vec<Vec<&'a Rule>>,
    tries: usize,
    visit: &'a mut dyn FnMut(&[u8]) -> bool,
}

impl BruteForce<'_> {
    fn fill(&mut self, grid: &mut [u8]) -> bool {
        let taken =
            |cell: usize| self.peers[cell].iter().fold(0u32, |set, &it| set | 1 << grid[it]);
        let empty = (0..grid.len()).filter(|&cell| grid[cell] == 0).map(|cell| (cell, taken(cell)));
        let Some((cell, taken)) = empty.max_by_key(|(_, taken)| taken.count_ones()) else {
            return (self.visit)(grid);
        };
        for digit in (1..=self.board.size() as u8).filter(|digit| taken & 1 << digit == 0) {
            let Some(tries) = self.tries.checked_sub(1) else { return false };
            (self.tries, grid[cell]) = (tries, digit);
            let fits = !self.rules[cell].iter().any(|rule| breaks(self.board, grid, rule));
            if fits && !self.fill(grid) {
                return false;
            }
        }
        grid[cell] = 0;
        true
    }
}
