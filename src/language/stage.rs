//! Hints in stages: what to say and to highlight at each, for steps of either kind.

use alloc::string::{String, ToString};
use alloc::vec::Vec;

use super::sentences::{Facts, Role};
use super::terms::{Cell, Cells, Digits, House};
use super::words::{list, stage};
use super::{Language, Part, and, joined, text};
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
    pub cells: Cells,
    pub houses: Vec<House>,
    pub digits: Digits,
    pub candidates: Vec<(Cell, usize)>,
    pub eliminations: Vec<(Cell, usize)>,
    pub placement: Option<(Cell, usize)>,
}

/// What staging asks of a step.
pub trait Staged: Facts + Part {
    /// `None` for a technique that only variants have.
    fn classic(&self) -> Option<Technique>;
    fn title(&self) -> impl Part;

    /// The rule that the step is about, and its cells.
    fn subject(&self) -> Option<(&dyn Part, Cells)> {
        None
    }

    /// The cells that the step sets against its own.
    fn other_cells(&self) -> Cells {
        Cells::default()
    }
}

impl Sketch {
    fn say(&mut self, language: &Language, sentence: &dyn Part) {
        let sentence = text(|out| {
            out.capital = true;
            sentence.write(out)
        });
        self.text = language.show(sentence).to_string();
    }

    /// The stage of a hint without steps, which has mistakes in the `cells`, if any.
    pub fn of_verdict(hint: &dyn Part, cells: Cells, stage: Stage, language: &Language) -> Self {
        let mut sketch = Self::default();
        match stage {
            Stage::Nudge if cells.count() > 0 => {
                sketch.say(language, &text(|out| stage::mistakes(out, &cells.count())));
            }
            Stage::Focus if cells.count() > 0 => {
                let mut rows: Vec<_> = cells.iter().map(|cell| House::Row(cell.0)).collect();
                rows.dedup();
                sketch.say(language, &text(|out| stage::check(out, &and(&rows))));
                sketch.houses = rows;
            }
            _ => {
                sketch.say(language, hint);
                sketch.cells = cells;
            }
        }
        sketch
    }

    /// The stage of some steps, of which the `whole` tells all.
    pub fn of_steps(
        steps: &[impl Staged],
        whole: &dyn Part,
        stage: Stage,
        language: &Language,
    ) -> Self {
        let mut sketch = Self::default();
        match (stage, steps) {
            (Stage::Nudge, [first, ..]) if first.classic() == Some(Reveal) => {
                sketch.say(language, &text(stage::reveal));
            }
            (Stage::Nudge, _) => {
                let mut titles = Vec::new();
                for step in steps {
                    let title = language.show(step.title()).to_string();
                    if titles.last() != Some(&title) {
                        titles.push(title);
                    }
                }
                let titles = joined(list::then, titles.iter().map(|it| text(|out| out.put(it))));
                sketch.say(language, &text(|out| stage::nudge(out, &titles)));
            }
            (Stage::Focus, [first, ..]) => {
                sketch.focus(first, first.classic(), first.subject(), language);
            }
            _ => {
                for step in steps {
                    sketch.add(step, step.classic().is_some());
                    step.other_cells().iter().for_each(|cell| sketch.cells.insert(cell));
                }
                sketch.say(language, whole);
            }
        }
        sketch
    }

