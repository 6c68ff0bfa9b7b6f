//! Checks the steps of a variant against its solution and a player's pencil marks, through the
//! public API alone.

mod made_of;
mod named;
mod sums;

use std::collections::BTreeMap;

use sudokit::Level;
use sudokit::Technique::*;
use sudokit::variant::Technique::*;
use sudokit::variant::{
    Board, Cell, Digit, DigitSet, House, Pairs, PencilMarks, Puzzle, Rule, Step,
};

#[derive(Clone)]
pub struct Referee {
    pub board: Board,
    /// `None` under a supposition, where only a step's own data can tell whether it holds.
    solution: Option<Board>,
    /// A filled cell has just its digit.
    marks: BTreeMap<Cell, DigitSet>,
}

/// Follows a whole solution, and checks the hints at every `stride`th digit. Returns the steps.
pub fn follow(puzzle: &Puzzle, stride: usize) -> Vec<Step> {
    let (level, steps) = (puzzle.level(), puzzle.steps().collect::<Vec<_>>());
    let check_level = |step: &Step| {
        assert!(step.technique().level().unwrap_or(Level::Extreme) <= level, "{level}: {step}");
    };
    let mut referee = Referee::new(&puzzle.givens(), &puzzle.solution());
    let mut marks = PencilMarks::new(&puzzle.givens());
    let mut is_after_digit = true;
    for step in &steps {
        if is_after_digit && referee.board.clue_count().is_multiple_of(stride) {
            let (hint, mut copy) = (puzzle.hint_from_marks(&marks), referee.clone());
            hint.steps().iter().for_each(|step| copy.take(step));
            assert!(hint.placement().is_some(), "{hint}");
        }
        is_after_digit = step.placement().is_some();
        marks.apply(step).unwrap();
        if step.placement().is_some() && referee.board.clue_count().is_multiple_of(stride) {
            let hint = puzzle.hint(&referee.board);
            let mut fresh = Referee::new(&referee.board, &puzzle.solution());
            hint.steps().iter().for_each(|step| fresh.take(step));
            hint.steps().iter().for_each(check_level);
            assert_eq!(fresh.board.clue_count(), referee.board.clue_count() + 1, "{hint}");
            assert!(hint.placement().is_some(), "{hint}");
        }
        referee.take(step);
        let is_shown = |(&cell, &digits): (&Cell, &DigitSet)| {
            marks.candidates(cell) == digits || referee.board.get(cell).is_some()
        };
        assert!(referee.marks.iter().all(is_shown), "{step}");
        check_level(step);
        let copy: Step = serde_json::from_str(&serde_json::to_string(step).unwrap()).unwrap();
        assert_eq!(copy, *step);
    }
    assert_eq!(referee.board, puzzle.solution());
    let goes_beyond = steps.iter().any(|step| step.technique().level().is_none());
    assert_eq!(goes_beyond, level == Level::Extreme);
    steps
}

impl Referee {
    pub fn new(board: &Board, solution: &Board) -> Self {
        let all = Digit::ALL.into_iter().take(board.size()).collect();
        let marks = board.cells().map(|cell| (cell, all)).collect();
        let mut referee = Self { board: board.clone(), solution: Some(solution.clone()), marks };
        for cell in board.cells() {
            board.get(cell).into_iter().for_each(|digit| referee.write(cell, digit));
        }
        referee
    }

    pub fn take(&mut self, step: &Step) {
        assert!(self.has_premises(step), "{step}\n{step:?}\n{:?}", self.marks);
        assert!(step.rules().all(|(index, rule)| self.board.rules()[index] == *rule), "{step}");
        assert_ne!(step.placement().is_some(), step.eliminations().next().is_some(), "{step}");
        for (cell, digit) in step.eliminations() {
            assert!(self.solution.iter().all(|grid| grid.get(cell) != Some(digit)), "{step}");
            assert!(self.marks[&cell].contains(digit), "{step}");
            self.marks.get_mut(&cell).unwrap().remove(digit);
        }
        for (cell, _) in step.remaining() {
            let told = step.remaining().filter(|it| it.0 == cell).map(|it| it.1);
            assert_eq!(self.marks[&cell], told.collect(), "{step}");
        }
        if let Some((cell, digit)) = step.placement() {
            assert!(self.board.get(cell).is_none() && self.marks[&cell].contains(digit), "{step}");
            assert!(self.solution.iter().all(|grid| grid.get(cell) == Some(digit)), "{step}");
            self.write(cell, digit);
        }
    }

    fn write(&mut self, cell: Cell, digit: Digit) {
        self.board.set(cell, digit).unwrap();
        for other in self.board.cells() {
            if self.sees(cell, other, self.board.rules()) {
                self.marks.get_mut(&other).unwrap().remove(digit);
            }
        }
        self.marks.insert(cell, digit.into());
    }

