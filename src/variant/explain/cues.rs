//! A hint one step at a time, on the candidates as they then stand.

use alloc::vec::Vec;
use core::slice;

use super::cue::Cue;
use super::hint::Hint;
use super::step::{DeadEnd, Step};
use super::technique::Technique::*;
use super::wording::{supposition, write_dead_end};
use crate::any_size::{Cell, CellSet, Digit};
use crate::language::sentences::write_bare;
use crate::language::stage::{Sketch, Stage};
use crate::language::words::variant_trial;
use crate::language::{Language, text};
use crate::variant::marks::PencilMarks;

impl Hint {
    /// The last stage one step at a time, each cue with the candidates as they then stand. `marks` are
    /// those that the hint was asked for. A hint without steps has one cue.
    ///
    /// A contradiction has a cue for its supposition, one for each step that follows, one for the dead
    /// end and one for its conclusion. A run of pairs has one for each pair.
    ///
    /// ```
    /// use sudokit::Language;
    /// use sudokit::variant::{Generator, PencilMarks, Svg};
    ///
    /// let puzzle = Generator::new(42, "6x6 killer".parse()?).generate()?;
    /// let marks = PencilMarks::new(&puzzle.givens());
    /// for cue in puzzle.next_steps(&marks).cues(&marks, &Language::ENGLISH) {
    ///     println!("{cue}\n{}", Svg::new(&puzzle.givens()).cue(&cue));
    /// }
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn cues(&self, marks: &PencilMarks, language: &Language) -> Vec<Cue> {
        if self.steps().is_empty() {
            return [Cue { marks: Some(marks.clone()), ..self.cue(Stage::Answer, language) }]
                .into();
        }
        let mut show =
            Show { language, marks: marks.clone(), supposed: Vec::new(), cues: Vec::new() };
        self.steps().iter().for_each(|step| show.step(step));
        show.cues
    }
}

struct Show<'a> {
    language: &'a Language,
    marks: PencilMarks,
    supposed: Vec<(Cell, Digit)>,
    cues: Vec<Cue>,
}

impl Show<'_> {
    fn step(&mut self, step: &Step) {
        if step.technique() == RunOfPairs && !step.steps().is_empty() {
            return self.run(step);
        }
        let steps = slice::from_ref(step);
        let sketch = match (step.dead_end(), step.eliminations().next()) {
            (Some(dead_end), Some(supposed)) => {
                self.trial(step, supposed, dead_end);
                let conclusion = text(|out| write_bare(out, step, &step.technique()));
                Sketch::of_steps(steps, &conclusion, Stage::Answer, self.language)
            }
            _ => Sketch::of_steps(steps, step, Stage::Answer, self.language),
        };
        self.add(step, sketch);
        // With the marks of another grid, the cues still have their words.
        let _ = self.marks.apply(step);
    }

    /// A run that ends in a digit keeps none of its strikes.
    fn run(&mut self, run: &Step) {
        let mut after = self.marks.clone();
        let _ = after.apply(run);
        run.steps().iter().for_each(|part| self.step(part));
        self.marks = after;
    }

    fn trial(&mut self, step: &Step, (cell, digit): (Cell, Digit), dead_end: &DeadEnd) {
        let real = self.marks.clone();
        let _ = self.marks.set(cell, digit);
        self.supposed.push((cell, digit));
        self.add(step, Sketch::in_full(&supposition(step), cell.into(), self.language));
        for inner in step.steps() {
            self.step(inner);
            self.supposed.extend(inner.placement());
        }
        let end = text(|out| variant_trial::then(out, &text(|out| write_dead_end(out, step))));
        let end = text(|out| out.with_landmarks(step.landmarks(), &end));
        let mut sketch = Sketch::in_full(&end, CellSet::EMPTY, self.language);
        match *dead_end {
            DeadEnd::NoCandidate { cell } => sketch.cells = cell.into(),
            DeadEnd::NoPlace { house, digit } => {
                (sketch.houses, sketch.digits) = ([house].into(), digit.into());
            }
            DeadEnd::BrokenRule { ref cells, .. } => sketch.cells = cells.iter().collect(),
        }
        self.add(step, sketch);
        self.supposed.clear();
        self.marks = real;
    }

    fn add(&mut self, step: &Step, mut sketch: Sketch) {
        // Where a digit is all that a step leaves of a cell, the others are the point.
        if let Some((cell, digit)) = sketch.placement.filter(|_| narrows_a_cell(step)) {
            let others = self.marks.candidates(cell) - digit.into();
            sketch.eliminations.extend(others.iter().map(|other| (cell, other)));
        }
        sketch.fit_to(|cell| self.marks.candidates(cell));
        let (marks, supposed) = (Some(self.marks.clone()), self.supposed.clone());
        let cue = Cue::new(Stage::Answer, Some(step.technique()), sketch);
        self.cues.push(Cue { marks, supposed, ..cue });
    }
}

fn narrows_a_cell(step: &Step) -> bool {
    match step.technique() {
        AllowedDigits | RelatedCells | Thermometer | Bounds | OutsideClue | Permutations => true,
        AreaSum | WideSum => step.cells().len() + step.other_cells().len() > 1,
        _ => false,
    }
}
