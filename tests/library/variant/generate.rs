//! The generator's promises. Its pinned values are in golden/.

use std::collections::HashSet;

use sudokit::Level::{self, *};
use sudokit::Symmetry;
use sudokit::variant::{
    Board, Cell, Digit, GenerateError, Generator, Kind, Puzzle, Regions, Rule, Variant,
};

use super::{cells, naive};

fn generator(kind: &str, level: Level) -> Generator {
    Generator::new(7, kind.parse().unwrap()).level(level)
}

fn puzzles(kind: &str, level: Level, count: usize) -> impl Iterator<Item = Puzzle> + use<> {
    generator(kind, level).take(count).map(Result::unwrap)
}

fn assert_sound(puzzle: &Puzzle, level: Level) {
    assert!(naive::is_solution(&puzzle.givens(), puzzle.solution().digits()), "{puzzle}");
    assert_eq!(
        (puzzle.givens().solve(), puzzle.level()),
        (Ok(puzzle.solution()), level),
        "{puzzle}"
    );
}

fn shares_edge(a: Cell, b: Cell) -> bool {
    a.row().abs_diff(b.row()) + a.column().abs_diff(b.column()) == 1
}

fn is_connected(cells: &[Cell]) -> bool {
    let mut reached = vec![cells[0]];
    let is_next = |cell: Cell, reached: &[Cell]| {
        !reached.contains(&cell) && reached.iter().any(|&it| shares_edge(it, cell))
    };
    while let Some(&next) = cells.iter().find(|&&cell| is_next(cell, &reached)) {
        reached.push(next);
    }
    reached.len() == cells.len()
}

#[test]
fn each_kind_has_its_levels() {
    let kinds = [
        "4x4, 4x4 jigsaw, 4x4 killer, 4x4 thermo, 4x4 arrow, 4x4 kropki",
        "6x6, 6x6 boxes-3x2, 6x6 jigsaw, 6x6 anti-knight, 6x6 killer, 8x8, 10x10, 12x12, 16x16",
        "9x9 diagonal, 9x9 windoku, 9x9 anti-knight, 9x9 jigsaw, 9x9 killer",
        "9x9 thermo, 9x9 arrow, 9x9 kropki",
        "5x5 jigsaw, 7x7 jigsaw, 8x8 jigsaw, 10x10 jigsaw, 11x11 jigsaw, 12x12 jigsaw",
        "9x9 diagonal killer, 9x9 jigsaw killer, 9x9 diagonal thermo, 9x9 killer arrow kropki",
    ];
    for kind in kinds.iter().flat_map(|kinds| kinds.split(", ")) {
        let levels = kind.parse::<Kind>().unwrap().levels();
        assert!(levels.starts_with(&[Easy, Medium]), "{kind}");
        for &level in levels {
            puzzles(kind, level, 1).for_each(|puzzle| assert_sound(&puzzle, level));
        }
    }
    for level in [Easy, Medium, Hard] {
        puzzles("25x25", level, 1).for_each(|puzzle| assert_sound(&puzzle, level));
    }
}

#[test]
fn no_listed_level_is_refused() {
    let mut listed = 0;
    // No kind with over three variants lists a level.
    let mut kinds: HashSet<Kind> = (4..=25).map(|size| Kind::new(size).unwrap()).collect();
    for _ in 0..3 {
        let with_one_more = |&kind: &Kind| Variant::ALL.iter().flat_map(move |&it| kind.with(it));
        kinds.extend(Vec::from_iter(kinds.iter().flat_map(with_one_more)));
    }
    for kind in kinds {
        for &level in kind.levels() {
            let outcome = Generator::new(0, kind).level(level).stop_when(|| true).puzzle_at(0);
            assert!(matches!(outcome, Ok(_) | Err(GenerateError::Undecided(_))), "{kind} {level}");
            listed += 1;
        }
    }
    assert!(listed > 400);
    assert_eq!("16x16 boxes-2x8 anti-knight".parse::<Kind>().unwrap().levels(), []);
}

