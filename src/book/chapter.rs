//! The words and the grids of each part of a book, before they have pages.

use alloc::string::String;
use alloc::vec::Vec;

use super::example;
use super::family::{Family, families};
use super::grid::Grid;
use super::reference::Target;
use super::rules::{self, Rules};
use super::section::Section;
use super::sizes::Sizes;
use super::wording::label;
use crate::language::Language;
use crate::language::words::book;
use crate::variant::Puzzle;
use crate::variant::legend::{plain, say, shared};
use crate::vocabulary::Level;

const ANSWERS_PER_PAGE: usize = 12;
/// So many to a page put an example and its solution side by side.
const SIDE_BY_SIDE: usize = 4;
/// A greater example is shown only solved, since two would not share a page with the rules.
const MOST_CELLS_SHOWN_TWICE: usize = 36;

/// A section, the lesson on a kind, or the answers.
pub struct Chapter {
    pub heading: String,
    /// In the table of contents, which lists a chapter without a heading too.
    pub entry: String,
    /// Whether the heading stands only in the running head.
    pub is_quiet: bool,
    pub paragraphs: Vec<String>,
    pub per_page: usize,
    pub caption_size: f32,
    pub figures: Vec<Figure>,
}

/// A grid, with a title and a label above it and a note below.
pub struct Figure {
    pub grid: Grid,
    /// Of the puzzle that is to blame if the grid does not fit.
    pub number: u64,
    pub title: String,
    pub label: String,
    pub note: String,
    pub link: Option<Link>,
}

/// A puzzle and its answer name each other's page.
#[derive(Clone, Copy)]
pub struct Link {
    pub from: Target,
    pub to: Target,
}

/// Makes the chapters of one book. Its puzzles come with the number of the first.
pub struct Editor<'a> {
    pub language: &'a Language,
    pub sizes: Sizes,
    pub per_page: usize,
    pub has_answers: bool,
}

impl Editor<'_> {
    /// How to play each kind.
    pub fn lessons(&self, sections: &[Section], first_number: u64) -> Vec<Chapter> {
        let puzzles = Vec::from_iter(puzzles(sections).map(|(puzzle, _)| puzzle));
        let boards = Vec::from_iter(puzzles.iter().map(|puzzle| puzzle.givens()));
        let lesson = |(family, members): (Family, Vec<usize>)| {
            let example = example::like(puzzles[members[0]]);
            let boards = Vec::from_iter(members.iter().map(|&member| boards[member].clone()));
            let figures = self.example(&example, first_number + members[0] as u64);
            let heading = say(self.language, |out| book::how_to_play(out, &family));
            Chapter {
                entry: heading.clone(),
                heading,
                is_quiet: false,
                paragraphs: rules::of_lesson(self.language, &boards, &example.givens()),
                per_page: if figures.len() == 1 { 1 } else { SIDE_BY_SIDE },
                caption_size: self.sizes.caption,
                figures,
            }
        };
        families(&boards).into_iter().map(lesson).collect()
    }

    fn example(&self, example: &Puzzle, number: u64) -> Vec<Figure> {
        let figure = |grid, title| Figure { title, ..self.figure(grid, number) };
        let unsolved = Grid::puzzle(example, self.sizes.grid);
        let unsolved = (unsolved.cell_count() <= MOST_CELLS_SHOWN_TWICE)
            .then(|| figure(unsolved, say(self.language, book::example)));
        let solved = Grid::solved(example, self.sizes.grid);
        unsolved.into_iter().chain([figure(solved, say(self.language, book::solved))]).collect()
    }

    pub fn section(&self, section: &Section, first_number: u64) -> Chapter {
        let (language, puzzles) = (self.language, &section.puzzles);
        let boards = Vec::from_iter(puzzles.iter().map(|(puzzle, _)| puzzle.givens()));
        let family = shared(boards.iter().map(Family::of));
        let Rules { paragraphs, notes } =
            rules::of_section(language, &boards, section.rules.as_deref());
        let figure = |(((puzzle, level), note), number): ((&(Puzzle, Level), String), u64)| {
            let own = family.is_none().then(|| Family::of(&puzzle.givens()));
            let link = Link { from: Target::Puzzle(number), to: Target::Answer(number) };
            Figure {
                label: label(language, own.as_ref(), Some(*level)),
                note,
                link: self.has_answers.then_some(link),
                ..self.figure(Grid::puzzle(puzzle, self.sizes.grid), number)
            }
        };
        let name = label(language, family.as_ref(), shared(puzzles.iter().map(|&(_, it)| it)));
        let heading = section.heading.clone().unwrap_or(name.clone());
        Chapter {
            entry: if heading.trim().is_empty() { name } else { heading.clone() },
            heading,
            is_quiet: false,
            paragraphs,
            per_page: section.per_page.unwrap_or(self.per_page),
            caption_size: self.sizes.caption,
            figures: puzzles.iter().zip(notes).zip(first_number..=u64::MAX).map(figure).collect(),
        }
    }

    pub fn answers(&self, sections: &[Section], first_number: u64) -> Chapter {
        let figure = |((puzzle, level), number): (&(Puzzle, Level), u64)| Figure {
            label: label(self.language, Some(&Family::of(&puzzle.givens())), Some(*level)),
            link: Some(Link { from: Target::Answer(number), to: Target::Puzzle(number) }),
            ..self.figure(Grid::answer(puzzle, self.sizes.grid), number)
        };
        let heading = say(self.language, book::answers);
        Chapter {
            entry: heading.clone(),
            heading,
            is_quiet: false,
            paragraphs: Vec::new(),
            per_page: ANSWERS_PER_PAGE,
            caption_size: self.sizes.small,
            figures: puzzles(sections).zip(first_number..=u64::MAX).map(figure).collect(),
        }
    }

    /// A grid with nothing but its number.
    fn figure(&self, grid: Grid, number: u64) -> Figure {
        let title = say(self.language, |out| book::number(out, &plain(number)));
        Figure { grid, number, title, label: String::new(), note: String::new(), link: None }
    }
}

fn puzzles(sections: &[Section]) -> impl Iterator<Item = &(Puzzle, Level)> {
    sections.iter().flat_map(|section| &section.puzzles)
}