    fn sees<'a>(&self, a: Cell, b: Cell, rules: impl IntoIterator<Item = &'a Rule>) -> bool {
        let region = self.board.region(a);
        let (rows, columns) = (a.row().abs_diff(b.row()), a.column().abs_diff(b.column()));
        let parts = |rule: &Rule| match rule {
            Rule::AntiKnight => rows * columns == 2,
            Rule::AntiKing => rows * columns == 1,
            _ if !(rule.cells().contains(&a) && rule.cells().contains(&b)) => false,
            Rule::Distinct { .. } | Rule::Cage { .. } => true,
            Rule::Thermometer { .. } | Rule::Renban { .. } => true,
            _ => (1..=self.board.size() as u32).all(|it| !allows(rule, (a, it), (b, it))),
        };
        let shares_house =
            rows * columns == 0 || region.is_some() && region == self.board.region(b);
        a != b && (shares_house || rules.into_iter().any(parts))
    }

    fn members(&self, house: House, step: &Step) -> Vec<Cell> {
        let holds = |cell: &Cell| match house {
            House::Row(row) => cell.row() == row,
            House::Column(column) => cell.column() == column,
            House::Box(nth) | House::Region(nth) => self.board.region(*cell) == Some(nth),
            House::Diagonal(first)
            | House::Window(first)
            | House::Cage(first)
            | House::Extra(first) => {
                let groups = step.rules().map(|(_, rule)| rule.cells());
                let mut houses = groups.filter(|cells| cells.len() == self.board.size());
                houses.find(|it| it.iter().min() == Some(&first)).unwrap().contains(cell)
            }
            _ => unreachable!(),
        };
        self.board.cells().filter(holds).collect()
    }

    fn spots(&self, cells: &[Cell], digits: DigitSet) -> Vec<Cell> {
        let mut spots = cells.to_vec();
        spots.retain(|cell| !(self.marks[cell] & digits).is_empty());
        spots.sort();
        spots
    }

    fn candidates(&self, cells: &[Cell]) -> DigitSet {
        cells.iter().flat_map(|cell| self.marks[cell]).collect()
    }

    fn solved(&self, cells: &[Cell]) -> Vec<Digit> {
        let mut digits: Vec<_> =
            cells.iter().filter_map(|&cell| self.solution.as_ref()?.get(cell)).collect();
        digits.sort();
        digits
    }

    /// Whether what the step says is so, on the marks as they stand and by the rules that it cites.
    fn has_premises(&self, step: &Step) -> bool {
        if matches!(step.technique(), Classic(Contradiction) | RunOfPairs) {
            return self.is_made_of_its_steps(step);
        }
        if let Classic(technique) = step.technique()
            && technique.level().is_none()
            && technique != Reveal
        {
            return named::Claim(self, step).holds(technique);
        }
        let (cells, digits) = (step.cells(), step.digits());
        let houses: Vec<_> = step.houses().map(|house| self.members(house, step)).collect();
        let (base, cover) = houses.split_at(houses.len() / 2);
        let rules = || step.rules().map(|(_, rule)| rule);
        let sees = |a, b| self.sees(a, b, rules());
        let all_see = |cells: &[Cell]| {
            step.eliminations().all(|(victim, digit)| {
                digits.contains(digit) && cells.iter().all(|&cell| sees(cell, victim))
            })
        };
        let links: Vec<_> = step.links().collect();
        let links_hold = links.iter().all(|link| match (link.to.holds, link.house) {
            (false, _) => sees(link.from.cell, link.to.cell),
            (true, None) => self.marks[&link.to.cell].len() == 2,
            (true, Some(house)) => (self.spots(&self.members(house, step), digits).iter())
                .all(|&spot| spot == link.from.cell || spot == link.to.cell),
        });
        let limits_hold = step.floors().all(|(cell, low)| self.marks[&cell].first() == Some(low))
            && step.ceilings().all(|(cell, high)| self.marks[&cell].iter().max() == Some(high));
        let pattern_holds = match step.technique() {
            Classic(
                HiddenSingleInBox | HiddenSingleInLine | HiddenPair | HiddenTriple | HiddenQuad,
            )
            | HiddenSingleInLatinSquare
            | HiddenSingleInExtraHouse => {
                cells.len() == digits.len() && self.spots(&houses[0], digits) == cells
            }
            Classic(NakedSingle | NakedPair | NakedTriple | NakedQuad) => {
                let differ = cells.iter().all(|&a| cells.iter().all(|&b| a == b || sees(a, b)));
                cells.len() == digits.len()
                    && self.candidates(cells) == digits
                    && differ
                    && all_see(cells)
            }
            Classic(Pointing | Claiming | XWing | Swordfish | Jellyfish) => {
                let (base, cover) = (base.concat(), cover.concat());
                self.spots(&base, digits) == cells
                    && cells.iter().all(|cell| cover.contains(cell))
                    && step.eliminations().all(|it| cover.contains(&it.0) && !base.contains(&it.0))
            }
            Classic(Skyscraper | TwoStringKite | TurbotFish) => {
                all_see(&[links[0].from.cell, links[2].to.cell])
            }
            Classic(XyWing) => all_see(&[links[1].to.cell, links[3].to.cell]),
            Classic(XyzWing) => self.candidates(cells) == digits && all_see(cells),
            CommonPeers => self.spots(&houses[0], digits) == cells && all_see(cells),
            Leftovers => {
                let (others, left) = (step.other_cells(), self.candidates(step.other_cells()));
                self.solved(cells) == self.solved(others)
                    && step.eliminations().all(|(_, digit)| !left.contains(digit))
                    && step.placement().is_none_or(|it| self.spots(cells, digits) == [it.0])
            }
            HouseSum | AreaSum | WideSum => self.hidden_sum_holds(step, &houses.concat()),
            Permutations => self.way_fails(step),
            RelatedCells => {
                let rule = rules().next().unwrap();
                let fits = |own: Digit, other: Digit| {
                    allows(rule, (cells[0], own.get().into()), (cells[1], other.get().into()))
                        && (own != other || !self.sees(cells[0], cells[1], self.board.rules()))
                };
                let partners = self.marks[&cells[0]];
                let lost = match step.placement() {
                    Some((cell, digit)) => self.marks[&cell] - digit.into(),
                    None => step.eliminations().map(|it| it.1).collect(),
                };
                (digits == partners || digits.is_empty())
                    && lost.iter().all(|other| partners.iter().all(|own| !fits(own, other)))
            }
            CageCombinations | Overlap | RequiredDigit => {
                let rule = rules().next().unwrap().cells();
                let truth: DigitSet = self.solved(rule).into_iter().collect();
                let is_locked = |(house, digits)| {
                    let spots = self.spots(&self.members(house, step), digits);
                    spots.iter().all(|spot| rule.contains(spot))
                };
                let follows = if step.technique() == RequiredDigit {
                    step.sets().iter().all(|&set| set & digits == digits)
                        && self.spots(rule, digits) == cells
                        && all_see(cells)
                } else {
                    step.eliminations().all(|it| step.sets().iter().all(|set| !set.contains(it.1)))
                };
                (step.sets().is_empty() || self.solution.is_none() || step.sets().contains(&truth))
                    && step.locked().all(is_locked)
                    && follows
            }
            LastInCage | LastCell => {
                let is_empty = |cell: &&Cell| self.board.get(**cell).is_none();
                cells.iter().filter(is_empty).count() == 1 && self.last_cell_holds(step)
            }
            Classic(Reveal) => true,
            _ => rules().next().is_some(),
        };
        let were_struck = step.extras().all(|(cell, digit)| !self.marks[&cell].contains(digit));
        let regions_are_found = step.houses().all(|house| match house {
            House::Region(nth) => step
                .landmarks()
                .iter()
                .any(|&(named, cell)| named == house && self.board.region(cell) == Some(nth)),
            _ => true,
        });
        links_hold
            && limits_hold
            && pattern_holds
            && regions_are_found
            && (were_struck || step.technique() == Permutations)
    }
}

