//! Other sizes and variants as people share them, each beside a `.expected` list of its solutions.

use std::path::PathBuf;
use std::{env, fs};

use sudokit::variant::{Board, FoundBoard, ReadErrorKind};

/// Samples with a rule that no `Rule` expresses.
const UNSUPPORTED: [&str; 1] = ["fp-dab.url"];

fn folder() -> PathBuf {
    PathBuf::from(env::var_os("SUDOKIT_DATA").expect("SUDOKIT_DATA")).join("variants")
}

fn files(folder: &PathBuf, suffix: &str) -> Vec<(String, String)> {
    let names =
        fs::read_dir(folder).unwrap().map(|it| it.unwrap().file_name().into_string().unwrap());
    let text = |name: &str| fs::read_to_string(folder.join(name)).unwrap();
    names.filter_map(|name| Some((name.strip_suffix(suffix)?.to_owned(), text(&name)))).collect()
}

fn read(text: &str) -> Vec<Result<Board, ReadErrorKind>> {
    Board::read_all(text).map(|it| it.map_err(|it| it.kind().clone())).collect()
}

#[test]
#[ignore = "needs SUDOKIT_DATA"]
fn every_sample_gives_its_solutions_however_it_is_saved() {
    let folder = folder().join("samples");
    let samples = files(&folder, ".expected");
    assert!(samples.len() >= 46);
    for (name, expected) in samples {
        let text = fs::read_to_string(folder.join(&name)).unwrap().replace("\r\n", "\n");
        let boards = read(&text);
        let resaved = ["\r\n", "\r", "\n\n", "  \n"].map(|end| text.replace('\n', end));
        for text in resaved.into_iter().chain([format!("\u{feff}{text}"), text.trim().into()]) {
            assert_eq!(read(&text), boards, "{name}:\n{text}");
        }
        match &boards[..] {
            [Err(ReadErrorKind::UnsupportedRule(_))] if UNSUPPORTED.contains(&&*name) => {}
            [Err(_)] if expected.is_empty() => {}
            // Only prose says that this puzzle's givens, which clash, may move.
            [Ok(board)] if name == "refuse-rush-hour.url" => assert!(!board.is_valid()),
            _ => {
                let solution = |board: &Result<Board, _>| {
                    let board = board.as_ref().unwrap_or_else(|error| panic!("{name}: {error}"));
                    let solved = board.solve().unwrap_or_else(|error| panic!("{name}: {error}"));
                    solved.digits().iter().map(u8::to_string).collect::<Vec<_>>().join(",")
                };
                let solutions: Vec<_> = boards.iter().map(solution).collect();
                assert!(!solutions.is_empty(), "{name}");
                assert_eq!(solutions, expected.lines().collect::<Vec<_>>(), "{name}");
            }
        }
    }
}

#[test]
#[ignore = "needs SUDOKIT_DATA"]
fn every_record_is_read_on_its_line_and_reads_back_in_each_form() {
    let mut boards = 0;
    for (name, text) in files(&folder(), ".jsonl") {
        assert_eq!(Board::read_all(&text).count(), text.lines().count(), "{name}");
        for (found, line) in FoundBoard::read_all(&text, None).zip(1..) {
            let found = match found {
                Err(error) if matches!(error.kind(), ReadErrorKind::UnsupportedRule(_)) => continue,
                found => found.unwrap_or_else(|error| panic!("{name}: {error}")),
            };
            assert_eq!(found.line, line);
            let board = found.board;
            for text in [format!("{board}"), format!("{board:#}"), board.framed().to_string()] {
                assert_eq!(text.parse().as_ref(), Ok(&board), "{text}");
                let is_plain = board.rules().is_empty()
                    && Board::new(board.size()).is_ok_and(|it| it.regions() == board.regions());
                assert_eq!(text.starts_with('{'), !is_plain, "{text}");
            }
            boards += 1;
        }
    }
    assert!(boards > 600, "{boards}");
}