    /// Points to the step's rule, or else its houses, or else its cells.
    fn focus(
        &mut self,
        step: &dyn Facts,
        technique: Option<Technique>,
        subject: Option<(&dyn Part, Cells)>,
        language: &Language,
    ) {
        // Where a digit is confined to is the very thing to find.
        let is_confined =
            matches!(technique, Some(Pointing | Claiming | XWing | Swordfish | Jellyfish))
                || matches!(technique, Some(it) if (FinnedXWing..=SashimiJellyfish).contains(&it));
        // Their houses are no part of the shape that a player looks for.
        let is_shape =
            matches!(technique, Some(WWing | UniqueRectangle | UniqueLoop | HiddenRectangle));
        let count = step.house_count() / if is_confined { 2 } else { 1 };
        let houses = (0..count).filter_map(|nth| step.house(nth));
        let (cells, digits) = (step.cells(), step.digits());
        let (mut rule, mut changed) = (None, step.span(Role::Eliminated).0);
        step.placement().into_iter().for_each(|(cell, _)| changed.insert(cell));
        match subject {
            Some((name, cells)) => (rule, self.cells) = (Some(name), cells),
            None if count > 0 && !is_shape => self.houses.extend(houses),
            None if cells.count() > 1 => self.cells = cells,
            // One cell would leave too little to find.
            None => self.houses.extend(changed.iter().next().map(|cell| House::Row(cell.0))),
        }
        if digits.count() == 1 && technique.is_some() && step.placement().is_none() {
            self.digits = digits;
        }
        let (houses, cells, digits) = (self.houses.clone(), self.cells, self.digits);
        let place = text(|out| match rule {
            Some(rule) => rule.write(out),
            None if houses.is_empty() => cells.write(out),
            None => and(&houses).write(out),
        });
        let sentence = text(|out| match digits.count() {
            0 => stage::look(out, &place),
            _ => stage::look_for(out, &digits, &place),
        });
        self.say(language, &sentence);
    }

    /// Highlights all of a step. A classic pattern is made of its digits in its cells.
    fn add(&mut self, step: &dyn Facts, is_classic: bool) {
        fn note<T: PartialEq>(list: &mut Vec<T>, item: T) {
            if !list.contains(&item) {
                list.push(item);
            }
        }
        step.cells().iter().for_each(|cell| self.cells.insert(cell));
        self.digits.0 |= step.digits().0;
        (0..).map_while(|nth| step.house(nth)).for_each(|house| note(&mut self.houses, house));
        self.placement = step.placement();
        step.candidates(Role::Eliminated, &mut |cell, digit| self.eliminations.push((cell, digit)));

        let links = (0..).map_while(|nth| step.link(nth)).flatten();
        let claims = (0..).map_while(|nth| step.node(nth)).chain(links);
        let mut blocks: Vec<_> = claims.map(|it| (it.cells, Digits(1 << it.digit))).collect();
        blocks.extend((0..).map_while(|nth| step.subset(nth)));
        if blocks.is_empty() && is_classic {
            blocks.push((step.cells(), step.digits()));
        }
        blocks.extend(step.groups(Role::Extra, Cells::default()));
        for (cells, digits) in blocks {
            for cell in cells.iter() {
                self.candidates.extend(digits.iter().map(|digit| (cell, digit)));
            }
        }
        self.candidates.retain(|it| !self.eliminations.contains(it) && Some(*it) != self.placement);
        for candidates in [&mut self.candidates, &mut self.eliminations] {
            candidates.sort_unstable();
            candidates.dedup();
        }
    }
}

/// Writes candidates as steps do: each as a map of `cell` and `digit`.
#[cfg(feature = "serde")]
pub mod stored {
    use serde::{Serialize, Serializer};

    #[derive(Serialize)]
    struct Candidate<'a, C, D> {
        cell: &'a C,
        digit: &'a D,
    }

    pub fn all<S: Serializer>(
        candidates: &[(impl Serialize, impl Serialize)],
        serializer: S,
    ) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(candidates.iter().map(|(cell, digit)| Candidate { cell, digit }))
    }

    pub fn one<S: Serializer>(
        candidate: &Option<(impl Serialize, impl Serialize)>,
        serializer: S,
    ) -> Result<S::Ok, S::Error> {
        candidate.as_ref().map(|(cell, digit)| Candidate { cell, digit }).serialize(serializer)
    }
}