/// Whether a rule on pairs of cells lets these two hold these digits.
fn allows(rule: &Rule, (a, x): (Cell, u32), (b, y): (Cell, u32)) -> bool {
    let cells = rule.cells();
    let follows = |a, b| cells.windows(2).any(|pair| pair == [a, b]);
    match rule {
        Rule::NonConsecutive => x.abs_diff(y) != 1,
        Rule::Difference { by, .. } => x.abs_diff(y) == *by,
        Rule::Ratio { by, .. } => x.min(y) * by == x.max(y),
        Rule::PairSum { sum, .. } => x + y == *sum,
        Rule::Cage { sum, .. } if cells.len() == 2 => x + y == *sum,
        Rule::Thermometer { .. } if follows(a, b) => x < y,
        Rule::Thermometer { .. } if follows(b, a) => x > y,
        Rule::Whisper { by, .. } if follows(a, b) || follows(b, a) => x.abs_diff(y) >= *by,
        Rule::Palindrome { .. }
            if cells.iter().zip(cells.iter().rev()).any(|it| it == (&a, &b)) =>
        {
            x == y
        }
        Rule::AllMarked { differences, ratios, sums } => {
            !differences.contains(&x.abs_diff(y))
                && ratios.iter().all(|by| x.min(y) * by != x.max(y))
                && !sums.contains(&(x + y))
        }
        Rule::Relation { pairs, allowed, .. } => {
            [(a, x, b, y), (b, y, a, x)].into_iter().all(|(a, x, b, y)| {
                let place = |cell| cells.iter().position(|&it| it == cell);
                let is_tied = follows(a, b) || *pairs == Pairs::All && place(a) < place(b);
                !is_tied || allowed[x as usize - 1].contains(Digit::ALL[y as usize - 1])
            })
        }
        _ => true,
    }
}