#[test]
fn plain_nine_by_nine_is_the_classic_puzzle() {
    let (kind, classic) = (Kind::new(9).unwrap(), sudokit::Generator::new(5));
    assert_eq!(Generator::new(5, kind).puzzle_at(3), Ok(classic.puzzle_at(3).into()));
    let ours = Generator::new(5, kind).level(Hard).symmetry(Symmetry::Diagonal);
    assert_eq!(
        ours.puzzle_at(3),
        Ok(classic.level(Hard).symmetry(Symmetry::Diagonal).puzzle_at(3).into())
    );
}

#[test]
fn a_puzzle_depends_on_the_kind_and_not_on_its_spelling() {
    let first = |kind: &str| Generator::new(7, kind.parse().unwrap()).generate().unwrap();
    assert_eq!(
        first("9x9 Killer diagonal"),
        generator("9x9 diagonal killer", Medium).puzzle_at(0).unwrap()
    );
    assert_eq!(generator("6x6", Easy).nth(9), Some(generator("6x6", Easy).puzzle_at(9)));

    let settings =
        ["9x9 thermo", "9x9 arrow"].into_iter().flat_map(|kind| [(kind, Easy), (kind, Medium)]);
    let puzzles = settings.flat_map(|(kind, level)| puzzles(kind, level, 10));
    assert_eq!(puzzles.map(|it| it.solution().digits().to_vec()).collect::<HashSet<_>>().len(), 40);
}

#[test]
fn givens_and_cages_follow_the_symmetry() {
    for symmetry in Symmetry::ALL {
        let make = |kind| generator(kind, Medium).symmetry(symmetry).generate().unwrap();
        let (diagonal, killer) = (make("9x9 diagonal"), make("9x9 killer"));
        let cage_size = |cell| {
            killer
                .givens()
                .rules()
                .iter()
                .find(|it| it.cells().contains(&cell))
                .unwrap()
                .cells()
                .len()
        };
        for cell in sudokit::Cell::ALL {
            for (cell, image) in
                symmetry.orbit(cell).iter().map(|image| (cell.into(), image.into()))
            {
                assert_eq!(
                    diagonal.givens().get(cell).is_some(),
                    diagonal.givens().get(image).is_some()
                );
                assert_eq!(cage_size(cell), cage_size(image), "{symmetry}");
            }
        }
        assert_sound(&killer, Medium);
    }
    let board = generator("6x6", Medium).symmetry(Symmetry::HalfTurn).generate().unwrap().givens();
    assert!(
        board.digits().iter().zip(board.digits().iter().rev()).all(|(a, b)| (*a == 0) == (*b == 0))
    );
}

#[test]
fn killers_have_no_givens_and_small_connected_cages() {
    for puzzle in Level::ALL[1..].iter().flat_map(|&level| puzzles("9x9 killer", level, 4)) {
        let board = puzzle.givens();
        let sizes: Vec<_> = board.rules().iter().map(|cage| cage.cells().len()).collect();
        assert_eq!((board.clue_count(), sizes.iter().sum()), (0, 81));
        assert!(board.rules().iter().all(|cage| is_connected(cage.cells())));
        assert!(sizes.iter().filter(|&&size| size == 1).count() <= 3);
        assert!(
            3 * sizes.iter().filter(|size| (2..=5).contains(*size)).count() >= 2 * sizes.len(),
            "{sizes:?}"
        );
    }
}

#[test]
fn regions_are_connected_and_compact() {
    for size in 5..=12usize {
        for board in puzzles(&format!("{size}x{size} jigsaw"), Easy, 10).map(Board::from) {
            assert!(matches!(board.regions(), Regions::Irregular(_)));
            for region in 0..size {
                let cells: Vec<_> =
                    board.cells().filter(|&it| board.region(it) == Some(region)).collect();
                let inner =
                    cells.iter().flat_map(|&a| cells.iter().filter(move |&&b| shares_edge(a, b)));
                let outline = 4 * size - inner.count();
                assert!(
                    is_connected(&cells) && outline as f64 <= 6.4 * (size as f64).sqrt(),
                    "{board}"
                );
            }
        }
    }
}

