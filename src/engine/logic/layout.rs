//! A model as the techniques see it.

use alloc::vec;
use alloc::vec::Vec;
use core::cell::OnceCell;
use core::ops::Range;

use super::deduction::{ConstraintId, HouseId};
use crate::engine::cells::Cells;
use crate::engine::model::{Constraint, Model};
use crate::engine::named::{Geometry, Tie};
use crate::engine::sight::Sight;
use crate::engine::table::Table;
use crate::engine::{CellId, Mask, mask};

/// The most cells on either side of leftovers.
const LEFTOVERS: usize = 5;

#[derive(Clone)]
pub(crate) struct House {
    pub cells: Vec<CellId>,
    pub(super) members: Cells,
    pub constraint: ConstraintId,
}

#[derive(Clone)]
pub(super) struct Cage {
    pub cells: Vec<CellId>,
    pub sum: i32,
    pub constraint: ConstraintId,
}

/// A rule on two cells that does more than make them differ.
#[derive(Clone, Copy)]
pub(super) struct Pair {
    pub cells: [CellId; 2],
    /// The place of its tables, one for each direction.
    pub tables: usize,
    pub constraint: ConstraintId,
}

/// Some lines and as many regions, and the cells that are only in the one or only in the other.
#[derive(Clone)]
pub(super) struct Leftovers {
    pub lines: Range<HouseId>,
    pub regions: Vec<HouseId>,
    pub sides: [Vec<CellId>; 2],
}

#[derive(Clone)]
pub(crate) struct Layout {
    pub model: Model,
    /// Rows, columns, any regions, and then the others.
    pub houses: Vec<House>,
    pub sight: Sight,
    /// The cells that cell `n` sees are `peers[bounds[n]..bounds[n + 1]]`.
    peers: Vec<CellId>,
    bounds: Vec<usize>,
    pub(super) cages: Vec<Cage>,
    pub(super) pairs: Vec<Pair>,
    pub(super) tables: Vec<[Table; 2]>,
    /// The constraints besides groups, pairs and cages.
    pub(super) clues: Vec<ConstraintId>,
    /// By cell, its place in `cages`, if that cage overlaps no other.
    pub(super) cage_of: Vec<Option<u16>>,
    leftovers: OnceCell<Vec<Leftovers>>,
    neighbours: OnceCell<Vec<[HouseId; 2]>>,
    memberships: OnceCell<Vec<Vec<HouseId>>>,
    geometry: OnceCell<Geometry>,
}

impl Layout {
    pub fn new(model: Model) -> Self {
        let (size, sight) = (model.size, Sight::new(&model));
        let (peers, bounds) = list_peers(&sight, model.cell_count());
        let (mut houses, mut cages, mut pairs, mut clues) = (vec![], vec![], vec![], vec![]);
        let differing = OnceCell::new();
        for (constraint, meaning) in model.constraints.iter().enumerate() {
            match *meaning {
                Constraint::Distinct(ref cells) if cells.len() == size => {
                    houses.push(House {
                        cells: cells.clone(),
                        members: Cells::of(cells),
                        constraint,
                    });
                }
                Constraint::Distinct(_) => {}
                Constraint::Sum(ref terms, sum)
                    if model.cages.binary_search(&constraint).is_ok() =>
                {
                    cages.push(Cage {
                        cells: terms.iter().map(|term| term.0).collect(),
                        sum,
                        constraint,
                    });
                }
                Constraint::Pair(cells, table) => {
                    if model.tables[table]
                        != *differing.get_or_init(|| Table::new(size, |a, b| a != b))
                    {
                        let tables = 2 * table + usize::from(sight.sees(cells[0], cells[1]));
                        pairs.push(Pair { cells, tables, constraint });
                    }
                }
                _ => clues.push(constraint),
            }
        }
        let tables = model.tables.iter().flat_map(|table| [*table, table.unequal()]);
        let tables = tables.map(|table| [table, table.reversed(size)]).collect();
        let cage_of = lone_cages(&cages, model.cell_count());
        let (leftovers, neighbours, memberships, geometry) = Default::default();
        Self {
            model,
            houses,
            sight,
            peers,
            bounds,
            cages,
            pairs,
            tables,
            clues,
            cage_of,
            leftovers,
            neighbours,
            memberships,
            geometry,
        }
    }

