//! The command `check`: what it finds out about a board, and how it says so.

use std::fmt::{self, Display};

use sudokit::variant::{Board, SolveError, Solver};

use crate::fault::{Fault, UNREAD_TEXT, Unsolved, some_of};
use crate::job::Job;
use crate::options::Check;
use crate::pipeline::{QUICK, SLOW, each_record};
use crate::record::Field::{Data, Flag, List, Missing, Number, Puzzle, Text};
use crate::record::{Columns, Row};
use crate::setter::{Answer, Question};

const COLUMNS: Columns = &["puzzle", "valid", "solutions", "conflicts"];
/// The keys that only some records have in JSON.
const DETAILS: Columns = &["broken", "differences", "solutions_at_least", "may_lack_a_rule"];

pub fn run(job: &Job, options: &Check) -> anyhow::Result<()> {
    let Check { count: limit, questions, ref search } = *options;
    let questions = Question::all_of(questions);
    let mut columns = Vec::from(COLUMNS);
    columns.extend(limit.map(|_| "count"));
    columns.extend(questions.iter().map(|question| question.column()));
    let grain = if columns.len() > COLUMNS.len() { SLOW } else { QUICK };
    each_record(job, &search.files, (&columns, DETAILS), grain, |row, board| {
        let is_late = search.timer();
        let (mut report, mut unsolved) = Report::of(board, limit, !questions.is_empty(), is_late);
        for question in &questions {
            report.answers.push(question.answer(board, is_late).unwrap_or_else(|undecided| {
                unsolved = Some(Unsolved::new(board, undecided.into()));
                Answer { words: format!("; {}: undecided", question.column()), ..Answer::default() }
            }));
        }
        report.add(row, board)?;
        unsolved.map_or(Ok(()), |unsolved| Err(unsolved.into()))
    })
}

#[derive(Default)]
struct Report {
    /// The solutions that were found, and how far they were to be counted.
    count: u64,
    limit: Option<u64>,
    is_undecided: bool,
    may_lack_a_rule: bool,
    conflicts: Vec<String>,
    broken: Vec<String>,
    differences: Vec<String>,
    answers: Vec<Answer>,
}

impl Report {
    /// Also gives the complaint, unless the board has exactly one solution.
    fn of(
        board: &Board,
        limit: Option<u64>,
        is_for_a_setter: bool,
        is_late: impl Fn() -> bool + Copy,
    ) -> (Self, Option<Unsolved>) {
        let solver = || Solver::new(board).stop_when(is_late);
        let mut report = Self { limit, ..Self::default() };
        let Err(error) = solver().solve() else { return (Self { count: 1, ..report }, None) };
        let mut unsolved = Unsolved::new(board, error);
        unsolved.is_brief &= !is_for_a_setter;
        (report.conflicts, report.broken) = (unsolved.conflicts(), unsolved.broken());
        if !unsolved.is_brief {
            report.differences = unsolved.differences();
        }
        report.may_lack_a_rule = unsolved.may_lack_a_rule;
        if let SolveError::MultipleSolutions(_) = unsolved.error {
            report.count = 2;
            match limit.filter(|&limit| limit > 2).map(|limit| solver().count_solutions(limit)) {
                Some(Ok(count)) => report.count = count,
                Some(Err(undecided)) => unsolved.error = undecided.into(),
                None => {}
            }
        }
        if let SolveError::Undecided(undecided) = unsolved.error {
            report.is_undecided = true;
            report.count = report.count.max(undecided.solutions_found);
        }
        (report, Some(unsolved))
    }

    fn is_valid(&self) -> bool {
        self.conflicts.is_empty() && self.broken.is_empty()
    }

    fn add(&self, row: Row, board: &Board) -> Result<(), Fault> {
        let Self { count, limit, is_undecided, ref conflicts, ref broken, ref differences, .. } =
            *self;
        let solutions = match count {
            _ if is_undecided => "undecided",
            0 => "none",
            1 => "one",
            _ => "several",
        };
        let mut fields =
            vec![Puzzle(board), Flag(self.is_valid()), Text(&solutions), List(conflicts, " ")];
        fields.extend(
            limit.map(|limit| if is_undecided { Missing } else { Number(count.min(limit)) }),
        );
        fields.extend(self.answers.iter().map(|answer| Data(&answer.data)));
        let details = [
            (!broken.is_empty()).then_some((DETAILS[0], List(broken, ""))),
            (!differences.is_empty()).then_some((DETAILS[1], List(differences, ""))),
            is_undecided.then_some((DETAILS[2], Number(count))),
            self.may_lack_a_rule.then_some((DETAILS[3], Flag(true))),
        ];
        Ok(row.add_with(Some(board), Some(self), &fields, &details)?)
    }
}

impl Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.is_valid() {
            f.write_str("valid, ")?;
        } else if self.broken.is_empty() {
            write!(f, "conflicts at {}, ", self.conflicts.join(" "))?;
        } else {
            write!(f, "conflicts at {} in {}, ", self.conflicts.join(" "), self.broken.join(", "))?;
        }
        match (self.count, self.limit) {
            (0, _) if self.is_undecided => f.write_str("undecided"),
            (1, _) if self.is_undecided => f.write_str("undecided, at least one solution"),
            (count, _) if self.is_undecided => write!(f, "undecided, at least {count} solutions"),
            (0, _) => f.write_str("no solution"),
            (1, _) => f.write_str("one solution"),
            (_, None) => f.write_str("several solutions"),
            (count, Some(limit)) if count < limit => write!(f, "{count} solutions"),
            (count, _) => write!(f, "at least {count} solutions"),
        }?;
        if !self.differences.is_empty() {
            write!(f, ", two differ at {}", some_of(&self.differences))?;
        }
        if self.may_lack_a_rule {
            write!(f, "; {UNREAD_TEXT}")?;
        }
        self.answers.iter().try_for_each(|answer| f.write_str(&answer.words))
    }
}
