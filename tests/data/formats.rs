//! The reader on files as people save them, each beside a `.expected` list of its boards.

use std::path::PathBuf;
use std::{env, fs};

use sudokit::{Board, ReadErrorKind};

/// Pencil marks, or digits marked as placed, leave open what the givens are.
const REFUSED: [(&str, ReadErrorKind); 6] = [
    ("forum-marks-dotted.txt", ReadErrorKind::SeveralDigits),
    ("hodoku-marks.txt", ReadErrorKind::SeveralDigits),
    ("unicode-marks.txt", ReadErrorKind::SeveralDigits),
    ("sudocue.sdx", ReadErrorKind::SeveralDigits),
    ("hodoku-library.txt", ReadErrorKind::Character('+')),
    ("kaggle-excel-damaged.csv", ReadErrorKind::ScientificNotation),
];

/// Files that show each puzzle as this many plain grids, and then this many grids of pencil marks.
const REPEATED: [(&str, usize, usize); 3] = [
    ("simple-clipboard-2grids.txt", 1, 1),
    ("simple-clipboard-3grids.txt", 2, 1),
    ("qqwing-compact-solution.txt", 2, 0),
];

fn check(name: &str, text: &str, expected: &[Board]) {
    let boards: Vec<_> = Board::read_all(text).filter_map(Result::ok).collect();
    let errors: Vec<_> = Board::read_all(text).filter_map(Result::err).collect();
    if let Some(&(_, cause)) = REFUSED.iter().find(|(file, _)| *file == name) {
        assert_eq!(boards, [], "{name}:\n{text}");
        assert_eq!(errors.first().map(|error| error.kind()), Some(cause), "{name}:\n{text}");
        return;
    }
    let repeated = REPEATED.iter().find(|(file, ..)| *file == name);
    let (_, grids, marks) = repeated.copied().unwrap_or((name, 1, 0));
    assert_eq!(errors.len(), marks, "{name}: {errors:?}\n{text}");
    assert_eq!(boards.len(), expected.len() * grids, "{name}:\n{text}");
    assert_eq!(boards.into_iter().step_by(grids).collect::<Vec<_>>(), expected, "{name}:\n{text}");
}

#[test]
#[ignore = "needs SUDOKIT_DATA"]
fn every_sample_gives_its_boards_however_it_is_saved() {
    let folder = PathBuf::from(env::var_os("SUDOKIT_DATA").expect("SUDOKIT_DATA")).join("formats");
    let mut samples = 0;
    for entry in fs::read_dir(&folder).unwrap() {
        let file = entry.unwrap().file_name().into_string().unwrap();
        let Some(name) = file.strip_suffix(".expected") else { continue };
        let expected = fs::read_to_string(folder.join(&file)).unwrap();
        let expected: Vec<Board> = expected.lines().map(|line| line.parse().unwrap()).collect();
        let original = fs::read_to_string(folder.join(name)).unwrap();
        let text = original.trim_start_matches('\u{feff}').replace("\r\n", "\n");
        let resaved = [
            text.replace('\n', "\r\n"),
            text.replace('\n', "\r"),
            text.replace('\n', "\n\n"),
            text.replace('\n', "  \n"),
            text.replacen('\n', "\n\n", 1),
            text.replace(',', ";"),
            text.replace(',', "\t"),
            format!("\u{feff}{text}"),
            format!("Puzzles of 2024-01-15, part 2\n\n{text}\n\nChecked on 3 May.\n"),
        ];
        for text in [&original].into_iter().chain(&resaved) {
            check(name, text, &expected);
        }
        samples += 1;
    }
    assert!(samples >= 57, "only {samples} samples");
}

#[test]
#[ignore = "needs SUDOKIT_DATA"]
fn hard_texts_give_their_boards_or_an_error_and_never_another_board() {
    let folder = PathBuf::from(env::var_os("SUDOKIT_DATA").expect("SUDOKIT_DATA")).join("misreads");
    let read = |name: &str| fs::read_to_string(folder.join(name)).unwrap();
    let cases = read("cases.tsv");
    let mut wrong = String::new();
    for (name, outcome) in cases.lines().skip(1).map(|case| case.split_once('\t').unwrap()) {
        let expected = read(&format!("{name}.expected"));
        let expected: Vec<Board> = expected.lines().map(|line| line.parse().unwrap()).collect();
        for text in [read(name), read(name).replace('\n', "\r\n")] {
            let found: Vec<_> = Board::read_all(&text).collect();
            let is_read = found.iter().copied().eq(expected.iter().copied().map(Ok));
            let is_refused = found.iter().any(Result::is_err)
                && found.iter().flatten().all(|board| expected.contains(board));
            if !(is_read && outcome != "error" || is_refused && outcome != "read") {
                wrong += &format!("{name} ({outcome}) gave {found:?}\n");
            }
        }
    }
    assert!(wrong.is_empty() && cases.lines().count() > 25, "{wrong}");
}