    /// Gives this copy of `plain`, which has no cages, just these: their cells, ascending, and sums.
    /// They must not overlap, and none may be a house. So all that is known of the houses stays.
    pub fn set_cages(&mut self, plain: &Self, cages: impl Iterator<Item = (Vec<CellId>, i32)>) {
        let mut count = 0;
        for (cells, sum) in cages {
            match self.cages.get_mut(count) {
                Some(cage) if cage.sum == sum && cage.cells == cells => {}
                Some(cage) => {
                    self.model.replace_cage(count, cells.clone(), sum);
                    (cage.cells, cage.sum) = (cells, sum);
                }
                None => {
                    let constraint = self.model.constraints.len();
                    self.model.cage(cells.clone(), sum);
                    self.cages.push(Cage { cells, sum, constraint });
                }
            }
            count += 1;
        }
        self.model.truncate_cages(count);
        self.cages.truncate(count);
        self.cage_of = lone_cages(&self.cages, self.model.cell_count());
        self.sight.copy_from(&plain.sight);
        self.peers.clear();
        for (cell, cage) in (0..).zip(&self.cage_of) {
            self.peers.extend_from_slice(plain.peers(cell));
            for &other in cage.iter().flat_map(|&cage| &self.cages[usize::from(cage)].cells) {
                if other != cell && !self.sight.sees(cell, other) {
                    self.sight.insert(cell, other);
                    self.peers.push(other);
                }
            }
            self.bounds[usize::from(cell) + 1] = self.peers.len();
        }
        for pair in &mut self.pairs {
            pair.tables =
                pair.tables & !1 | usize::from(self.sight.sees(pair.cells[0], pair.cells[1]));
        }
        self.geometry = OnceCell::new();
    }

    /// Leaves this copy of `whole` with only the cages, pairs and clues among `constraints`.
    pub fn focus(&mut self, whole: &Self, constraints: Range<ConstraintId>) {
        let is_kept = |constraint: &ConstraintId| constraints.contains(constraint);
        self.cages = whole.cages.iter().filter(|cage| is_kept(&cage.constraint)).cloned().collect();
        self.pairs = whole.pairs.iter().filter(|pair| is_kept(&pair.constraint)).copied().collect();
        self.clues = whole.clues.iter().copied().filter(is_kept).collect();
    }

    pub fn size(&self) -> usize {
        self.model.size
    }

    pub fn peers(&self, cell: CellId) -> &[CellId] {
        &self.peers[self.bounds[usize::from(cell)]..self.bounds[usize::from(cell) + 1]]
    }

    /// The houses that hold some of the `cells`.
    pub fn houses_of(&self, cells: &[CellId]) -> impl Iterator<Item = HouseId> + use<> {
        let memberships = self.memberships.get_or_init(|| {
            let mut memberships = vec![Vec::new(); self.model.cell_count()];
            for (number, house) in self.houses.iter().enumerate() {
                house.cells.iter().for_each(|&cell| memberships[usize::from(cell)].push(number));
            }
            memberships
        });
        let mut houses: Vec<_> =
            cells.iter().flat_map(|&cell| &memberships[usize::from(cell)]).copied().collect();
        houses.sort_unstable();
        houses.dedup();
        houses.into_iter()
    }

    pub fn regions(&self) -> Range<HouseId> {
        2 * self.size()..(2 + usize::from(self.model.has_regions)) * self.size()
    }

    /// Whether there is more to the rules than who sees whom.
    pub fn has_clues(&self) -> bool {
        self.cages.len() + self.pairs.len() + self.clues.len() > 0
    }

