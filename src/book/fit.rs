//! How many of a chapter's grids stand on a page, and how large.
//!
//! Grids with the same number of cells get one arrangement and one scale through the chapter.

use alloc::collections::BTreeMap;
use alloc::vec::Vec;

use super::caption::{Captioner, Captions};
use super::chapter::{Chapter, Figure};
use super::error::BookError;
use super::sizes::GAP;

/// Columns and rows on an upright page, from the fullest page down.
const ARRANGEMENTS: [(usize, usize); 6] = [(3, 4), (3, 3), (2, 3), (2, 2), (1, 2), (1, 1)];
/// Grids shrink to keep the first page as full as the others if this share of it is left for them,
/// or if they are so few that it may hold them all.
const LEAST_OPENING: f32 = 0.875;

#[derive(Clone, Copy, PartialEq)]
pub struct Arrangement {
    pub columns: usize,
    pub rows: usize,
}

/// One of so many equal parts of a length, with gaps between them.
pub fn share(length: f32, parts: usize) -> f32 {
    (length + GAP) / parts as f32 - GAP
}

/// What the pages of a chapter leave for figures.
#[derive(Clone, Copy)]
pub struct Room {
    pub width: f32,
    pub height: f32,
    /// Below the heading and the rules.
    pub opening_height: f32,
    pub is_landscape: bool,
}

/// A figure that is ready to be placed.
pub struct Fitted<'c> {
    pub figure: &'c Figure,
    pub captions: Captions,
    pub arrangement: Arrangement,
    pub scale: f32,
}

impl Fitted<'_> {
    /// From the top of the grid down.
    pub fn height(&self) -> f32 {
        self.figure.grid.extent.height as f32 * self.scale + self.captions.below()
    }
}

/// The figures of a chapter, in their order.
pub fn chapter<'c>(
    chapter: &'c Chapter,
    room: Room,
    captioner: &mut Captioner<'_, '_>,
) -> Result<Vec<Fitted<'c>>, BookError> {
    let mut by_cells = BTreeMap::<usize, Vec<&Figure>>::new();
    for figure in &chapter.figures {
        by_cells.entry(figure.grid.cell_count()).or_default().push(figure);
    }
    let mut fitted = Vec::new();
    for figures in by_cells.values() {
        fitted.extend(alike(figures, chapter, room, captioner)?);
    }
    fitted.sort_by_key(|fitted| fitted.figure.number);
    Ok(fitted)
}

/// Takes the fullest arrangement in which one scale keeps all the figures legible.
fn alike<'c>(
    figures: &[&'c Figure],
    chapter: &Chapter,
    room: Room,
    captioner: &mut Captioner<'_, '_>,
) -> Result<Vec<Fitted<'c>>, BookError> {
    let least_scale = figures.iter().map(|figure| figure.grid.least_scale).fold(0.0, f32::max);
    let opening = room.opening_height.min(room.height);
    for (columns, rows) in ARRANGEMENTS.into_iter().filter(|(a, b)| a * b <= chapter.per_page) {
        let (columns, rows) = if room.is_landscape { (rows, columns) } else { (columns, rows) };
        let is_one_page = chapter.figures.len() <= columns * rows;
        let may_shrink = is_one_page || opening >= LEAST_OPENING * room.height;
        for height in may_shrink.then_some(opening).into_iter().chain([room.height]) {
            let slot = (share(room.width, columns), share(height, rows));
            // Words are not broken for a slot that a bare grid outgrows.
            if figures.iter().any(|figure| figure.grid.scale_in(slot.0, slot.1) < least_scale) {
                continue;
            }
            let fitted = greatest(figures, Arrangement { columns, rows }, slot, captioner)?;
            if common_scale(&fitted) >= least_scale {
                return Ok(levelled(fitted));
            }
        }
    }
    // With a page each they may still fit, if not at one scale.
    let alone = Arrangement { columns: 1, rows: 1 };
    let fitted = greatest(figures, alone, (room.width, room.height), captioner)?;
    match fitted.iter().find(|fitted| fitted.scale < fitted.figure.grid.least_scale) {
        Some(misfit) => Err(BookError::DoesNotFit {
            number: misfit.figure.number,
            least_type: captioner.sizes.grid.digits as u32,
        }),
        None => Ok(levelled(fitted)),
    }
}

/// Each figure at the greatest scale that its slot allows.
fn greatest<'c>(
    figures: &[&'c Figure],
    arrangement: Arrangement,
    (width, height): (f32, f32),
    captioner: &mut Captioner<'_, '_>,
) -> Result<Vec<Fitted<'c>>, BookError> {
    let captions = figures.iter().map(|figure| captioner.captions(figure, width));
    let captions = captions.collect::<Result<Vec<_>, _>>()?;
    let above = captions.iter().map(Captions::above).fold(0.0, f32::max);
    let is_one_line = captions.iter().all(|captions| captions.is_one_line);
    let fitted = figures.iter().zip(captions).map(|(&figure, mut captions)| {
        captions.is_one_line = is_one_line;
        let scale = figure.grid.scale_in(width, height - above - captions.below());
        Fitted { figure, captions, arrangement, scale }
    });
    Ok(fitted.collect())
}

fn common_scale(fitted: &[Fitted<'_>]) -> f32 {
    fitted.iter().map(|fitted| fitted.scale).fold(f32::INFINITY, f32::min)
}

/// Brings all down to one scale, as far as each stays legible.
fn levelled(mut all: Vec<Fitted<'_>>) -> Vec<Fitted<'_>> {
    let scale = common_scale(&all);
    for fitted in &mut all {
        fitted.scale = scale.max(fitted.figure.grid.least_scale);
    }
    all
}
