//! The puzzle of the day in a terminal: `cargo run --example play [LEVEL]`.

use std::error::Error;
use std::io::{self, Write};
use std::time::{SystemTime, UNIX_EPOCH};
use std::{env, iter};

use sudokit::{Cell, Digit, Generator, Level, PencilMarks, Puzzle, Symmetry};

const HELP: &str = "\
r1c3 4    write 4 in row 1, column 3
r1c3 -4   strike 4 from the candidates there
r1c3 +4   pencil it in again
r1c3 0    empty the cell
r1c3      list its candidates
hint      name a mistake, or explain the next digit
step      explain the next digit, and write it
quit";

fn main() -> Result<(), Box<dyn Error>> {
    let level = env::args().nth(1).map_or(Ok(Level::Medium), |name| name.parse());
    let level = level.map_err(|error| error.to_string())?;
    // Everyone who plays this level today (UTC) gets the same puzzle, on any machine.
    let day = SystemTime::now().duration_since(UNIX_EPOCH)?.as_secs() / 86_400;
    let puzzle = Generator::new(2026).level(level).symmetry(Symmetry::HalfTurn).puzzle_at(day);
    println!("Today's {level} puzzle.\n\n{HELP}");

    let mut marks = PencilMarks::new(&puzzle.givens());
    let mut lines = io::stdin().lines();
    while !marks.board().is_solved() {
        show(&marks)?;
        match lines.next().transpose()?.as_deref().map(str::trim) {
            None | Some("quit") => return Ok(()),
            Some(command @ ("hint" | "step")) => {
                let hint = puzzle.hint_from_marks(&marks);
                println!("{hint}");
                if command == "step" {
                    hint.steps().iter().for_each(|step| marks.apply(step));
                }
            }
            Some(command) => {
                if edit(&puzzle, &mut marks, command).is_none() {
                    println!("{HELP}");
                }
            }
        }
    }
    println!("\n{:#}\n\nSolved!", marks.board());
    Ok(())
}

fn show(marks: &PencilMarks) -> io::Result<()> {
    println!("\n    1 2 3   4 5 6   7 8 9\n");
    for (label, line) in iter::zip("123 456 789".chars(), format!("{:#}", marks.board()).lines()) {
        println!("{label}   {line}");
    }
    let conflicts = marks.board().conflicts();
    if !conflicts.is_empty() {
        println!("\nIn conflict: {conflicts}");
    }
    print!("\n> ");
    io::stdout().flush()
}

/// Carries out a command about one cell, or returns `None` if it is not one.
fn edit(puzzle: &Puzzle, marks: &mut PencilMarks, command: &str) -> Option<()> {
    let (name, action) = command.split_once(' ').unwrap_or((command, ""));
    let cell = name.parse::<Cell>().ok()?;
    let digit = |text: &str| Digit::new(text.parse().ok()?);
    match action.trim().split_at_checked(1) {
        _ if puzzle.givens().get(cell).is_some() => println!("{cell} is a given"),
        None => println!("Candidates of {cell}: {}", marks.candidates(cell)),
        Some(("0", "")) => marks.clear(cell),
        Some(("-", text)) => marks.strike(cell, digit(text)?),
        Some(("+", text)) => marks.restore(cell, digit(text)?),
        Some(_) => marks.set(cell, digit(action.trim())?),
    }
    Some(())
}