    /// The cells that see all of `cells`.
    pub fn seeing(&self, cells: impl IntoIterator<Item = CellId>) -> Cells {
        cells.into_iter().map(|cell| self.sight[cell]).reduce(|a, b| a & b).unwrap_or_default()
    }

    pub(super) fn geometry(&self) -> &Geometry {
        self.geometry.get_or_init(|| {
            let houses = self.houses.iter().map(|house| house.members).collect();
            let seen =
                (0..self.model.cell_count() as CellId).map(|cell| self.sight[cell]).collect();
            let is_plain = self.model.constraints.len() == self.regions().end;
            let mut geometry = Geometry::new(self.size(), houses, self.regions(), seen, is_plain);
            geometry.ties = (0..self.model.cell_count()).map(|_| Vec::new()).collect();
            for (cell, tie) in self.ties() {
                geometry.ties[usize::from(cell)].push(tie);
            }
            geometry
        })
    }

    /// What each cell of a pair, or of a cage of two, tells the other.
    fn ties(&self) -> Vec<(CellId, Tie)> {
        let mut ties = Vec::new();
        let mut tie = |[first, second]: [CellId; 2], table: Table, constraint| {
            let ways = [(first, second, table), (second, first, table.reversed(self.size()))];
            for (cell, other, table) in ways {
                let digits = mask::singles(mask::all(self.size()));
                let partners = digits.map(|digit| table.partners(digit)).collect();
                ties.push((cell, Tie { other, partners, constraint }));
            }
        };
        for pair in &self.pairs {
            tie(pair.cells, self.tables[pair.tables & !1][0], pair.constraint);
        }
        for cage in &self.cages {
            if let [first, second] = cage.cells[..] {
                let table = Table::new(self.size(), |a, b| (a + b) as i32 == cage.sum);
                tie([first, second], table, cage.constraint);
            }
        }
        ties
    }

    /// The constraint on two cells by which they cannot hold these two digits.
    pub fn tie_between(
        &self,
        (cell, digit): (CellId, Mask),
        (other, other_digit): (CellId, Mask),
    ) -> Option<ConstraintId> {
        let mut ties = self.geometry().ties[usize::from(cell)].iter();
        let tie = ties.find(|tie| tie.other == other && tie.excluded_by(digit) & other_digit != 0);
        tie.map(|tie| tie.constraint)
    }

    /// The cages that lie wholly in `area`, and overlap no other.
    pub fn cages_within(&self, area: Cells) -> impl Iterator<Item = ConstraintId> {
        let is_within = move |cage: &&Cage| {
            self.cage_of[usize::from(cage.cells[0])].is_some()
                && cage.cells.iter().all(|&cell| area.contains(cell))
        };
        self.cages.iter().filter(is_within).map(|cage| cage.constraint)
    }

    /// Each run of adjacent rows, and of adjacent columns.
    pub(super) fn runs_of_lines(&self) -> impl Iterator<Item = Range<HouseId>> + use<> {
        let size = self.size();
        (0..2 * size).flat_map(move |first| {
            (first + 1..=first / size * size + size).map(move |end| first..end)
        })
    }

    /// The pairs of regions that share an edge.
    pub(super) fn neighbours(&self) -> &[[HouseId; 2]] {
        self.neighbours.get_or_init(|| {
            let homes = self.homes();
            let lines =
                self.houses[..self.regions().start].iter().filter(|_| self.model.has_regions);
            let edges = lines.flat_map(|line| line.cells.windows(2));
            let pairs =
                edges.map(|edge| [homes[usize::from(edge[0])], homes[usize::from(edge[1])]]);
            let mut pairs: Vec<_> =
                pairs.filter(|[a, b]| a != b).map(|[a, b]| [a.min(b), a.max(b)]).collect();
            pairs.sort_unstable();
            pairs.dedup();
            pairs
        })
    }

