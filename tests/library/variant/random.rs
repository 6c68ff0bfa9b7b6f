//! Seeded grids, and rules that they meet.

use rand::RngExt;
use rand::rngs::Xoshiro256PlusPlus as Rng;
use rand::seq::{IndexedRandom, SliceRandom};
use sudokit::variant::{Board, Cell, Digit, DigitSet, Pairs, Regions, Rule};

use super::naive;

pub const RULES: [&str; 25] = [
    "distinct",
    "cage",
    "sum",
    "anti_knight",
    "anti_king",
    "non_consecutive",
    "thermometer",
    "arrow",
    "difference",
    "ratio",
    "pair_sum",
    "all_marked",
    "odd",
    "even",
    "whisper",
    "renban",
    "palindrome",
    "between",
    "region_sum",
    "quadruple",
    "sandwich",
    "skyscraper",
    "x_sum",
    "candidates",
    "relation",
];

fn shuffled<T>(items: impl IntoIterator<Item = T>, rng: &mut Rng) -> Vec<T> {
    let mut items: Vec<T> = items.into_iter().collect();
    items.shuffle(rng);
    items
}

/// A solved board with boxes of this shape. With one row to a box, it is any Latin square.
pub fn boxed(rows: usize, columns: usize, rng: &mut Rng) -> Board {
    let size = rows * columns;
    let mut order = |groups, each| -> Vec<usize> {
        let groups = shuffled(0..groups, rng);
        groups.iter().flat_map(|at| shuffled(at * each..(at + 1) * each, rng)).collect()
    };
    let (down, across, digits) = (order(columns, rows), order(rows, columns), order(1, size));
    let board = Board::with_regions(size, Regions::Boxes { rows, columns }).unwrap();
    let digit = |cell: Cell| {
        let (row, column) = (down[cell.row()], across[cell.column()]);
        digits[(row % rows * columns + row / rows + column) % size] as u8 + 1
    };
    let pattern = board.with_digits(&board.cells().map(digit).collect::<Vec<_>>()).unwrap();
    // Filling most of it afresh gets away from the pattern.
    if size > 9 { pattern } else { completed(&keeping(size + 3, &pattern, rng)).unwrap_or(pattern) }
}

fn completed(board: &Board) -> Option<Board> {
    let mut first = None;
    naive::each_solution(board, 20_000, &mut |grid| {
        first = board.with_digits(grid).ok();
        false
    });
    first
}

/// A solved board with boxes of any shape, irregular regions or none.
pub fn grid(size: usize, rng: &mut Rng) -> Board {
    let heights: Vec<_> = (1..=size).filter(|&rows| size.is_multiple_of(rows)).collect();
    let rows = *heights.choose(rng).unwrap();
    let board = boxed(rows, size / rows, rng);
    let mut labels: Vec<_> = board.cells().map(|cell| board.region(cell).unwrap() as u8).collect();
    let regions = match rng.random_range(0..4) {
        0 => Regions::None,
        1 => board.regions().clone(),
        _ => {
            for _ in 0..size * size * 2 {
                let [a, b] = [(); 2].map(|()| rng.random_range(0..size * size));
                if board.digits()[a] == board.digits()[b] {
                    labels.swap(a, b);
                }
            }
            Regions::Irregular(labels)
        }
    };
    Board::with_regions(size, regions).unwrap().with_digits(board.digits()).unwrap()
}

/// The board with only so many of its digits.
pub fn keeping(count: usize, board: &Board, rng: &mut Rng) -> Board {
    let mut fewer = board.clone();
    let filled = shuffled(board.cells().filter(|&cell| board.get(cell).is_some()), rng);
    filled.into_iter().skip(count).for_each(|cell| fewer.clear(cell));
    fewer
}

