//! Checks a step as a player would: from its public data and the pencil marks, not the solution.

use std::collections::HashSet;

use sudokit::Technique::*;
use sudokit::{
    Cell, CellSet, Digit, DigitSet, House, Link, Node, PencilMarks, Statement, Step, Uniqueness,
};

pub struct Referee<'a>(pub &'a PencilMarks);

fn cells_of(houses: &[House]) -> CellSet {
    houses.iter().flat_map(|house| house.cells()).collect()
}

fn is(cell: Cell, digit: Digit) -> Statement {
    Statement { cell, digit, holds: true }
}

fn not(statement: Statement) -> Statement {
    Statement { holds: !statement.holds, ..statement }
}

/// Whether two candidates cannot both be true.
fn clash(a: Statement, b: Statement) -> bool {
    if a.cell == b.cell {
        a.digit != b.digit
    } else {
        a.digit == b.digit && a.cell.peers().contains(b.cell)
    }
}

/// Whether one of each of the `choices` can be true besides the `chosen`.
fn can_choose(choices: &[Vec<Statement>], chosen: Vec<Statement>) -> bool {
    let is_free = |option: &&Statement| chosen.iter().all(|&other| !clash(**option, other));
    let open = choices.iter().filter(|choice| !choice.iter().any(|it| chosen.contains(it)));
    open.min_by_key(|choice| choice.iter().filter(is_free).count()).is_none_or(|choice| {
        choice.iter().filter(is_free).any(|&it| can_choose(choices, [&chosen[..], &[it]].concat()))
    })
}

fn conclusions(step: &Step) -> impl Iterator<Item = Statement> {
    let eliminated = step.eliminations().map(|(cell, digit)| not(is(cell, digit)));
    step.placement().map(|(cell, digit)| is(cell, digit)).into_iter().chain(eliminated)
}