    pub(super) fn leftovers(&self) -> &[Leftovers] {
        self.leftovers.get_or_init(|| {
            let (homes, mut found) = (self.homes(), Vec::new());
            let cells = |houses: &mut dyn Iterator<Item = HouseId>| -> Cells {
                houses.flat_map(|house| &self.houses[house].cells).copied().collect()
            };
            let mut outside = vec![0; self.regions().end];
            for lines in self.runs_of_lines().filter(|_| self.model.has_regions) {
                if lines.len() == 1 {
                    outside.fill(self.size());
                }
                let added = &self.houses[lines.end - 1].cells;
                added.iter().for_each(|&cell| outside[homes[usize::from(cell)]] -= 1);
                choose(&outside, self.regions(), lines.len(), 0, &mut Vec::new(), &mut |regions| {
                    let (a, b) = (cells(&mut lines.clone()), cells(&mut regions.iter().copied()));
                    let sides = [a - b, b - a].map(|side| side.iter().collect());
                    found.push(Leftovers {
                        lines: lines.clone(),
                        regions: regions.to_vec(),
                        sides,
                    });
                });
            }
            // The lines and regions that are not taken leave the same sides.
            let key = |leftovers: &Leftovers| {
                let [first, second] = &leftovers.sides;
                [first.min(second).clone(), first.max(second).clone()]
            };
            found.sort_by_cached_key(|leftovers| (key(leftovers), leftovers.lines.len()));
            found.dedup_by(|a, b| key(a) == key(b));
            found
        })
    }

    /// By cell, its region.
    fn homes(&self) -> Vec<HouseId> {
        let mut homes = vec![0; self.model.cell_count()];
        for region in self.regions() {
            self.houses[region].cells.iter().for_each(|&cell| homes[usize::from(cell)] = region);
        }
        homes
    }
}

/// The cells that each cell sees, in one list, and where each cell's part of it starts and ends.
fn list_peers(sight: &Sight, cell_count: usize) -> (Vec<CellId>, Vec<usize>) {
    let (mut peers, mut bounds) = (Vec::new(), vec![0; cell_count + 1]);
    for cell in 0..cell_count {
        // Writing into room that is there is much quicker than pushing.
        let start = bounds[cell];
        peers.resize(start + cell_count, 0);
        bounds[cell + 1] = sight[cell as CellId].iter().fold(start, |end, peer| {
            peers[end] = peer;
            end + 1
        });
    }
    peers.truncate(bounds[cell_count]);
    (peers, bounds)
}

/// Visits each way to take `count` more `regions` that leaves a few cells `outside` in all.
fn choose(
    outside: &[usize],
    regions: Range<HouseId>,
    count: usize,
    so_far: usize,
    taken: &mut Vec<HouseId>,
    visit: &mut dyn FnMut(&[HouseId]),
) {
    let fitting = regions.clone().filter(|&region| so_far + outside[region] <= LEFTOVERS);
    if count == 0 && so_far > 0 {
        visit(taken);
    }
    // Passing over too many regions leaves too few.
    let spare = (fitting.clone().count() + 1).saturating_sub(count);
    for region in fitting.take(if count == 0 { 0 } else { spare }) {
        taken.push(region);
        choose(outside, region + 1..regions.end, count - 1, so_far + outside[region], taken, visit);
        taken.pop();
    }
}

fn lone_cages(cages: &[Cage], cell_count: usize) -> Vec<Option<u16>> {
    let mut layers = vec![0; cell_count];
    cages.iter().flat_map(|cage| &cage.cells).for_each(|&cell| layers[usize::from(cell)] += 1);
    let mut cage_of = vec![None; cell_count];
    for (number, Cage { cells, .. }) in (0..).zip(cages) {
        if cells.iter().all(|&cell| layers[usize::from(cell)] == 1) {
            cells.iter().for_each(|&cell| cage_of[usize::from(cell)] = Some(number));
        }
    }
    cage_of
}