/// Defines `Cue` and the methods that give one, with the `Step`, `Hint`, `Technique`, `Cell`,
/// `House`, `Digit` and `DigitSet` of the place where it is used.
macro_rules! cue {
    ($cells:ty) => {
        /// One [`Stage`] of a step or a hint: what to say, and what to highlight.
        ///
        /// `Display` writes the text. With serde it is a map of its fields, in which a candidate
        /// is a map of `cell` and `digit`. Needs the `alloc` feature.
        #[derive(Clone, Debug, PartialEq, Eq, Hash)]
        #[cfg_attr(feature = "serde", derive(serde::Serialize))]
        #[non_exhaustive]
        pub struct Cue {
            /// The stage.
            pub stage: Stage,
            /// One sentence, or at the last stage one line for each step.
            pub text: alloc::string::String,
            /// The technique of the first step, if there is one.
            pub technique: Option<Technique>,
            /// The cells to look at.
            pub cells: $cells,
            /// The houses to look at.
            pub houses: alloc::vec::Vec<House>,
            /// The digits to look at.
            pub digits: DigitSet,
            /// At the last stage, the digits that the pattern has in each of its cells, to be
            /// highlighted where they are candidates. None is also eliminated or placed.
            #[cfg_attr(
                feature = "serde",
                serde(serialize_with = "crate::language::stage::stored::all")
            )]
            pub candidates: alloc::vec::Vec<(Cell, Digit)>,
            /// At the last stage, the candidates to strike out.
            #[cfg_attr(
                feature = "serde",
                serde(serialize_with = "crate::language::stage::stored::all")
            )]
            pub eliminations: alloc::vec::Vec<(Cell, Digit)>,
            /// At the last stage, the digit to place.
            #[cfg_attr(
                feature = "serde",
                serde(serialize_with = "crate::language::stage::stored::one")
            )]
            pub placement: Option<(Cell, Digit)>,
        }

        impl core::fmt::Display for Cue {
            fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
                f.write_str(&self.text)
            }
        }

        impl Cue {
            fn new(stage: Stage, steps: &[Step], sketch: Sketch) -> Self {
                let cell = |it: terms::Cell| Cell::at(it.0.into(), it.1.into());
                let digit = |it: usize| Digit::new(it as u8);
                let candidate = |&(at, value): &_| cell(at).zip(digit(value));
                Self {
                    stage,
                    text: sketch.text,
                    technique: steps.first().map(Step::technique),
                    cells: sketch.cells.iter().filter_map(cell).collect(),
                    houses: sketch.houses.into_iter().filter_map(house).collect(),
                    digits: sketch.digits.iter().filter_map(digit).collect(),
                    candidates: sketch.candidates.iter().filter_map(candidate).collect(),
                    eliminations: sketch.eliminations.iter().filter_map(candidate).collect(),
                    placement: sketch.placement.as_ref().and_then(candidate),
                }
            }
        }

        impl Step {
            /// As much of this step as a stage gives away. Needs the `alloc` feature.
            pub fn cue(&self, stage: Stage, language: &Language) -> Cue {
                let steps = core::slice::from_ref(self);
                Cue::new(stage, steps, Sketch::of_steps(steps, self, stage, language))
            }
        }

        impl Hint {
            /// As much of this hint as a stage gives away. Needs the `alloc` feature.
            ///
            /// The nudge names the techniques of all steps, and the focus is that of the first.
            /// A solved board, or that of another puzzle, is told in full at every stage.
            pub fn cue(&self, stage: Stage, language: &Language) -> Cue {
                let verdict = |cells, stage| Sketch::of_verdict(self, cells, stage, language);
                let sketch = match self {
                    Self::Steps(steps) => Sketch::of_steps(steps, self, stage, language),
                    Self::WrongDigits(cells) | Self::WrongMarks(cells) => {
                        verdict(Cells::from(cells), stage)
                    }
                    Self::OtherPuzzle(cells) => verdict(Cells::from(cells), Stage::Answer),
                    Self::Solved => verdict(Cells::default(), stage),
                };
                Cue::new(stage, self.steps(), sketch)
            }
        }
    };
}
pub(crate) use cue;
