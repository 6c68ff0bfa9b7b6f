//! What holds after any moves, for both kinds of puzzle.

use std::fmt::Debug;

use proptest::prelude::*;
use rand::RngExt;
use rand::seq::IndexedRandom;
use sudokit::NoteKind::{Centre, Corner};
use sudokit::{Cell, Digit, Game, Generator, Move, Playable};

use crate::common;

/// All that a player can see.
fn view<P: Playable>(game: &Game<P>, cells: &[P::Cell]) -> impl PartialEq + Debug + use<P> {
    let marks = |&it| [game.notes(Corner, it), game.notes(Centre, it), game.strikes(it)];
    (game.marks(), cells.iter().map(marks).collect::<Vec<_>>())
}

pub fn play_at_random<P: Playable>(puzzle: P, cells: &[P::Cell], digits: &[P::Digit], seed: u64) {
    let (mut game, mut rng) = (Game::new(puzzle), common::rng(seed));
    // The game after each move that can be undone or redone.
    let (mut line, mut now) = (vec![game.clone()], 0);
    for _ in 0..60 {
        // Few cells, so that moves meet.
        let mut any_move = || {
            let cell = *cells[..cells.len() / 4].choose(&mut rng).unwrap();
            let digit = *digits.choose(&mut rng).unwrap();
            let kind = *[Corner, Centre].choose(&mut rng).unwrap();
            match rng.random_range(0..26) {
                0..5 => Move::Enter(cell, digit),
                5..8 => Move::Erase(cell),
                8..13 => Move::AddNote(kind, cell, digit),
                13..16 => Move::RemoveNote(kind, cell, digit),
                16..20 => Move::Strike(cell, digit),
                20..23 => Move::Restore(cell, digit),
                23 => Move::ClearNotes(cell),
                24 => Move::FillNotes(kind),
                _ => Move::Restart,
            }
        };
        let (moves, before) = ([any_move(), any_move()], game.clone());
        let outcome = match rng.random_range(0..12) {
            0 => Err(now - usize::from(game.undo())),
            1 => Err(now + usize::from(game.redo())),
            2 => Ok(game.apply(&game.hint())),
            3..6 => Ok(game.play_all(moves)),
            _ => Ok(game.play(moves[0])),
        };
        match outcome {
            Ok(Ok(true)) => {
                assert_ne!(view(&game, cells), view(&before, cells));
                now += 1;
                line.splice(now.., [game.clone()]);
            }
            Ok(_) => assert_eq!(game, before),
            Err(reached) => {
                now = reached;
                assert_eq!(view(&game, cells), view(&line[now], cells));
            }
        }
        assert_eq!((game.can_undo(), game.can_redo()), (now > 0, now + 1 < line.len()));
    }

    let mut loaded: Game<P> = game.to_string().parse().unwrap();
    assert_eq!(loaded, game);
    while loaded.redo() {}
    // A further move drops the undone ones, so that hidden notes can be compared too.
    for mut earlier in line.into_iter().rev() {
        let mut undone = loaded.clone();
        assert_eq!(view(&undone, cells), view(&earlier, cells));
        if earlier.play(Move::Restart) == Ok(true) {
            undone.play(Move::Restart).unwrap();
            assert_eq!(undone, earlier);
        }
        loaded.undo();
    }
    assert!(!loaded.can_undo());
}

proptest! {
    #![proptest_config(common::seeded(40))]

    #[test]
    fn undo_gives_each_earlier_state_and_a_save_comes_back(seed: u64) {
        play_at_random(Generator::new(seed).generate(), &Cell::ALL, &Digit::ALL, seed);
    }
}
