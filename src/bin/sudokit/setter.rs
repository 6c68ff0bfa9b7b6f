//! What `check` answers a setter: true candidates, spare clues and clashes.

use serde_json::{Value, json};
use sudokit::variant::{Board, Broken, Clue, DigitSet, SolveError, Solver, Undecided};

use crate::fault::names;
use crate::options::Questions;

#[derive(Clone, Copy)]
pub enum Question {
    Candidates,
    Spare,
    Clash,
}

/// An answer as data, and in words. Both are empty where the question does not arise.
#[derive(Default)]
pub struct Answer {
    pub data: Value,
    pub words: String,
}

impl Question {
    pub fn all_of(Questions { candidates, spare, clash }: Questions) -> Vec<Self> {
        let asked = [(candidates, Self::Candidates), (spare, Self::Spare), (clash, Self::Clash)];
        asked.into_iter().filter_map(|(is_asked, question)| is_asked.then_some(question)).collect()
    }

    pub const fn column(self) -> &'static str {
        match self {
            Self::Candidates => "candidates",
            Self::Spare => "spare",
            Self::Clash => "clash",
        }
    }

    pub fn answer(self, board: &Board, is_late: impl FnMut() -> bool) -> Result<Answer, Undecided> {
        let solver = Solver::new(board).stop_when(is_late);
        Ok(match self {
            Self::Candidates => candidates(board, &solver.true_candidates()?),
            Self::Spare => match solver.spare_clues() {
                Ok(spare) => clues(board, &spare, "spare", "nothing"),
                Err(SolveError::Undecided(undecided)) => return Err(undecided),
                Err(_) => Answer::default(),
            },
            Self::Clash => match solver.clash()? {
                Some(clash) => clues(board, &clash, "clash", "the regions"),
                None => Answer::default(),
            },
        })
    }
}

fn candidates(board: &Board, digits: &[DigitSet]) -> Answer {
    let open = board.cells().zip(digits).filter(|&(cell, _)| board.get(cell).is_none());
    let open = open.filter(|(_, digits)| !digits.is_empty());
    // A bare list of digits would be read back as a row of some board.
    let open = open.map(|(cell, digits)| format!("{cell} is {}", names(digits).join(" or ")));
    let open = Vec::from_iter(open);
    Answer { data: json!(digits), words: listed("candidates", &open, "none") }
}

fn clues(board: &Board, clues: &[Clue], heading: &str, if_empty: &str) -> Answer {
    let (mut givens, mut rules, mut words) = (Vec::new(), Vec::new(), Vec::new());
    for &clue in clues {
        if let Clue::Given(cell) = clue {
            givens.push(cell);
            words.push(cell.to_string());
        } else if let Clue::Rule(index) = clue {
            rules.push(index);
            words.push(Broken::Rule { index, name: board.rules()[index].name() }.to_string());
        }
    }
    let data = json!({"givens": givens, "rules": rules});
    Answer { data, words: listed(heading, &words, if_empty) }
}

fn listed(heading: &str, items: &[String], if_empty: &str) -> String {
    format!("; {heading}: {}", if items.is_empty() { if_empty.into() } else { items.join(", ") })
}
