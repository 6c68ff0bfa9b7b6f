//! Hints in stages: what to say and to highlight at each, for steps of either kind.

use alloc::boxed::Box;
use alloc::string::{String, ToString};
use alloc::vec::Vec;
use core::fmt::Result;

use super::facts::{Block, Claim, Facts, Role};
use super::list::{and, joined};
use super::out::{Out, Part, text};
use super::templates::Language;
use super::words::{list, stage as say};
use crate::any_size::{Cell, CellSet, Digit, DigitSet, House};
use crate::vocabulary::Technique::{self, *};

/// How much of a step or a hint to give away. Needs the `alloc` feature.
///
/// ```
/// use sudokit::{Generator, Language, Stage};
///
/// let puzzle = Generator::new(42).generate();
/// let hint = puzzle.hint(&puzzle.givens());
/// let [nudge, focus, answer] = Stage::ALL.map(|stage| hint.cue(stage, &Language::ENGLISH));
/// assert_eq!(nudge.text, "Try this: hidden single in box");
/// assert_eq!((focus.houses.len(), focus.placement), (1, None));
/// assert_eq!(answer.placement, hint.placement());
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
pub enum Stage {
    /// The technique, or that there is a mistake. Nothing is highlighted.
    Nudge,
    /// Where to look, but not what follows. For mistakes, their rows.
    Focus,
    /// The whole step, or the cells with mistakes.
    Answer,
}

impl Stage {
    /// The stages, in the order in which a player is given them.
    pub const ALL: [Self; 3] = [Self::Nudge, Self::Focus, Self::Answer];
}

/// A cue in terms of any grid.
#[derive(Default)]
pub struct Sketch {
    pub text: String,
    pub cells: CellSet,
    pub houses: Vec<House>,
    pub digits: DigitSet,
    pub candidates: Vec<(Cell, Digit)>,
    pub eliminations: Vec<(Cell, Digit)>,
    pub placement: Option<(Cell, Digit)>,
    pub frames: Vec<CellSet>,
    pub nodes: Vec<Claim>,
    pub links: Vec<[Claim; 2]>,
}

/// What staging asks of a step.
pub trait Staged: Facts {
    /// `None` for a technique that only variants have.
    fn classic_technique(&self) -> Option<Technique>;
    fn write_title(&self, out: &mut Out<'_>) -> Result;

    fn subject(&self) -> Option<Subject<'_>> {
        None
    }

    /// The regions that go by a cell.
    fn landmarks(&self) -> &[(House, Cell)] {
        &[]
    }

    /// The cells of each cage, line or other clue whose digits the step works with.
    fn clues(&self) -> Vec<CellSet> {
        Vec::new()
    }

    /// The cells that the step sets against its own.
    fn other_cells(&self) -> CellSet {
        CellSet::EMPTY
    }
}

/// The rule that a step is about.
pub struct Subject<'a> {
    pub name: Box<dyn Part + 'a>,
    pub cells: CellSet,
}

impl Sketch {
    /// A `hint` about these `cells` that is told in full.
    pub fn in_full(hint: &dyn Part, cells: CellSet, language: &Language) -> Self {
        Self { text: sentence(hint, language), cells, ..Self::default() }
    }

    /// The stage of a `hint` that there are mistakes in the `cells`.
    pub fn of_mistakes(hint: &dyn Part, cells: CellSet, stage: Stage, language: &Language) -> Self {
        match stage {
            Stage::Nudge if cells.len() > 0 => {
                let nudge = text(|out| say::mistakes(out, &cells.len()));
                Self { text: sentence(&nudge, language), ..Self::default() }
            }
            Stage::Focus if cells.len() > 0 => {
                let mut rows: Vec<_> = cells.iter().map(|cell| House::Row(cell.row())).collect();
                rows.dedup();
                let text = sentence(&text(|out| say::check(out, &and(&rows))), language);
                Self { text, houses: rows, ..Self::default() }
            }
            _ => Self::in_full(hint, cells, language),
        }
    }