/// Mostly a king's walk, which may cross itself; at times cells from anywhere.
fn walk(length: usize, size: usize, rng: &mut Rng) -> Vec<Cell> {
    let stride = if rng.random_bool(0.2) { size } else { 1 };
    let mut at = [(); 2].map(|()| rng.random_range(0..size));
    let mut cells = Vec::new();
    while cells.len() < length {
        at = at.map(|it| rng.random_range(it.saturating_sub(stride)..size.min(it + stride + 1)));
        let cell = Cell::at(at[0], at[1]).unwrap();
        if !cells.contains(&cell) || rng.random_bool(0.05) {
            cells.push(cell);
        }
    }
    cells
}

/// A rule whose numbers are read off the full `board`. It may still be broken, or be refused.
fn proposal(name: &str, board: &Board, rng: &mut Rng) -> Rule {
    let size = board.size();
    let read = |cells: &[Cell]| naive::digits(board, board.digits(), cells);
    let mut line = naive::houses(board).swap_remove(rng.random_range(0..2 * size)).1;
    if rng.random() {
        line.reverse();
    }
    let length = match name {
        "difference" | "ratio" | "pair_sum" => 2,
        "quadruple" => 4,
        _ if rng.random_bool(0.02) => 1,
        _ => rng.random_range(2..size + 3),
    };
    let cells = walk(length, size, rng);
    let digits = read(&cells);
    let (sum, a, b) = (digits.iter().sum(), digits[0], digits[length - 1]);
    let pair = [cells[0], cells[length - 1]];
    let some_digits = |rng: &mut Rng| -> DigitSet {
        Digit::ALL[..size].iter().copied().filter(|_| rng.random_bool(0.6)).collect()
    };
    match name {
        "distinct" => Rule::Distinct { cells },
        "cage" => Rule::Cage { sum, cells },
        "sum" => Rule::Sum { sum, cells },
        "anti_knight" => Rule::AntiKnight,
        "anti_king" => Rule::AntiKing,
        "non_consecutive" => Rule::NonConsecutive,
        "thermometer" => Rule::Thermometer { cells },
        "arrow" => {
            let width = if sum > 10 && rng.random() { 2 } else { 1 };
            Rule::Arrow { circle: walk(width, size, rng), cells }
        }
        "difference" => Rule::Difference { by: a.abs_diff(b), cells: pair },
        "ratio" => Rule::Ratio { by: a.max(b) / a.min(b), cells: pair },
        "pair_sum" => Rule::PairSum { sum, cells: pair },
        "all_marked" => {
            let [differences, ratios, sums] = [a.abs_diff(b), rng.random_range(2..4), a + b]
                .map(|number| Vec::from_iter(rng.random_bool(0.6).then_some(number)));
            Rule::AllMarked { differences, ratios, sums }
        }
        "odd" => Rule::Odd { cells },
        "even" => Rule::Even { cells },
        "whisper" => Rule::Whisper { by: rng.random_range(0..=size as u32 / 2 + 1), cells },
        "renban" => Rule::Renban { cells },
        "palindrome" => Rule::Palindrome { cells },
        "between" => Rule::Between { cells },
        "region_sum" => Rule::RegionSum { cells },
        "quadruple" => {
            let listed = cells.iter().filter(|_| rng.random_bool(0.7));
            let digits = listed.filter_map(|&cell| board.get(cell)).collect();
            Rule::Quadruple { digits, cells: cells.try_into().unwrap() }
        }
        "sandwich" => Rule::Sandwich { sum: naive::sandwiched(&read(&line)), cells: line },
        "skyscraper" if rng.random() => Rule::Skyscraper { count: naive::visible(&digits), cells },
        "skyscraper" => Rule::Skyscraper { count: naive::visible(&read(&line)), cells: line },
        "x_sum" => Rule::XSum { sum: naive::x_sum(&read(&line)), cells: line },
        "candidates" => Rule::Candidates { digits: some_digits(rng), cells },
        "relation" => {
            let pairs = if rng.random() { Pairs::All } else { Pairs::Consecutive };
            Rule::Relation { pairs, allowed: (0..size).map(|_| some_digits(rng)).collect(), cells }
        }
        _ => unimplemented!("{name}"),
    }
}