#[test]
fn lines_keep_apart() {
    for board in puzzles("9x9 thermo arrow", Medium, 30).map(Board::from) {
        let line = |rule: &Rule| match rule {
            Rule::Arrow { circle, cells } => [&circle[..], cells].concat(),
            _ => rule.cells().to_vec(),
        };
        let lines: Vec<_> = board.rules().iter().map(line).collect();
        for (nth, line) in lines.iter().enumerate() {
            let others = lines[..nth].concat();
            assert!(line.len() >= 3);
            assert!(
                line.iter().all(|&a| others.iter().all(|&b| a != b && !shares_edge(a, b))),
                "{board}"
            );
        }
    }
}

#[test]
fn the_techniques_need_each_variant() {
    let kinds = [
        ("9x9 diagonal", "distinct"),
        ("9x9 diagonal killer", "distinct"),
        ("9x9 anti-knight killer", "anti_knight"),
        ("9x9 killer thermo", "thermometer"),
        ("9x9 windoku arrow", "arrow"),
    ];
    for (kind, name) in kinds {
        for level in [Medium, Hard] {
            for mut board in puzzles(kind, level, 5).map(Board::from) {
                while let Some(index) = board.rules().iter().position(|rule| rule.name() == name) {
                    board.remove_rule(index);
                }
                assert!(
                    Puzzle::try_from(board).ok().is_none_or(|plainer| plainer.level() > level),
                    "{kind}"
                );
            }
        }
    }
}

#[test]
fn a_layout_keeps_its_regions_rules_and_digits() {
    let mut layout =
        puzzles("7x7 jigsaw", Easy, 1).next().unwrap().givens().with_digits(&[0; 49]).unwrap();
    layout.add_rule(Rule::Cage { sum: 9, cells: cells("r1c1 r1c2 r1c3") }).unwrap();
    layout.set("r7c7".parse().unwrap(), Digit::ALL[2]).unwrap();
    for level in [Easy, Medium, Hard] {
        let puzzle = Generator::with_layout(1, layout.clone()).level(level).generate().unwrap();
        assert_sound(&puzzle, level);
        assert_eq!(puzzle.givens().with_digits(layout.digits()).as_ref(), Ok(&layout));
        assert_eq!(puzzle.solution().digits()[48], 3);
    }
}

#[test]
fn what_does_not_exist_is_an_error() {
    for kind in
        ["4x4 diagonal anti-knight", "6x6 diagonal anti-knight", "9x9 diagonal windoku anti-knight"]
    {
        assert_eq!(generator(kind, Easy).generate(), Err(GenerateError::NoGrid));
        let kind: Kind = kind.parse().unwrap();
        let first_row: String = "123456789".chars().take(kind.size()).collect();
        let text = format!("{first_row:.<0$}", kind.size().pow(2));
        assert_eq!(Board::read_as(&text, kind).unwrap().count_solutions(1), 0);
    }
    assert_eq!(generator("4x4", Hard).generate(), Err(GenerateError::NoSuchLevel(Hard)));
    for kind in ["4x4 jigsaw", "4x4 diagonal jigsaw", "4x4 killer", "6x6 anti-knight"] {
        for level in [Expert, Extreme] {
            let outcome = generator(kind, level).stop_when(|| true).puzzle_at(0);
            assert_eq!(outcome, Err(GenerateError::NoSuchLevel(level)));
        }
    }
    assert_eq!(
        generator("4x4 killer", Hard).generate(),
        Err(GenerateError::Exhausted { attempts: 1000 })
    );

    let mut layout = Board::new(4).unwrap();
    layout.add_rule(Rule::AntiKing).unwrap();
    assert_eq!(Generator::with_layout(0, layout).generate(), Err(GenerateError::NoGrid));
}
