//! Steps and hints for published puzzles of every rule.

use std::path::Path;
use std::{env, fs};

use serde_json::{Value, from_value};
use sudokit::variant::{Board, Solver};

/// Uniqueness takes longer than this to prove in only a few puzzles, which are left out.
const MOST_STEPS: u64 = 20_000;
/// So are those whose contradictions take so long that the work asks this often whether to stop.
const MOST_ASKS: usize = 20_000;

#[test]
#[ignore = "needs SUDOKIT_DATA"]
fn the_referee_accepts_every_solution() {
    let folder = env::var_os("SUDOKIT_DATA").expect("SUDOKIT_DATA names the data folder");
    let paths = fs::read_dir(Path::new(&folder).join("variants")).unwrap();
    let paths = paths.map(|entry| entry.unwrap().path());
    let files = paths.filter(|path| path.extension().is_some_and(|it| it == "jsonl"));
    let text: String = files.map(|path| fs::read_to_string(path).unwrap()).collect();
    let records = text.lines().map(|line| serde_json::from_str::<Value>(line).unwrap());
    let mut followed = 0;
    for record in records.filter(|record| record["solutions"] == 1) {
        // Some records have rules that the crate refuses.
        let Ok(board) = from_value::<Board>(record.clone()) else { continue };
        let Ok(puzzle) = Solver::new(&board).max_steps(MOST_STEPS).puzzle() else { continue };
        let mut asked = 0..MOST_ASKS;
        if puzzle.stop_when(|| asked.next().is_none()).steps().any(|step| step.is_err()) {
            continue;
        }
        println!("# {}", record["name"]);
        let solution: Vec<u8> = from_value(record["solution"].clone()).unwrap();
        assert_eq!(puzzle.solution().digits(), solution);
        let steps = crate::variant_referee::follow(&puzzle, board.size() * board.size() / 4);
        steps.iter().for_each(|step| println!("{step}"));
        followed += 1;
    }
    println!("{followed} puzzles");
    assert!(followed > 400, "the data is cut short");
}
