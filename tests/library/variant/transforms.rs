//! Boards turned, mirrored and relabelled, and their canonical forms.

use std::collections::BTreeSet;

use rand::rngs::Xoshiro256PlusPlus as Rng;
use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};
use sudokit::variant::{About, Board, Generator, Regions, Rule, TransformError};

use super::{cells, naive, random, shown};

/// Solved boards with two rules each, so that every rule occurs on every size.
fn solved_boards(sizes: &[usize], rng: &mut Rng) -> Vec<Board> {
    let mut boards = Vec::new();
    for (&size, name) in sizes.iter().flat_map(|size| random::RULES.map(|name| (size, name))) {
        let mut board = random::grid(size, rng);
        random::plant(name, &mut board, rng);
        boards.push(board.clone());
        random::plant(random::RULES[rng.random_range(0..25)], &mut board, rng);
        boards.push(board);
    }
    boards
}

fn backwards(board: &Board) -> Vec<u8> {
    (1..=board.size() as u8).rev().collect()
}

#[test]
fn a_transform_takes_the_solutions_along() {
    let rng = &mut Rng::seed_from_u64(1);
    let solutions =
        |board: &Board| BTreeSet::from_iter(naive::solutions(board, usize::MAX).unwrap());
    for solved in solved_boards(&[4, 4], rng) {
        let (board, seed) = (random::keeping(2, &solved, rng), rng.random());
        let mut labels = backwards(&board);
        labels.shuffle(rng);
        let transforms: [&dyn Fn(&Board) -> _; 6] = [
            &|board| board.turned(1),
            &|board| board.turned(-2),
            &|board| board.mirrored(),
            &|board| board.relabelled(&backwards(board)),
            &|board| board.relabelled(&labels),
            &|board| board.disguised(seed),
        ];
        for transform in transforms {
            let Ok(image) = transform(&board) else { continue };
            let carried = |digits: Vec<u8>| {
                transform(&board.with_digits(&digits).unwrap()).unwrap().digits().to_vec()
            };
            let expected: BTreeSet<_> = solutions(&board).into_iter().map(carried).collect();
            assert_eq!(solutions(&image), expected, "{}", shown(&board));
        }
    }
}

#[test]
fn a_turn_is_clockwise_and_a_mirror_upright() {
    let board = Board::read("12..............").unwrap();
    assert_eq!(board.turned(1).unwrap().to_string(), "...1...2........");
    assert_eq!(board.turned(-1), board.turned(3));
    assert_eq!(board.mirrored().unwrap().to_string(), "..21............");
    assert_eq!(board.relabelled(&[3, 1, 2, 4]).unwrap().to_string(), "31..............");
    let turned = Board::new(6).unwrap().turned(1).unwrap();
    assert_eq!(turned.regions(), &Regions::Boxes { rows: 3, columns: 2 });
}

#[test]
fn all_disguises_have_one_form() {
    let rng = &mut Rng::seed_from_u64(2);
    for solved in solved_boards(&[4, 5, 6, 9], rng) {
        let board = random::keeping(rng.random_range(0..2 * solved.size()), &solved, rng);
        let form = board.canonical().unwrap();
        assert_eq!(form.canonical().as_ref(), Ok(&form), "{}", shown(&board));
        for _ in 0..3 {
            let (seed, mut rules) = (rng.random(), Vec::new());
            let mut other = board.disguised(seed).unwrap();
            assert!(naive::is_solution(&other, solved.disguised(seed).unwrap().digits()));
            rules.extend(std::iter::from_fn(|| other.remove_rule(0)));
            rules.shuffle(rng);
            rules.into_iter().for_each(|rule| other.add_rule(rule).unwrap());
            assert_eq!(other.canonical().as_ref(), Ok(&form), "{}", shown(&board));
        }
        if board.size() == 4 {
            assert_eq!(form.count_solutions(u64::MAX), board.count_solutions(u64::MAX));
        }
    }
}

