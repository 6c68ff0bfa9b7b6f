//! The puzzle of the day in a terminal: `cargo run --example play [LEVEL]`.

use std::error::Error;
use std::io::{self, Write};
use std::time::{SystemTime, UNIX_EPOCH};
use std::{env, fs, iter};

use sudokit::NoteKind::Centre;
use sudokit::{Cell, Digit, Game, Generator, Level, Move, Symmetry};

const HELP: &str = "\
r1c3 4        write 4 in row 1, column 3, or erase with 0
note r1c3 4   note 4 there, or take the note away
r1c3          list the notes there
fill          note every candidate
hint          name a mistake, or explain the next digit
step          follow that hint
undo, redo, save FILE, load FILE, quit";

fn main() -> Result<(), Box<dyn Error>> {
    let level = env::args().nth(1).map_or(Ok(Level::Medium), |name| name.parse());
    let level = level.map_err(|error| error.to_string())?;
    // Everyone who plays this level today (UTC) gets the same puzzle, on any machine.
    let day = SystemTime::now().duration_since(UNIX_EPOCH)?.as_secs() / 86_400;
    let puzzle = Generator::new(2026).level(level).symmetry(Symmetry::HalfTurn).puzzle_at(day);
    println!("Today's {level} puzzle.\n\n{HELP}");

    let (mut game, mut lines) = (Game::new(puzzle), io::stdin().lines());
    while !game.is_solved() {
        draw(&game)?;
        match lines.next().transpose()?.as_deref().map(str::trim) {
            None | Some("quit") => return Ok(()),
            Some(line) => obey(&mut game, line).unwrap_or_else(|error| println!("{error}")),
        }
    }
    println!("\n{:#}\n\nSolved!", game.board());
    Ok(())
}

fn draw(game: &Game) -> io::Result<()> {
    println!("\n    1 2 3   4 5 6   7 8 9\n");
    for (label, line) in iter::zip("123 456 789".chars(), format!("{:#}", game.board()).lines()) {
        println!("{label}   {line}");
    }
    if !game.conflicts().is_empty() {
        println!("\nIn conflict: {}", game.conflicts());
    }
    print!("\n> ");
    io::stdout().flush()
}

fn obey(game: &mut Game, line: &str) -> Result<(), Box<dyn Error>> {
    let cell = |word: &str| word.parse::<Cell>().or(Err(HELP));
    let digit = |word: &str| word.parse().ok().and_then(Digit::new).ok_or(HELP);
    match line.split_whitespace().collect::<Vec<_>>()[..] {
        ["undo"] => _ = game.undo(),
        ["redo"] => _ = game.redo(),
        ["fill"] => _ = game.play(Move::FillNotes(Centre))?,
        ["hint"] => println!("{}", game.hint()),
        ["step"] => {
            let hint = game.hint();
            println!("{hint}");
            game.apply(&hint)?;
        }
        ["save", file] => fs::write(file, game.to_string())?,
        ["load", file] => *game = fs::read_to_string(file)?.parse()?,
        ["note", at, value] => _ = game.toggle_note(Centre, [cell(at)?], digit(value)?)?,
        [at] => println!("Notes in {at}: {}", game.notes(Centre, cell(at)?)),
        [at, "0"] => _ = game.play(Move::Erase(cell(at)?))?,
        [at, value] => _ = game.play(Move::Enter(cell(at)?, digit(value)?))?,
        _ => println!("{HELP}"),
    }
    Ok(())
}
