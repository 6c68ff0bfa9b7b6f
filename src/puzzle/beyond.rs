//! What takes the techniques beyond Expert: solutions, hints and ratings.

use core::iter::FusedIterator;

use super::Puzzle;
use crate::board::Board;
use crate::logic::beyond::{self, Difficulty, Extent, Walk};
use crate::logic::{Hint, PencilMarks, Rating, Ratings, Step};
use crate::stop::{self, Stop, Stopped};
use crate::vocabulary::Technique;

/// With the `alloc` feature.
impl Puzzle {
    /// A whole solution as a person would find it: the [`next_steps`](Self::next_steps), again and
    /// again. The way to each digit is worked out when it is asked for.
    ///
    /// Up to [`Expert`](crate::Level::Expert), no step uses a technique above the puzzle's level. Which steps are
    /// taken, and their wording, may improve between releases.
    pub fn steps(&self) -> impl FusedIterator<Item = Step> + Clone + use<> {
        self.walk()
    }

    /// A mistake on a player's board, or else the simplest way to the next digit, with only the
    /// eliminations that this digit needs.
    ///
    /// ```
    /// use sudokit::{Board, Cell, Digit, Puzzle};
    ///
    /// let line = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
    /// let puzzle = Puzzle::try_from(line.parse::<Board>()?)?;
    /// let mut board = puzzle.givens();
    /// assert_eq!(puzzle.hint(&board).to_string(), "In box 9, 1 fits only in r9c7");
    ///
    /// board.set(Cell::at(0, 2).unwrap(), Digit::new(1).unwrap());
    /// assert_eq!(puzzle.hint(&board).to_string(), "r1c3 is wrong");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn hint(&self, board: &Board) -> Hint {
        self.hint_from_marks(&PencilMarks::new(board))
    }

    /// Like [`hint`](Self::hint), but it builds on the candidates that the player has struck out.
    pub fn hint_from_marks(&self, marks: &PencilMarks) -> Hint {
        self.hint_to(Extent::Needed, marks)
    }

    /// A mistake in a player's pencil marks or digits, or else the simplest way to the next digit.
    /// It has no step that leads nowhere, and each step has all its eliminations.
    ///
    /// This is the hint for a player who keeps notes.
    pub fn next_steps(&self, marks: &PencilMarks) -> Hint {
        self.hint_to(Extent::Whole, marks)
    }

    /// The instances of `technique` in a position, each with all its eliminations, whether or not a
    /// simpler step is on offer. There are none if the marks hold a mistake.
    ///
    /// Of chains it gives a shortest one for each distinct set of eliminations. From
    /// [`AlignedPairExclusion`](Technique::AlignedPairExclusion) on, it gives at most the one step
    /// that a rating would take, and only once no single is left.
    ///
    /// It gives at most 4,096 instances, and uses the 1,000 smallest almost locked sets. Unique
    /// rectangles are of types 1 to 5, with both digits in all four corners; a type 6 shows as hidden
    /// rectangles.
    ///
    /// ```
    /// use sudokit::{Generator, Level, Technique};
    ///
    /// // A lesson on the W-Wing.
    /// let (puzzle, marks) = Generator::new(1)
    ///     .level(Level::Extreme)
    ///     .take(1000)
    ///     .find_map(|puzzle| Some((puzzle, puzzle.position_for(Technique::WWing)?)))
    ///     .unwrap();
    /// for step in puzzle.find(&marks, Technique::WWing) {
    ///     println!("{step}");
    /// }
    /// assert_eq!(puzzle.next_steps(&marks).steps()[0].technique(), Technique::WWing);
    /// ```
    pub fn find(
        &self,
        marks: &PencilMarks,
        technique: Technique,
    ) -> impl FusedIterator<Item = Step> + Clone + use<> {
        beyond::find(&self.givens, &self.solution, marks, technique).into_iter()
    }

    /// A position of this puzzle in which `technique` comes next: hints prefer nothing else that
    /// applies, and [`next_steps`](Self::next_steps) start with it. `None` if solving does not pass
    /// through one.
    ///
    /// Most techniques have one within 100 Extreme puzzles, but quads, Jellyfish and remote pairs
    /// take hundreds or thousands, and exclusions, cycles and plain forcing chains hardly ever come
    /// next. So bound a search.
    #[must_use]
    pub fn position_for(&self, technique: Technique) -> Option<PencilMarks> {
        beyond::position_for(&self.givens, &self.solution, technique)
    }

    /// The rating on the scale of Sudoku Explainer 1.2.1: that of the hardest step it would take.
    ///
    /// It is a [lower bound](Rating::is_lower_bound) if dynamic forcing chains cannot finish the
    /// puzzle, and 0.0 if no cell is empty. An exact rating never changes between releases; a
    /// lower bound may rise or become exact. As in Sudoku Explainer, a rating above 4.4 can depend
    /// on the puzzle's orientation.
    ///
    /// | A step by | Costs |
    /// |---|---|
    /// | hidden single in a box; in a line | 1.2; 1.5, and 1.0 for the last cell of a house |
    /// | direct pointing; hidden pair; hidden triple | 1.7; 2.0; 2.5 |
    /// | naked single; pointing; claiming | 2.3; 2.6; 2.8 |
    /// | naked pair; X-Wing; hidden pair | 3.0; 3.2; 3.4 |
    /// | naked triple; Swordfish; hidden triple | 3.6; 3.8; 4.0 |
    /// | XY-Wing; XYZ-Wing | 4.2; 4.4 |
    /// | unique rectangle or loop | 4.5 to 5.3 |
    /// | naked quad; Jellyfish; hidden quad | 5.0; 5.2; 5.4 |
    /// | bivalue universal grave | 5.6 to 6.2 |
    /// | aligned pair; triplet exclusion | 6.2; 7.5 |
    /// | cycle; forcing chain, such as a turbot fish; Nishio | from 6.5; 6.6; 7.5 |
    /// | cell and house forcing chains; double ones and contradictions | from 8.0; 8.5 |
    ///
    /// A direct step places the single that its pattern would uncover. A chain costs 0.1 more from 7
    /// statements, and again from 9, 11, 15, 19, 27, 35, 51 and so on.
    ///
    /// ```
    /// use sudokit::{Board, Puzzle};
    ///
    /// let line = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
    /// let puzzle = Puzzle::try_from(line.parse::<Board>()?)?;
    /// assert_eq!(puzzle.rating().to_string(), "1.2");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub fn rating(&self) -> Rating {
        self.ratings().er
    }

    /// The [rating](Self::rating) together with the pearl and diamond ratings, at no extra cost.
    #[must_use]
    pub fn ratings(&self) -> Ratings {
        stop::never(|stop| self.ratings_until(stop))
    }

    /// A score for ordering puzzles by how long people take over them. Higher is longer.
    ///
    /// Half of all puzzles rate from 1.2 to 2.3, and differ mostly in how many singles are on offer
    /// at a time, which this score weighs in. It has no unit. It is the same on every target, but
    /// may be fitted anew in a later release.
    #[must_use]
    pub fn effort(&self) -> u32 {
        stop::never(|stop| self.difficulty_until(stop)).effort
    }
}

/// The same work, in forms that can be stopped.
impl Puzzle {
    pub(crate) fn walk(&self) -> Walk {
        Walk::new(&self.givens, &self.solution)
    }

    fn hint_to(&self, extent: Extent, marks: &PencilMarks) -> Hint {
        stop::never(|stop| beyond::hint(&self.givens, &self.solution, marks, extent, stop))
    }

    pub(crate) fn ratings_until(&self, stop: Stop<'_>) -> Result<Ratings, Stopped> {
        beyond::ratings(&self.givens, &self.solution, stop)
    }

    pub(crate) fn difficulty_until(&self, stop: Stop<'_>) -> Result<Difficulty, Stopped> {
        beyond::difficulty(&self.givens, &self.solution, stop)
    }
}