#[test]
fn different_puzzles_have_different_forms() {
    for kind in ["6x6 killer", "6x6 even-odd", "6x6 greater-than", "9x9 windmill", "9x9 gattai-8"] {
        let puzzles = Generator::new(1, kind.parse().unwrap()).level(sudokit::Level::Easy).take(3);
        let mut forms = BTreeSet::new();
        for board in puzzles.map(|puzzle| puzzle.unwrap().givens()) {
            let form = board.canonical().unwrap();
            assert_eq!(board.turned(1).unwrap().turned(3).as_ref(), Ok(&board));
            assert_eq!(
                board.turned(1).unwrap().mirrored().unwrap().canonical().as_ref(),
                Ok(&form)
            );
            assert!(form.solve().is_ok() && forms.insert(form.to_string()), "{kind}");
        }
    }
}

#[test]
fn marks_have_one_form_however_they_are_grouped() {
    let (mut together, mut apart) = (Board::new(6).unwrap(), Board::new(6).unwrap());
    together.add_rule(Rule::Odd { cells: cells("r1c1 r2c5") }).unwrap();
    for name in ["r2c5", "r1c1"] {
        apart.add_rule(Rule::Odd { cells: cells(name) }).unwrap();
    }
    assert_eq!(together.canonical(), apart.canonical());
}

#[test]
fn forms_and_disguises_stay_as_they_are() {
    for line in include_str!("../../samples/transforms-1.jsonl").lines() {
        let [board, form, disguised]: [Board; 3] = serde_json::from_str(line).unwrap();
        assert_eq!((board.canonical(), board.disguised(7)), (Ok(form), Ok(disguised)));
    }
}

#[test]
fn what_cannot_be_transformed_is_refused() {
    let mut board = Board::new(4).unwrap();
    board.add_rule(Rule::Cage { sum: 3, cells: cells("r1c1 r1c2") }).unwrap();
    let cage = Rule::Cage { sum: 7, cells: cells("r1c1 r1c2") };
    assert_eq!(board.relabelled(&[4, 3, 2, 1]).unwrap().rules(), [cage]);
    let error = TransformError::Rule { index: 0, name: "cage" };
    assert_eq!(board.relabelled(&[1, 3, 2, 4]), Err(error));
    for labels in [&[1, 2, 3][..], &[1, 2, 3, 3], &[0, 1, 2, 3], &[1, 2, 3, 4, 5]] {
        assert_eq!(board.relabelled(labels), Err(TransformError::Labels(4)));
    }

    let twins = Board::overlapping(6, &cells("r1c1 r5c4")).unwrap();
    assert_eq!(twins.turned(1), Err(TransformError::OblongBoxes));
    assert!((0..16).all(|seed| twins.disguised(seed).unwrap().canonical() == twins.canonical()));

    assert!(
        (0..16).all(|seed| Board::new(6).unwrap().disguised(seed) == Ok(Board::new(6).unwrap()))
    );

    let mut about = About::default();
    about.title = Some("My killer".into());
    assert!(board.clone().with_about(about.clone()).turned(1).is_ok());
    (about.title, about.rules_text) = (Some("Corner".into()), Some("r1c1 is prime.".into()));
    let open = board.with_about(about.clone());
    assert_eq!(open.mirrored(), Err(TransformError::UnreadRule));
    assert_eq!(open.canonical(), Err(TransformError::UnreadRule));
    let settled = Board::read("..34..1221434321").unwrap();
    about.solution = Some(settled.solve().unwrap().digits().into());
    let mirrored = settled.with_about(about).mirrored().unwrap();
    assert_eq!(
        (mirrored.about().title.as_deref(), &mirrored.about().rules_text),
        (Some("Corner"), &None)
    );
    assert_eq!(mirrored.about().solution.as_deref(), Some(mirrored.solve().unwrap().digits()));
}
