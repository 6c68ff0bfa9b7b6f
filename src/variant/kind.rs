//! A sort of puzzle, without its clues.

use alloc::string::String;
use alloc::vec::Vec;
use core::fmt;
use core::str::FromStr;

use super::board::Board;
use super::cell::Cell;
use super::error::BoardError;
use super::footprint::Footprint;
use super::regions::Regions;
use super::rule::{Rule, Variant};

/// A size, a shape of boxes and any [`Variant`]s: what to generate, or what plain text cannot say.
///
/// As text it is a size and then words, in any order and case. `boxes-3x2` asks for boxes of three
/// rows and two columns.
///
/// ```
/// use sudokit::variant::{Kind, Variant};
///
/// let kind: Kind = "9x9 Killer diagonal".parse()?;
/// assert_eq!(kind, Kind::new(9)?.with(Variant::Diagonal)?.with(Variant::Killer)?);
/// assert_eq!(kind.to_string(), "9x9 diagonal killer");
/// # Ok::<(), sudokit::variant::KindError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Kind {
    size: usize,
    /// The height of a box, unless it is the usual one.
    box_rows: Option<usize>,
    variants: u32,
}

/// Why there is no such [`Kind`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum KindError {
    /// The text does not start with the size of a square.
    #[error("a kind starts with the size of a square grid, such as 9x9")]
    NoSize,
    /// The word names no variant or shape of boxes.
    #[error(
        "unknown word {0:?}; expected {words} or a shape such as boxes-3x2",
        words = Variant::ALL.iter().map(|variant| variant.word()).collect::<Vec<_>>().join(", ")
    )]
    UnknownWord(String),
    /// The size or the shape of the boxes is impossible.
    #[error(transparent)]
    Board(#[from] BoardError),
    /// The size is a prime, and the text does not say `jigsaw`.
    #[error("a {0}x{0} grid has no boxes, so it must be a jigsaw")]
    NoBoxes(usize),
    /// Windows do not fit a grid of this size.
    #[error("windoku exists for 4x4, 9x9, 16x16 and 25x25, not for {0}x{0}")]
    NoWindows(usize),
    /// Two shapes of regions were asked for.
    #[error("a kind is a jigsaw or has one shape of boxes")]
    TwoShapes,
    /// Overlapping grids were asked for with another size than 9x9, or with another variant.
    #[error("{0} is made of plain 9x9 grids, and takes no other size or variant")]
    OnlyPlain(Variant),
}

impl Kind {
    /// Plain sudoku of this side with the usual boxes. A prime has none, so it gives a jigsaw.
    ///
    /// # Errors
    ///
    /// Fails unless the size is from 4 to 25.
    pub fn new(size: usize) -> Result<Self, KindError> {
        let variants = match Board::new(size) {
            Ok(_) => 0,
            Err(BoardError::NoBoxes(_)) => Variant::Jigsaw.bit(),
            Err(error) => return Err(error.into()),
        };
        Ok(Self { size, box_rows: None, variants })
    }

    /// The same kind with this variant too.
    ///
    /// # Errors
    ///
    /// Fails for windoku unless the size is 4, 9, 16 or 25, for a jigsaw with unusual boxes, and
    /// for overlapping grids with anything but a plain 9x9.
    pub fn with(self, variant: Variant) -> Result<Self, KindError> {
        let with = Self { variants: self.variants | variant.bit(), ..self };
        if let Some(arrangement) = with.arrangement()
            && (self.size != 9 || with.variants != arrangement.bit())
        {
            return Err(KindError::OnlyPlain(arrangement));
        }
        match variant {
            Variant::Windoku if self.size.isqrt().pow(2) != self.size => {
                Err(KindError::NoWindows(self.size))
            }
            Variant::Jigsaw if self.box_rows.is_some() => Err(KindError::TwoShapes),
            _ => Ok(with),
        }
    }

    /// The same kind with boxes of this height and width.
    ///
    /// # Errors
    ///
    /// Fails for a jigsaw, and unless a box has one cell for each digit and is not a mere line.
    pub fn with_boxes(self, rows: usize, columns: usize) -> Result<Self, KindError> {
        if rows.min(columns) < 2 || rows.checked_mul(columns) != Some(self.size) {
            return Err(BoardError::BoxShape { size: self.size, rows, columns }.into());
        }
        if self.has(Variant::Jigsaw) {
            return Err(KindError::TwoShapes);
        }
        let is_usual = Regions::usual(self.size) == Some(Regions::Boxes { rows, columns });
        Ok(Self { box_rows: (!is_usual).then_some(rows), ..self })
    }

    /// The side of the grid.
    pub const fn size(self) -> usize {
        self.size
    }

    /// Whether the kind has this variant.
    pub const fn has(self, variant: Variant) -> bool {
        self.variants & variant.bit() != 0
    }

    /// The variants, in the order of [`Variant::ALL`].
    pub fn variants(self) -> impl Iterator<Item = Variant> + Clone {
        Variant::ALL.iter().copied().filter(move |&variant| self.has(variant))
    }

    /// The variant that overlaps several grids, if there is one.
    pub(super) fn arrangement(self) -> Option<Variant> {
        self.variants().find(|variant| variant.grids().is_some())
    }

