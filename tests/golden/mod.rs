//! The checks that run on every target, bare metal included: `core` only, and an allocator for ratings and variants.
//!
//! The pinned values are the seed promise. A change that alters one breaks users' programs.

mod grids;
#[path = "../common/naive.rs"]
#[allow(dead_code, clippy::duplicate_mod, reason = "runners include this module alone")]
mod naive;
#[cfg(feature = "alloc")]
mod ratings;
#[cfg(feature = "variant")]
mod variants;

use core::fmt::{self, Write};

use sudokit::internals::InstructionSet;
use sudokit::{Board, Generator, Level, Order, Symmetry, Technique};

/// Panics on any mismatch, and reports what it covered.
pub fn check(out: &mut impl Write) -> fmt::Result {
    seeds();
    grids::check();
    writeln!(out, "golden seeds match")?;
    #[cfg(feature = "alloc")]
    {
        ratings::check();
        writeln!(out, "golden ratings match")?;
    }
    #[cfg(feature = "variant")]
    {
        variants::check();
        writeln!(out, "golden variants match")?;
    }
    for (name, instructions) in InstructionSet::available() {
        back_end(instructions);
        writeln!(out, "back end covered: {name}")?;
    }
    Ok(())
}

/// FNV-1a over the cells of all the boards.
fn digest(boards: impl Iterator<Item = Board>) -> u64 {
    hash(boards.flat_map(<[u8; 81]>::from))
}

fn hash(bytes: impl Iterator<Item = u8>) -> u64 {
    bytes.fold(0xcbf2_9ce4_8422_2325, |hash, byte| {
        (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3)
    })
}

#[track_caller]
fn assert_line(board: Board, line: &str) {
    assert_eq!(Ok(board), line.parse());
}

// One function each keeps the stack small enough for a microcontroller.
fn seeds() {
    single_results();
    levels_and_symmetries();
    fills();
    orders();
}

#[inline(never)]
fn single_results() {
    assert_line(
        Generator::new(0).generate().givens(),
        ".5....8.....9.4..5...2.6.9.62....7..1.......9..3....1..3.52.....8..1..645..4...7.",
    );
    assert_line(
        Generator::new(42).level(Level::Hard).symmetry(Symmetry::HalfTurn).generate().givens(),
        "2..19......4.72....173.......6.1.72...8...1...79.3.5.......893....92.6......53..2",
    );
    assert_line(
        Generator::new(u64::MAX).level(Level::Easy).puzzle_at(u64::MAX).givens(),
        "24..96......7.3.947....236.....2845....93.8.....46..214..6.95..869354...3.....6.9",
    );
}

#[inline(never)]
fn levels_and_symmetries() {
    let generator = |symmetry| Generator::new(2026).symmetry(symmetry);
    let minimal =
        Symmetry::ALL.into_iter().map(|symmetry| generator(symmetry).puzzle_at(1).givens());
    assert_eq!(digest(minimal), 0x2ce9_0240_b3ff_c5b2);
    for (level, expected) in Level::ALL.into_iter().zip([
        0x860e_7bd3_e5b6_5d95,
        0x724c_d64b_1cd2_ecf9,
        0xcb45_1cfe_9bcb_6c66,
        0xa139_18e1_47e2_8e53,
        0x2b45_4173_b381_e657,
    ]) {
        let at_level = |symmetry| generator(symmetry).level(level).puzzle_at(1 << 40).givens();
        assert_eq!(digest(Symmetry::ALL.into_iter().map(at_level)), expected, "{level}");
    }
}

#[inline(never)]
fn fills() {
    let mut generator = Generator::new(7);
    assert_eq!(digest((0..100).map(|_| generator.solved_board())), 0x95dc_f779_7ee4_a72d);
    assert_eq!(
        digest((0..20).map(|_| generator.complete(&Board::EMPTY).unwrap())),
        0xb3ff_3212_e5e9_9b11
    );
}

#[inline(never)]
fn orders() {
    let orders: [fn(Order) -> Order; 6] = [
        |order| order,
        |order| order.clues(22..=22),
        |order| order.clues(30..50).needs(Technique::NakedPair),
        |order| order.needs(Technique::XyWing),
        |order| order.hardest(Technique::HiddenSingleInBox),
        |order| order.solution(Generator::new(3).solved_board()).clues(26..),
    ];
    let search = |ask: fn(Order) -> Order| Generator::new(11).search_at(5, &ask(Order::new()));
    assert_eq!(
        digest(orders.into_iter().map(|ask| search(ask).unwrap().givens())),
        0x6aba_e68a_cda4_c1d4
    );
}

/// Boards with no, one and several solutions, and with conflicts, against the naive oracle.
#[inline(never)]
fn back_end(instructions: InstructionSet) {
    for (index, puzzle) in Generator::new(5).take(9).enumerate() {
        assert_eq!(instructions.solve(&puzzle.givens()), Ok(puzzle.solution()));
        for cell in (index..81).step_by(9) {
            let mut cells: [u8; 81] = puzzle.solution().into();
            (0..40).for_each(|step| cells[(index + 7 * step) % 81] = 0);
            cells[cell] = (cell % 10) as u8;
            let board = Board::try_from(cells).unwrap();
            assert_eq!(instructions.is_valid(&board), naive::is_valid(&cells), "{board}");
        }
    }
    let mut cells: [u8; 81] = Generator::new(5).solved_board().into();
    cells[..18].fill(0);
    let (count, _) = instructions.count_solutions(&Board::try_from(cells).unwrap(), 1000);
    assert_eq!(count, naive::count(&cells, 1000).0);
}
