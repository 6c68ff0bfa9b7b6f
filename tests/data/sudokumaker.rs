//! Real links of SudokuMaker, each beside the record that it holds, or an empty file if it is refused.

use std::path::PathBuf;
use std::{env, fs};

use serde_json::{Value, json};
use sudokit::variant::Board;

#[test]
#[ignore = "needs SUDOKIT_DATA"]
fn every_link_gives_its_record_or_is_refused() {
    let folder = PathBuf::from(env::var_os("SUDOKIT_DATA").unwrap()).join("sudokumaker/samples");
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let links = Vec::from_iter(paths.filter(|path| path.extension().unwrap() == "url"));
    assert!(links.len() >= 44);
    for path in links {
        let (name, read) = (path.display(), Board::read(&fs::read_to_string(&path).unwrap()));
        let expected = fs::read_to_string(path.with_extension("expected")).unwrap();
        let Ok(record) = serde_json::from_str::<Value>(&expected) else {
            println!("{name}: {}", read.unwrap_err());
            continue;
        };
        let board = read.unwrap_or_else(|error| panic!("{name}: {error}"));
        assert_eq!(json!(board.digits()), record["givens"], "{name}");
        if record["solutions"] == 1 {
            assert_eq!(json!(board.solve().unwrap().digits()), record["solution"], "{name}");
            assert_eq!(json!(board.about().solution), record["solution"], "{name}");
        } else {
            assert_eq!(board.count_solutions(2), 2, "{name}");
        }
        // Records with `index` cannot be loaded, since it is read as relations.
        if let Ok(expected) = serde_json::from_value::<Board>(record) {
            let form = |board: Board| board.with_about(Default::default()).canonical();
            assert_eq!(form(board), form(expected), "{name}");
        } else {
            assert!(expected.contains("\"index\""), "{name}");
        }
    }
}