impl Referee<'_> {
    /// Whether the step concludes something, and its pattern is there and proves all of it.
    pub fn accepts(&self, step: &Step) -> bool {
        conclusions(step).count() > 0
            && conclusions(step)
                .all(|it| self.0.candidates(it.cell).contains(it.digit) && self.proves(step, it))
    }

    fn spots(&self, cells: CellSet, digits: DigitSet) -> CellSet {
        cells.iter().filter(|&cell| !(self.0.candidates(cell) & digits).is_empty()).collect()
    }

    fn candidates(&self, cells: CellSet, digits: DigitSet) -> Vec<Statement> {
        let of = |cell| (self.0.candidates(cell) & digits).iter().map(move |digit| is(cell, digit));
        cells.iter().flat_map(of).collect()
    }

    fn proves(&self, step: &Step, goal: Statement) -> bool {
        let (cells, digits) = (step.cells(), step.digits());
        let houses: Vec<House> = step.houses().collect();
        let area = cells_of(&houses);
        let is_inside = cells.contains(goal.cell);
        match step.technique() {
            HiddenSingleInBox | HiddenSingleInLine => {
                self.spots(area, goal.digit.into()) == goal.cell.into()
            }
            NakedSingle => self.0.candidates(goal.cell) == goal.digit.into(),
            Pointing | Claiming | XWing | Swordfish | Jellyfish => {
                let (base, crossing) = houses.split_at(houses.len() / 2);
                let (base, crossing) = (cells_of(base), cells_of(crossing));
                self.spots(base, goal.digit.into()) == cells
                    && (cells - crossing).is_empty()
                    && (crossing - base).contains(goal.cell)
            }
            NakedPair | NakedTriple | NakedQuad => {
                (cells.len(), cells & area) == (digits.len(), cells)
                    && self.spots(cells, !digits).is_empty()
                    && (area - cells).contains(goal.cell)
                    && digits.contains(goal.digit)
            }
            HiddenPair | HiddenTriple | HiddenQuad => {
                (cells.len(), cells) == (digits.len(), self.spots(area, digits))
                    && is_inside
                    && !digits.contains(goal.digit)
            }
            UniqueRectangle | UniqueLoop | BivalueUniversalGrave => {
                self.is_deadly(step) && self.follows_from_extras(step, area, goal)
            }
            AlignedPairExclusion | AlignedTripletExclusion => {
                is_inside && !self.can_fill(step, cells - goal.cell.into(), vec![not(goal)])
            }
            HiddenRectangle => self.is_hidden_rectangle(step, &houses, goal),
            named if (RemotePair..=AlsChain).contains(&named) => {
                self.choices(step).is_some_and(|choices| !can_choose(&choices, vec![not(goal)]))
            }
            Reveal => true,
            _ => self.chains_prove(step, area, goal),
        }
    }

    /// The sets of candidates of which the step says that one is true, or `None` if it misstates
    /// the position.
    fn choices(&self, step: &Step) -> Option<Vec<Vec<Statement>>> {
        let digits = step.digits();
        let in_cells =
            |cells: CellSet| cells.iter().map(|cell| self.candidates(cell.into(), DigitSet::ALL));
        let mut choices = Vec::new();
        for subset in step.subsets() {
            let present = self.candidates(subset.cells, DigitSet::ALL);
            (subset.digits == present.iter().map(|it| it.digit).collect()).then_some(())?;
            choices.extend(in_cells(subset.cells));
        }
        let is_there = |node: &Node| self.spots(node.cells, node.digit.into()) == node.cells;
        step.nodes().iter().all(is_there).then_some(())?;
        match step.technique() {
            SueDeCoq => {}
            SimpleColouring => {
                let coloured: CellSet = step.nodes().iter().flat_map(|node| node.cells).collect();
                let in_houses = House::ALL.map(|house| self.candidates(house.cells(), digits));
                let is_pair = |spots: &Vec<Statement>| {
                    spots.len() == 2 && spots.iter().all(|it| coloured.contains(it.cell))
                };
                choices.extend(in_houses.into_iter().filter(is_pair));
            }
            fish if (FinnedXWing..=SashimiJellyfish).contains(&fish) => {
                let houses: Vec<House> = step.houses().collect();
                let (base, crossing) = houses.split_at(houses.len() / 2);
                let spots = self.spots(cells_of(base), digits);
                let fins: CellSet = step.extras().map(|(cell, _)| cell).collect();
                (spots - cells_of(crossing) == fins && spots - fins == step.cells())
                    .then_some(())?;
                choices.extend(base.iter().map(|house| self.candidates(house.cells(), digits)));
            }
            _ => {
                for pair in step.nodes().chunks_exact(2) {
                    let (off, on) = (pair[0], pair[1]);
                    (on.holds && !off.holds).then_some(())?;
                    let both = off.cells | on.cells;
                    if let Some(house) = on.house {
                        (self.spots(house.cells(), on.digit.into()) == both).then_some(())?;
                        choices.push(self.candidates(both, on.digit.into()));
                    } else if both.len() == 1 && self.candidates(both, DigitSet::ALL).len() == 2 {
                        choices.extend(in_cells(both));
                    } else {
                        let is_all_in = |set: CellSet| {
                            pair.iter().all(|it| self.spots(set, it.digit.into()) == it.cells)
                        };
                        step.subsets().iter().find(|set| is_all_in(set.cells))?;
                    }
                }
            }
        }
        Some(choices)
    }

    fn is_hidden_rectangle(&self, step: &Step, lines: &[House], goal: Statement) -> bool {
        let (cells, digits) = (step.cells(), step.digits());
        let opposite = cells - cells_of(lines);
        let count = |house: House| (house.cells() & cells).len();
        let has_room =
            |house: House, digit: Digit| !self.spots(house.cells(), digit.into()).is_empty();
        (cells.len(), opposite.len(), digits.len()) == (4, 1, 2)
            && House::ALL
                .into_iter()
                .filter(|&it| count(it) > 0)
                .all(|house| count(house) == 2 && digits.iter().all(|digit| has_room(house, digit)))
            && self.spots(opposite, !digits).is_empty()
            && (self.spots(cells_of(lines), digits - goal.digit.into()) - cells).is_empty()
            && lines.iter().all(|line| line.cells().contains(goal.cell))
            && digits.contains(goal.digit)
    }

    fn is_deadly(&self, step: &Step) -> bool {
        let mut rest = *self.0;
        step.extras().for_each(|(cell, digit)| rest.strike(cell, digit));
        let cells = match step.technique() {
            BivalueUniversalGrave => !rest.board().filled(),
            _ => step.cells(),
        };
        let spots =
            |house: House, digit: Digit| Referee(&rest).spots(house.cells() & cells, digit.into());
        cells.iter().all(|cell| rest.candidates(cell).len() == 2)
            && House::ALL.into_iter().all(|house| {
                Digit::ALL.into_iter().all(|digit| matches!(spots(house, digit).len(), 0 | 2))
            })
    }

    fn follows_from_extras(&self, step: &Step, house: CellSet, goal: Statement) -> bool {
        let extras = || step.extras().map(|(cell, digit)| is(cell, digit));
        let holders: CellSet = extras().map(|extra| extra.cell).collect();
        let extra_digits: DigitSet = extras().map(|extra| extra.digit).collect();
        match step.uniqueness().unwrap() {
            Uniqueness::NakedSet { cells, digits } => {
                cells.len() + 1 == digits.len()
                    && self.spots(cells, !digits).is_empty()
                    && (extra_digits - digits).is_empty()
                    && ((cells | holders) - house).is_empty()
                    && (house - cells - holders).contains(goal.cell)
                    && digits.contains(goal.digit)
            }
            Uniqueness::HiddenSet { cells, digits } => {
                (cells.len() + 1, holders.len()) == (digits.len(), 2)
                    && self.spots(house, digits) == cells | holders
                    && (extra_digits & digits).is_empty()
                    && cells.contains(goal.cell)
                    && !digits.contains(goal.digit)
            }
            Uniqueness::LockedDigit(digit) => {
                (self.spots(house, digit.into()), holders.len()) == (holders, 2)
                    && holders.contains(goal.cell)
                    && goal.digit != digit
                    && extras().all(|extra| extra != not(goal))
            }
            _ => extras().all(|extra| clash(extra, not(goal))),
        }
    }

    /// Whether the `open` cells can be filled besides the `chosen`, and every excluder too.
    fn can_fill(&self, step: &Step, open: CellSet, chosen: Vec<Statement>) -> bool {
        let options = |cell: Cell| {
            let candidates = self.candidates(cell.into(), DigitSet::ALL).into_iter();
            candidates.filter(|&option| chosen.iter().all(|&other| !clash(option, other)))
        };
        match open.first() {
            None => step.extras().all(|(excluder, _)| options(excluder).count() > 0),
            Some(cell) => options(cell).any(|option| {
                self.can_fill(step, open - cell.into(), [&chosen[..], &[option]].concat())
            }),
        }
    }

    /// The statements of one case, from its assumption on, or `None` if a link does not hold.
    fn follow(&self, links: &[Link]) -> Option<HashSet<Statement>> {
        let mut known = HashSet::from([links[0].from]);
        for joint in links.chunk_by(|a, b| a.to == b.to) {
            let Link { from, to, house, .. } = joint[0];
            let premises: HashSet<Statement> = joint.iter().map(|link| link.from).collect();
            let unit = match house {
                Some(house) => self.candidates(house.cells(), to.digit.into()),
                None => self.candidates(to.cell.into(), DigitSet::ALL),
            };
            let holds = if to.holds {
                unit.iter().all(|&other| other == to || premises.contains(&not(other)))
            } else {
                unit.contains(&from) && clash(from, not(to))
            };
            if !holds || !premises.is_subset(&known) {
                return None;
            }
            known.insert(to);
        }
        Some(known)
    }

    fn chains_prove(&self, step: &Step, house: CellSet, goal: Statement) -> bool {
        let links: Vec<Link> = step.links().collect();
        let cases = links.chunk_by(|a, b| a.case == b.case);
        let assumptions: Vec<Statement> = cases.clone().map(|case| case[0].from).collect();
        let Some(known) = cases.map(|case| self.follow(case)).collect::<Option<Vec<_>>>() else {
            return false;
        };
        let (first, last) = (assumptions[0], links[links.len() - 1].to);
        let rules_out = |statement| clash(statement, not(goal));
        let all_agree = known.iter().all(|case| case.contains(&goal));
        let in_cell = self.candidates(first.cell.into(), DigitSet::ALL);
        match step.technique() {
            Skyscraper | TwoStringKite | TurbotFish => rules_out(not(first)) && rules_out(last),
            XyWing | XyzWing => in_cell.into_iter().all(|option| {
                let case = assumptions.iter().position(|&assumption| assumption == option);
                rules_out(case.map_or(option, |case| links[2 * case + 1].to))
            }),
            Cycle => {
                let sees = |holds| {
                    known[0].iter().any(|&it| it.holds == holds && rules_out(is(it.cell, it.digit)))
                };
                first == last && sees(true) && sees(false)
            }
            ForcingChain | Nishio | Contradiction => {
                known[0].contains(&not(last)) && goal == not(first)
            }
            CellForcingChains => all_agree && assumptions == in_cell,
            HouseForcingChains => {
                all_agree && assumptions == self.candidates(house, first.digit.into())
            }
            DoubleForcingChains => all_agree && assumptions == [first, not(first)],
            other => panic!("no check for {other}"),
        }
    }
}
