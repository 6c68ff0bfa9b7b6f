//! A board of any kind as an SVG image.

use alloc::format;
use alloc::string::ToString;
use alloc::vec::Vec;
use core::fmt::{self, Formatter};

use super::caption::Caption;
use super::drawing::{Overlay, Picture};
use super::plan::Showing;
use crate::language::Language;
use crate::render::canvas::Look;
use crate::render::markup;
use crate::variant::board::Board;
use crate::variant::explain::{Cue, Step};
use crate::variant::marks::PencilMarks;
use crate::variant::rule::{Rule, RuleWords};

/// A picture of a board and its rules, which `Display` writes as a standalone SVG image.
///
/// Digits, marks and steps look as in the classic [`Svg`](crate::Svg). Some rules have no picture:
/// [`undrawn_rules`](Self::undrawn_rules) lists them, to be put into words beside the image.
///
/// ```
/// use sudokit::variant::{Generator, Rule, Svg};
///
/// let puzzle = Generator::new(1, "6x6 anti-knight killer".parse()?).puzzle_at(0)?;
/// let image = Svg::new(&puzzle.givens()).entries(&puzzle.solution()).black_and_white();
/// assert!(image.to_string().starts_with("<svg"));
/// assert!(image.undrawn_rules().map(|(_, rule)| rule).eq([&Rule::AntiKnight]));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Rules and their classes
///
/// | Rule | Picture | In black and white | Classes |
/// |---|---|---|---|
/// | diagonal | a thin blue line | | `diagonal` |
/// | window, extra house | shaded | | `house`, `house-edge` |
/// | cage, smaller `Distinct`, `Sum` whose cells see each other | dashed, with any sum in a corner | | `cage`, `cage-sum` |
/// | thermometer | grey, with a bulb | | `thermometer`, `bulb` |
/// | arrow | from a circle or a pill | | `arrow` |
/// | between | a thin line that joins two circles | | `between` |
/// | palindrome | a grey line | solid | `palindrome` |
/// | renban | a purple line | hollow | `renban`, `renban-core` |
/// | whisper | a green line; orange and numbered unless the gap is half the size, rounded up | dashed | `whisper`, `gap` |
/// | region sum | a light blue line | dotted | `region-sum` |
/// | difference, ratio | a white or black dot, numbered unless it is Kropki's | | `white-dot`, `difference`, `black-dot`, `ratio` |
/// | pair sum | X, V, or a boxed number; beside greater-than signs, the letters are boxed too | | `pair-sum`, `frame` |
/// | `Relation` that is greater-than | a sign that points to the lesser digit | | `greater` |
/// | odd, even | a grey circle or square | | `odd`, `even` |
/// | quadruple | a circle on the corner | | `quadruple`, `frame` |
/// | sandwich, X-sum, skyscraper, little killer | outside: plain, circled, boxed, or with an arrow | | `outside` with `sandwich`, `x-sum`, `skyscraper` or `little-killer`; `frame`, `pointer` |
/// | `Candidates` | small digits, or lines under their places if there are marks or a highlight | | `allowed`, `allowed-line` |
///
/// Cages that overlap lie one inside the other, with different dashes. Parts of a cage that touch
/// only at a corner are joined by a neck.
#[derive(Clone, Debug)]
#[must_use]
pub struct Svg<'a> {
    givens: Board,
    entries: Option<Board>,
    marks: Option<&'a PencilMarks>,
    step: Option<&'a Step>,
    cue: Option<&'a Cue>,
    look: Look,
    has_caption: bool,
}

impl<'a> Svg<'a> {
    /// A picture of `givens` alone, with their regions and rules.
    pub fn new(givens: &Board) -> Self {
        let givens = givens.clone();
        Self {
            givens,
            entries: None,
            marks: None,
            step: None,
            cue: None,
            look: Look::SCREEN,
            has_caption: false,
        }
    }

    /// Shows the digits of `board` as entries, in the cells that have no given.
    pub fn entries(self, board: &Board) -> Self {
        Self { entries: Some(board.clone()), ..self }
    }

    /// Shows pencil marks in the empty cells, and their board as [entries](Self::entries).
    pub fn marks(self, marks: &'a PencilMarks) -> Self {
        Self { marks: Some(marks), entries: Some(marks.board()), ..self }
    }

    /// Highlights a step that is about to be taken.
    pub fn step(self, step: &'a Step) -> Self {
        Self { step: Some(step), ..self }
    }

    /// Highlights what a stage of a hint gives away, unless there is a [step](Self::step). A cue
    /// that has marks brings them.
    pub fn cue(self, cue: &'a Cue) -> Self {
        Self { cue: Some(cue), ..self }
    }

    /// Draws in black, white and grey, for print. Entries differ from givens by their weight, and
    /// kinds of line by their pattern.
    pub fn black_and_white(self) -> Self {
        Self { look: Look::PRINT, ..self }
    }

    /// Writes the [undrawn rules](Self::undrawn_rules) in English below the grid, for a picture that
    /// must stand alone. If there are any, that makes the image taller.
    pub fn captioned(self) -> Self {
        Self { has_caption: true, ..self }
    }

    /// The rules that the picture does not show, each with its place in [`Board::rules`]:
    ///
    /// - Anti-knight, anti-king, non-consecutive and `AllMarked`.
    /// - A `Relation` that is neither greater-than nor a whisper, and a `Sum` that is neither a
    ///   little killer nor a cage.
    /// - Cells that do not suit the picture: a line that jumps, a cage in separate pieces, a dot
    ///   between cells that share no edge, a bent pill, or a skyscraper clue on part of a line.
    /// - Scattered extra houses if there are over three, as with disjoint groups.
    /// - Clues that find no room: a fourth cage on a cell, sign on an edge or clue in a line of
    ///   sight, a second quadruple on a corner, or a sum with no free corner.
    pub fn undrawn_rules(&self) -> impl Iterator<Item = (usize, &Rule)> {
        let picture = Picture::new(&self.givens);
        let rules = self.givens.rules().iter().enumerate();
        rules.filter(move |&(index, _)| picture.showing(index) == Showing::Undrawn)
    }
}

impl fmt::Display for Svg<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let Self { marks, step, cue, look, .. } = *self;
        let of_cue = cue.and_then(|cue| cue.marks.as_ref());
        let entries = of_cue.map(PencilMarks::board).or_else(|| self.entries.clone());
        let overlay = Overlay { entries: entries.as_ref(), marks: of_cue.or(marks), step, cue };
        let picture = Picture::new(&self.givens);
        let (rules, size) = (self.givens.rules().iter().enumerate(), self.givens.size());
        let undrawn = rules.filter(|&(index, _)| picture.showing(index) == Showing::Undrawn);
        let undrawn = Vec::from_iter(undrawn.map(|(_, rule)| RuleWords { rule, size }));
        let names =
            Vec::from_iter(undrawn.iter().map(|rule| Language::ENGLISH.show(rule).to_string()));
        let description = (!names.is_empty()).then(|| format!("Not drawn: {}.", names.join("; ")));
        let caption =
            Caption::new(if self.has_caption { &undrawn } else { &[] }, picture.extent(look));
        markup::write(f, caption.extent(), look, description.as_deref(), &|pen| {
            picture.draw_with(pen, overlay);
            caption.draw(pen);
        })
    }
}