    /// The stage of some steps, of which the `whole` tells all.
    pub fn of_steps(
        steps: &[impl Staged],
        whole: &dyn Part,
        stage: Stage,
        language: &Language,
    ) -> Self {
        match (stage, steps) {
            (Stage::Nudge, _) => Self { text: nudge(steps, language), ..Self::default() },
            (Stage::Focus, [first, ..]) => Self::focus(first, language),
            _ => {
                let mut sketch = Self::in_full(whole, CellSet::EMPTY, language);
                steps.iter().for_each(|step| sketch.highlight(step));
                sketch
            }
        }
    }

    /// Points to the step's rule, or else its houses, or else its cells.
    fn focus(staged: &dyn Staged, language: &Language) -> Self {
        let step: &dyn Facts = staged;
        let (technique, subject) = (staged.classic_technique(), staged.subject());
        let houses = houses_to_search(step, technique);
        let mut sketch = Self::default();
        match &subject {
            Some(subject) => sketch.cells = subject.cells,
            None if !houses.is_empty() => sketch.houses = houses,
            None if step.cells().len() > 1 => sketch.cells = step.cells(),
            // One cell would leave too little to find.
            None => sketch.houses.extend(first_changed(step).map(|cell| House::Row(cell.row()))),
        }
        if step.digits().len() == 1 && technique.is_some() && step.placement().is_none() {
            sketch.digits = step.digits();
        }
        let advice = text(|out| sketch.write_advice(out, subject.as_ref()));
        let advice =
            sentence(&text(move |out| out.with_landmarks(staged.landmarks(), &advice)), language);
        Self { text: advice, ..sketch }
    }

    /// Tells the player to look at what is highlighted.
    fn write_advice(&self, out: &mut Out<'_>, subject: Option<&Subject<'_>>) -> Result {
        let place = text(|out| match subject {
            Some(subject) => subject.name.write(out),
            None if self.houses.is_empty() => self.cells.write(out),
            None => and(&self.houses).write(out),
        });
        if self.digits.is_empty() {
            say::look(out, &place)
        } else {
            say::look_for(out, &self.digits, &place)
        }
    }

    /// Adds all of a step.
    fn highlight(&mut self, staged: &dyn Staged) {
        let step: &dyn Facts = staged;
        self.cells = self.cells | step.cells() | staged.other_cells();
        self.digits |= step.digits();
        for house in step.houses() {
            if !self.houses.contains(&house) {
                self.houses.push(house);
            }
        }
        self.placement = step.placement();
        // Two chains at once would be a tangle.
        if self.nodes.is_empty() {
            let is_chain = staged.classic_technique() != Some(SimpleColouring);
            step.inferences(is_chain, &mut |&from, &to| self.links.push([from, to]));
            for claim in step.nodes().chain(step.links().flatten()) {
                let node = Claim { house: None, ..claim };
                if !self.nodes.contains(&node) {
                    self.nodes.push(node);
                }
            }
            // Its sentence reads the chain from the far end.
            if staged.classic_technique() == Some(EmptyRectangle) {
                self.reverse_chain();
            }
        }
        if self.frames.is_empty() {
            self.frames = match staged.classic_technique() {
                Some(_) => step.subsets().map(|subset| subset.cells).collect(),
                None => staged.clues(),
            };
        }
        step.candidates(Role::Eliminated, &mut |cell, digit| self.eliminations.push((cell, digit)));
        for Block { cells, digits } in pattern(staged) {
            for cell in cells.iter() {
                self.candidates.extend(digits.iter().map(|digit| (cell, digit)));
            }
        }
        self.candidates.retain(|&candidate| {
            !self.eliminations.contains(&candidate) && Some(candidate) != self.placement
        });
        for candidates in [&mut self.candidates, &mut self.eliminations] {
            candidates.sort_unstable();
            candidates.dedup();
        }
    }

