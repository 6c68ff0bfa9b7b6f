//! Published samurai and their kin, and the texts in which people save them.

use std::path::PathBuf;
use std::{env, fs};

use serde_json::Value;
use sudokit::variant::{Board, Puzzle};

fn read(name: &str) -> String {
    let folder = env::var_os("SUDOKIT_DATA").expect("SUDOKIT_DATA names the data folder");
    fs::read_to_string(PathBuf::from(folder).join("overlapping").join(name)).unwrap()
}

#[test]
#[ignore = "needs SUDOKIT_DATA"]
fn overlapping_grids_have_their_published_solutions() {
    let mut solved = 0;
    for line in read("overlapping.jsonl").lines() {
        let record: Value = serde_json::from_str(line).unwrap();
        let name = record["name"].as_str().unwrap();
        if name.starts_with("shogun") || name.starts_with("sumo") {
            assert!(Board::read(line).unwrap_err().to_string().contains("at most 625"), "{name}");
            continue;
        }
        let board = Board::read(line).unwrap();
        assert_eq!(board.count_solutions(u64::MAX), record["solutions"], "{name}");
        if let Ok(puzzle) = Puzzle::try_from(board) {
            let solution = serde_json::to_value(puzzle.solution().to_digits()).unwrap();
            assert_eq!(solution, record["solution"], "{name}");
            solved += 1;
        }
    }
    assert!(solved > 70, "{solved}");
}

#[test]
#[ignore = "needs SUDOKIT_DATA"]
fn saved_samurai_are_read() {
    let records = read("overlapping.jsonl");
    for sample in ["spaces", "dot-gaps", "dashes", "no-gaps", "five-blocks"] {
        let name = format!("\"{}\"", read(&format!("samples/{sample}.txt.expected")).trim());
        let expected = Board::read(records.lines().find(|line| line.contains(&name)).unwrap());
        let text = read(&format!("samples/{sample}.txt"));
        assert_eq!(Board::read_as(&text, "9x9 samurai".parse().unwrap()), expected, "{sample}");
        assert!(sample == "five-blocks" || Board::read(&text) == expected, "{sample}");
    }
}