/// Adds a rule of this name that the solved `board` meets, if one turns up.
pub fn plant(name: &str, board: &mut Board, rng: &mut Rng) {
    for _ in 0..200 {
        let (rule, mut with) = (proposal(name, board, rng), board.clone());
        if with.add_rule(rule.clone()).is_err() {
            continue;
        }
        if let Rule::AllMarked { differences, ratios, sums } = &rule {
            mark_all(&mut with, [differences, ratios, sums], rng);
        }
        if !naive::breaks(&with, with.digits(), &rule) {
            return *board = with;
        }
        if rule.cells().is_empty() {
            // A given grid hardly ever meets a rule on all of it, so look for another.
            return completed(&keeping(1, &with, rng)).into_iter().for_each(|it| *board = it);
        }
    }
}

fn mark_all(board: &mut Board, [differences, ratios, sums]: [&Vec<u32>; 3], rng: &mut Rng) {
    for (_, line) in &naive::houses(board)[..2 * board.size()] {
        for pair in line.windows(2) {
            let cells = shuffled(pair.to_vec(), rng).try_into().unwrap();
            let marks = (differences.iter().map(|&by| Rule::Difference { by, cells }))
                .chain(ratios.iter().map(|&by| Rule::Ratio { by, cells }))
                .chain(sums.iter().map(|&sum| Rule::PairSum { sum, cells }));
            let met = marks.filter(|mark| !naive::breaks(board, board.digits(), mark));
            if let Some(mark) = shuffled(met, rng).pop() {
                board.add_rule(mark).unwrap();
            }
        }
    }
}

/// Adds a rule of this name, whatever the full `board` holds.
pub fn impose(name: &str, board: &mut Board, rng: &mut Rng) {
    let other = boxed(1, board.size(), rng);
    (0..200).any(|_| board.add_rule(proposal(name, &other, rng)).is_ok());
}

/// Covers the solved `board` with cages of up to `most` cells.
pub fn cage_all(most: usize, board: &mut Board, rng: &mut Rng) {
    let mut free = shuffled(board.cells(), rng);
    while let Some(first) = free.pop() {
        let mut cells = vec![first];
        for _ in 1..most {
            let touches = |a: &Cell, b: &Cell| {
                a.row().abs_diff(b.row()) + a.column().abs_diff(b.column()) == 1
            };
            let fits = |new: &Cell| {
                cells.iter().any(|old| touches(old, new))
                    && cells.iter().all(|&old| board.get(old) != board.get(*new))
            };
            cells.extend(free.iter().position(fits).map(|nth| free.swap_remove(nth)));
        }
        let sum = naive::digits(board, board.digits(), &cells).iter().sum();
        board.add_rule(Rule::Cage { sum, cells }).unwrap();
    }
}

/// Gives the solved `board` the sums of so many diagonals.
pub fn little_killers(count: usize, board: &mut Board, rng: &mut Rng) {
    let last = board.size() - 1;
    for nth in shuffled(0..4 * last + 2, rng).into_iter().take(count) {
        let column = |cell: &Cell| if nth % 2 == 0 { cell.column() } else { last - cell.column() };
        let cells: Vec<_> = board.cells().filter(|it| it.row() + column(it) == nth / 2).collect();
        let sum = naive::digits(board, board.digits(), &cells).iter().sum();
        board.add_rule(Rule::Sum { sum, cells }).unwrap();
    }
}

/// Gives the solved `board` an arrow whose circle has two cells.
pub fn pill(board: &mut Board, rng: &mut Rng) {
    loop {
        let circle = walk(2, board.size(), rng);
        let rule = Rule::Arrow { circle, cells: walk(rng.random_range(3..8), board.size(), rng) };
        if !naive::breaks(board, board.digits(), &rule) && board.add_rule(rule).is_ok() {
            return;
        }
    }
}