    /// The same inferences, from the denial of the last claim to that of the first.
    fn reverse_chain(&mut self) {
        for claim in self.nodes.iter_mut().chain(self.links.as_flattened_mut()) {
            claim.holds = !claim.holds;
        }
        self.nodes.reverse();
        self.links.as_flattened_mut().reverse();
    }

    /// Keeps to the candidates that each cell has. A pattern without candidates of its own, such as a
    /// cage, has its digits in its cells, or else what few candidates a cell is down to.
    pub fn fit_to(&mut self, marks: impl Fn(Cell) -> DigitSet) {
        /// More badges than this in a cell say nothing, and hide its clues.
        const FEW: usize = 4;
        if self.candidates.is_empty() && self.cells.len() > 1 {
            let has_digits = !self.digits.is_empty() && self.placement.is_none();
            let digits = if has_digits { self.digits } else { DigitSet::ALL };
            let marks = |cell| Some(marks(cell) & digits).filter(|own| own.len() <= FEW);
            let all = self
                .cells
                .iter()
                .flat_map(|cell| marks(cell).into_iter().flatten().map(move |digit| (cell, digit)));
            self.candidates.extend(all.filter(|&candidate| {
                !self.eliminations.contains(&candidate) && Some(candidate) != self.placement
            }));
        }
        self.candidates.retain(|&(cell, digit)| marks(cell).contains(digit));
    }
}

/// The words, with a capital.
fn sentence(words: &dyn Part, language: &Language) -> String {
    let sentence = text(|out| {
        out.capital = true;
        words.write(out)
    });
    language.show(sentence).to_string()
}

/// Names the technique of each step, and of a run of like steps once.
fn nudge(steps: &[impl Staged], language: &Language) -> String {
    if steps.first().is_some_and(|first| first.classic_technique() == Some(Reveal)) {
        return sentence(&text(say::reveal), language);
    }
    let mut titles = Vec::new();
    for step in steps {
        let title = language.show(text(|out| step.write_title(out))).to_string();
        if titles.last() != Some(&title) {
            titles.push(title);
        }
    }
    let titles = joined(list::then, titles.iter().map(|title| text(|out| out.put(title))));
    sentence(&text(|out| say::nudge(out, &titles)), language)
}

/// The houses in which a player looks for the step.
fn houses_to_search(step: &dyn Facts, technique: Option<Technique>) -> Vec<House> {
    let mut houses: Vec<House> = step.houses().collect();
    match technique {
        // The later half is where the digit is confined to, which is the very thing to find.
        Some(Pointing | Claiming | XWing | Swordfish | Jellyfish)
        | Some(FinnedXWing | FinnedSwordfish | FinnedJellyfish)
        | Some(SashimiXWing | SashimiSwordfish | SashimiJellyfish) => {
            houses.truncate(houses.len() / 2);
        }
        // Their houses are no part of the shape that a player looks for.
        Some(WWing | UniqueRectangle | UniqueLoop | HiddenRectangle) => houses.clear(),
        _ => {}
    }
    houses
}

fn first_changed(step: &dyn Facts) -> Option<Cell> {
    let placed = step.placement().map(|(cell, _)| cell);
    placed.or_else(|| step.span(Role::Eliminated).cells.iter().next())
}

/// The candidates that a step turns on. A classic pattern without a chain is made of its digits in
/// its cells.
fn pattern(staged: &dyn Staged) -> Vec<Block> {
    let step: &dyn Facts = staged;
    let mut blocks: Vec<Block> = step.subsets().collect();
    for claim in step.nodes().chain(step.links().flatten()) {
        blocks.push(Block { cells: claim.cells, digits: claim.digit.into() });
    }
    // No link of an XYZ-Wing has the third digit of its pivot.
    if staged.classic_technique().is_some_and(|own| blocks.is_empty() || own == XyzWing) {
        blocks.push(Block { cells: step.cells(), digits: step.digits() });
    }
    blocks.extend(step.groups(Role::Extra, CellSet::EMPTY));
    blocks
}
