//! The steps that classic and variant puzzles have in common.

use core::fmt::Result;
use core::ops::Range;

use super::terms::{Cell, Cells, Claim, Digits, House};
use super::words::{claim, list, step};
use super::{Out, Part, and, joined, or, text};
use crate::vocabulary::Technique::{self, *};

/// A step of either kind. It passes on what the step's public methods give, so that they are sure
/// to be enough for a program with words of its own.
pub trait Facts {
    fn placement(&self) -> Option<(Cell, usize)>;
    fn candidates(&self, role: Role, visit: &mut dyn FnMut(Cell, usize));
    fn cells(&self) -> Cells;
    fn digits(&self) -> Digits;
    fn house(&self, nth: usize) -> Option<House>;
    /// The premise and the consequence.
    fn link(&self, nth: usize) -> Option<[Claim; 2]>;
    #[cfg(feature = "alloc")]
    fn node(&self, nth: usize) -> Option<Claim>;
    #[cfg(feature = "alloc")]
    fn subset(&self, nth: usize) -> Option<(Cells, Digits)>;

    /// "1, 2 or 5"
    fn write_any(&self, out: &mut Out<'_>, digits: Digits) -> Result {
        or(digits.iter()).write(out)
    }
}

/// The lists of candidates that a step has.
#[derive(Clone, Copy)]
pub enum Role {
    Eliminated,
    #[cfg(feature = "alloc")]
    Extra,
    Remaining,
}

impl dyn Facts + '_ {
    pub fn house_count(&self) -> usize {
        (0..).map_while(|nth| self.house(nth)).count()
    }

    pub fn houses(&self, range: Range<usize>) -> impl Part {
        and(range.filter_map(|nth| self.house(nth)))
    }

    /// The cells and the digits that the candidates in a role have between them.
    pub fn span(&self, role: Role) -> (Cells, Digits) {
        let (mut cells, mut digits) = (Cells::default(), Digits(0));
        self.candidates(role, &mut |cell, digit| {
            cells.insert(cell);
            digits.0 |= 1 << digit;
        });
        (cells, digits)
    }

    pub fn digits_in(&self, role: Role, cell: Cell) -> Digits {
        let mut digits = Digits(0);
        self.candidates(role, &mut |it, digit| digits.0 |= u32::from(it == cell) << digit);
        digits
    }

    /// The candidates in a role, as groups of cells with the same digits. Cells that are `done` are
    /// left out.
    pub fn groups(
        &self,
        role: Role,
        mut done: Cells,
    ) -> impl Iterator<Item = (Cells, Digits)> + Clone {
        let (cells, _) = self.span(role);
        core::iter::from_fn(move || {
            let (mut group, mut digits) = (Cells::default(), None);
            for cell in cells.iter() {
                if !done.contains(cell) {
                    let own = self.digits_in(role, cell);
                    if own == *digits.get_or_insert(own) {
                        group.insert(cell);
                        done.insert(cell);
                    }
                }
            }
            Some((group, digits?))
        })
    }

    /// "r1c2 is 5", or "r1c2 and r1c3 cannot be 4 or 5, and r2c2 cannot be 4"
    pub fn write_conclusion(&self, out: &mut Out<'_>) -> Result {
        if let Some((cell, digit)) = self.placement() {
            return claim::is(out, &cell, &Digits(1 << digit));
        }
        let (mut done, mut is_first) = (Cells::default(), true);
        for role in [Role::Remaining, Role::Eliminated] {
            let say =
                if let Role::Remaining = role { claim::can_only_be } else { claim::cannot_be };
            for (cells, digits) in self.groups(role, done) {
                if !core::mem::take(&mut is_first) {
                    list::also(out)?;
                }
                say(out, &cells, &text(|out| self.write_any(out, digits)))?;
            }
            done = self.span(role).0;
        }
        Ok(())
    }

    /// "Title: reason, so conclusion"
    pub fn write_titled(
        &self,
        out: &mut Out<'_>,
        title: &dyn Part,
        reason: &dyn Fn(&mut Out<'_>) -> Result,
    ) -> Result {
        step::titled(out, title, &text(reason), &text(|out| self.write_conclusion(out)))
    }

    /// For a step that lacks the parts of its reason, as one that was loaded may.
    pub fn write_bare(&self, out: &mut Out<'_>, title: &dyn Part) -> Result {
        step::bare(out, title, &text(|out| self.write_conclusion(out)))
    }

    /// The whole step, by a technique that both kinds of puzzle have.
    pub fn write_step(&self, out: &mut Out<'_>, technique: Technique) -> Result {
        let (cells, digits, count) = (&self.cells(), &self.digits(), self.house_count());
        let houses = &self.houses(0..count);
        let reason: &dyn Fn(&mut Out<'_>) -> Result = match technique {
            HiddenSingleInBox | HiddenSingleInLine => {
                return step::hidden_single(out, houses, digits, cells);
            }
            NakedSingle => return step::naked_single(out, cells, digits),
            Reveal => return step::reveal(out, cells, digits),
            Pointing | Claiming | XWing | Swordfish | Jellyfish => &|out| {
                let (base, crossing) = (self.houses(0..count / 2), self.houses(count / 2..count));
                step::confined(out, &base, digits, &crossing)
            },
            NakedPair | NakedTriple | NakedQuad if count == 0 => {
                &|out| step::naked_group(out, cells, digits)
            }
            NakedPair | NakedTriple | NakedQuad => {
                &|out| step::naked_set(out, houses, cells, digits)
            }
            HiddenPair | HiddenTriple | HiddenQuad => {
                &|out| step::hidden_set(out, houses, digits, cells)
            }
            Skyscraper | TwoStringKite | TurbotFish if self.link(2).is_some() => {
                &|out| self.write_turbot(out)
            }
            XyWing | XyzWing if self.link(3).is_some() => &|out| self.write_wing(out, technique),
            #[cfg(feature = "alloc")]
            _ => return super::named::write_step(out, self, technique),
            #[cfg(not(feature = "alloc"))]
            _ => return self.write_bare(out, &technique),
        };
        self.write_titled(out, &technique, reason)
    }

    fn write_turbot(&self, out: &mut Out<'_>) -> Result {
        let (Some([a, b]), Some([c, d])) = (&self.link(0), &self.link(2)) else { return Ok(()) };
        step::turbot(
            out,
            &self.digits(),
            &a.cells,
            &b.cells,
            &b.house,
            &c.cells,
            &d.cells,
            &d.house,
        )
    }

    fn write_wing(&self, out: &mut Out<'_>, technique: Technique) -> Result {
        let (Some([a, _]), Some([b, _])) = (&self.link(0), &self.link(2)) else { return Ok(()) };
        let own =
            if technique == XyWing { Digits(1 << a.digit | 1 << b.digit) } else { self.digits() };
        let cases = [(a.digit, 1), (b.digit, 3)].into_iter().map(|(digit, end)| {
            text(move |out| step::wing_case(out, &digit, &self.link(end).map(|[_, to]| to)))
        });
        step::wing(out, &a.cells, &or(own.iter()), &joined(list::cases, cases))
    }
}

/// One line for each step.
pub fn write_lines(out: &mut Out<'_>, steps: &[impl Part]) -> Result {
    joined(|out| out.put("\n"), steps).write(out)
}