    /// Where the cells lie. Of one grid, it leaves out the regions.
    pub(super) fn footprint(self) -> Footprint {
        self.arrangement().and_then(Variant::footprint).unwrap_or(Footprint::latin(self.size))
    }

    /// The grid and the rules that every puzzle of the kind has, without digits. `None` if each
    /// puzzle has its own regions or clues.
    ///
    /// ```
    /// use sudokit::variant::Kind;
    ///
    /// let board = "6x6 diagonal".parse::<Kind>()?.empty_board().unwrap();
    /// assert_eq!((board.size(), board.rules().len()), (6, 2));
    /// assert_eq!("6x6 killer".parse::<Kind>()?.empty_board(), None);
    /// # Ok::<(), sudokit::variant::KindError>(())
    /// ```
    pub fn empty_board(self) -> Option<Board> {
        if self.has(Variant::Jigsaw) || self.variants().any(Variant::has_clues) {
            return None;
        }
        self.base(None).ok()
    }

    /// Whether any boxes are the usual ones, or those turned on their side.
    pub(super) fn has_usual_boxes_either_way(self) -> bool {
        self.box_rows.is_none_or(|rows| {
            Regions::usual(self.size)
                == Some(Regions::Boxes { rows: self.size / rows, columns: rows })
        })
    }

    /// The empty board with the rules that all puzzles of the kind share: diagonals, windows and
    /// rules on the whole grid. A jigsaw's `regions` take the place of the boxes.
    pub(super) fn base(self, regions: Option<Regions>) -> Result<Board, BoardError> {
        if let Some(footprint) = self.arrangement().and_then(Variant::footprint) {
            return Ok(Board::empty(footprint));
        }
        let size = self.size;
        let boxes = self.box_rows.map(|rows| Regions::Boxes { rows, columns: size / rows });
        let mut board = match regions.or(boxes) {
            Some(regions) => Board::with_regions(size, regions)?,
            None => Board::new(size)?,
        };
        self.fixed_rules().into_iter().try_for_each(|rule| board.add_rule(rule))?;
        Ok(board)
    }

    pub(super) fn fixed_rules(self) -> Vec<Rule> {
        let size = self.size;
        let house = |holds: &dyn Fn(usize, usize) -> bool| Rule::Distinct {
            cells: Cell::all(size).filter(|cell| holds(cell.row(), cell.column())).collect(),
        };
        let mut rules = Vec::new();
        if self.has(Variant::Diagonal) {
            rules.push(house(&|row, column| row == column));
            rules.push(house(&|row, column| row + column == size - 1));
        }
        if self.has(Variant::Windoku) {
            let side = size.isqrt();
            let spans = (1..size - side).step_by(side + 1).map(|start| start..start + side);
            for rows in spans.clone() {
                for columns in spans.clone() {
                    rules.push(house(&|row, column| {
                        rows.contains(&row) && columns.contains(&column)
                    }));
                }
            }
        }
        rules.extend(self.has(Variant::AntiKnight).then_some(Rule::AntiKnight));
        rules.extend(self.has(Variant::NonConsecutive).then_some(Rule::NonConsecutive));
        rules.extend(self.has(Variant::AntiKing).then_some(Rule::AntiKing));
        rules
    }
}

/// The normal form: the size, boxes unless they are the usual ones, and the variants in order.
impl fmt::Display for Kind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{0}x{0}", self.size)?;
        if let Some(rows) = self.box_rows {
            write!(f, " boxes-{rows}x{}", self.size / rows)?;
        }
        self.variants().try_for_each(|variant| write!(f, " {variant}"))
    }
}

impl fmt::Debug for Kind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Kind({self})")
    }
}

impl FromStr for Kind {
    type Err = KindError;

    fn from_str(text: &str) -> Result<Self, KindError> {
        let text = text.to_ascii_lowercase();
        let mut words = text.split_whitespace();
        let square = words.next().and_then(rectangle).filter(|(rows, columns)| rows == columns);
        let mut kind = Self::new(square.ok_or(KindError::NoSize)?.0)?;
        let (mut shape, mut is_jigsaw) = (None, false);
        for word in words {
            if let Some(&variant) = Variant::ALL.iter().find(|variant| variant.word() == word) {
                is_jigsaw |= variant == Variant::Jigsaw;
                kind = kind.with(variant)?;
                continue;
            }
            let boxes = word.strip_prefix("boxes-").and_then(rectangle);
            let boxes =
                boxes.ok_or_else(|| KindError::UnknownWord(word.chars().take(40).collect()))?;
            if shape.replace(boxes).is_some_and(|earlier| earlier != boxes) {
                return Err(KindError::TwoShapes);
            }
        }
        match shape {
            Some((rows, columns)) => kind.with_boxes(rows, columns),
            None if kind.has(Variant::Jigsaw) && !is_jigsaw => Err(KindError::NoBoxes(kind.size)),
            None => Ok(kind),
        }
    }
}

fn rectangle(word: &str) -> Option<(usize, usize)> {
    let (rows, columns) = word.split_once(['x', '×'])?;
    Some((rows.parse().ok()?, columns.parse().ok()?))
}
