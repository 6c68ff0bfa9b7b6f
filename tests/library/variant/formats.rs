//! Kinds, and variant boards as text.

use rand::rngs::StdRng;
use rand::{RngExt, SeedableRng};
use sudokit::variant::{
    Board, Cell, FoundBoard, Kind, KindError, ReadErrorKind, Regions, Rule, Variant,
};

const NINE: &str =
    "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
const SOLVED: &str =
    "534678912672195348198342567859761423426853791713924856961537284287419635345286179";
const REGIONS: &str =
    "111222333111222333111222336444555366444555666444555666777888999777888999777888999";
const FOUR: &str = "1.....2......3.4";
const SIX: &str = "1....6.2..5...3....4.....5..2.6....1";
const RECORD: &str = r#"{"version":1,"size":4,"givens":[1,0,0,0,0,0,2,0,0,0,0,0,0,3,0,4],"rules":[{"rule":"cage","sum":5,"cells":["r1c1","r1c2"]}]}"#;
/// A jigsaw with the regions `AAAB ABBB CCDD CCDD`, and a killer whose cages are the rows.
const SOLO_JIGSAW: &str = "4j:1e2f3a4,b_cbba_a_ba";
const SOLO_KILLER: &str = "2x2k:p,l____________,10c10c10c10c";

fn board(text: &str) -> Board {
    Board::read(text).unwrap_or_else(|error| panic!("{error}:\n{text}"))
}

fn error(text: &str) -> String {
    Board::read(text).expect_err(text).to_string()
}

fn kind(text: &str) -> Kind {
    text.parse().unwrap()
}

fn cells(names: &str) -> Vec<Cell> {
    names.split(' ').map(|name| name.parse().unwrap()).collect()
}

/// The line of each result, negated for an error.
fn outline(text: &str) -> Vec<isize> {
    FoundBoard::read_all(text, None)
        .map(|it| it.map_or_else(|it| -(it.line() as isize), |it| it.line as isize))
        .collect()
}

fn rows(line: &str, between: &str) -> String {
    let symbols: Vec<_> = line.chars().map(String::from).collect();
    symbols.chunks(line.len().isqrt()).map(|row| row.join(between) + "\n").collect()
}

/// The 9x9 killer whose cages are the rows, in each of its formats.
fn killers() -> [String; 6] {
    let each = |entry: &dyn Fn(u32, u32) -> String| {
        (0..81).map(|it| entry(it / 9, it % 9)).collect::<String>()
    };
    let sum = |column| if column == 0 { 45 } else { 0 };
    let old = each(&|row, _| format!("{}", row % 2 + 1))
        + ","
        + &each(&|_, column| format!("{:02}", sum(column)));
    let base_36 = |number: u32| {
        (0..4)
            .rev()
            .map(|place| char::from_digit(number / 36_u32.pow(place) % 36, 36).unwrap())
            .collect()
    };
    [
        format!("3x3::k:{}", each(&|row, _| format!("{}:", 45 * 256 + row))),
        format!(
            "SumoCueV1{}",
            each(&|row, column| if column == 0 { "=45".into() } else { format!("+{}", 9 * row) })
        ),
        "j<<<<<<<<".repeat(9),
        format!("https://www.sudokuwiki.org/KillerSudoku.htm?bd={}", old.replace(',', "%2C")),
        old,
        format!("L9B{}", each(&|row, column| base_36((row % 2) << 16 | sum(column) << 10 | 529))),
    ]
}

#[test]
fn kinds_have_a_normal_form() {
    assert_eq!(
        kind(" 9X9 Kropki anti-knight DIAGONAL kropki").to_string(),
        "9x9 diagonal anti-knight kropki"
    );
    assert_eq!(kind("6x6 killer boxes-3x2").to_string(), "6x6 boxes-3x2 killer");
    assert_eq!(kind("6x6 boxes-2x3"), Kind::new(6).unwrap());
    assert_eq!(kind("7x7 jigsaw"), Kind::new(7).unwrap());
    for &variant in Variant::ALL {
        assert_eq!(Ok(kind(&format!("9x9 {variant}"))), Kind::new(9).unwrap().with(variant));
    }
    for (text, error) in [
        ("killer 9x9", KindError::NoSize),
        ("9x6", KindError::NoSize),
        ("9x9 fog", KindError::UnknownWord("fog".into())),
        ("7x7", KindError::NoBoxes(7)),
        ("6x6 windoku", KindError::NoWindows(6)),
        ("6x6 boxes-2x3 jigsaw", KindError::TwoShapes),
        ("12x12 boxes-3x4 boxes-4x3", KindError::TwoShapes),
    ] {
        assert_eq!(text.parse::<Kind>(), Err(error));
    }
    for text in ["3x3", "26x26", "6x6 boxes-2x2", "6x6 boxes-1x6"] {
        assert!(matches!(text.parse::<Kind>(), Err(KindError::Board(_))), "{text}");
    }
}

#[test]
fn a_kind_says_what_plain_text_cannot() {
    let read = |text: &str, name| Board::read_as(text, kind(name));
    assert_eq!(
        *read(SIX, "6x6 boxes-3x2").unwrap().regions(),
        Regions::Boxes { rows: 3, columns: 2 }
    );
    let houses = ["r1c1 r2c2 r3c3 r4c4", "r1c4 r2c3 r3c2 r4c1", "r2c2 r2c3 r3c2 r3c3"];
    assert_eq!(
        read(FOUR, "4x4 diagonal windoku").unwrap().rules(),
        houses.map(|it| Rule::Distinct { cells: cells(it) })
    );
    for (size, windows) in [(9, 4), (16, 9), (25, 16)] {
        let windoku = Kind::new(size).unwrap().with(Variant::Windoku).unwrap();
        let board = Board::read_as(&rows(&".".repeat(size * size), ""), windoku).unwrap();
        assert_eq!(board.rules().len(), windows);
    }
    assert_eq!(read(NINE, "9x9 anti-knight").unwrap().rules(), [Rule::AntiKnight]);
    for (name, variant) in [("9x9 killer", Variant::Killer), ("9x9 jigsaw", Variant::Jigsaw)] {
        assert_eq!(*read(NINE, name).unwrap_err().kind(), ReadErrorKind::MissingClues(variant));
    }
    assert!(read(NINE, "6x6").is_err() && read(SIX, "9x9").is_err() && read(SIX, "4x4").is_err());
    assert_eq!(read(RECORD, "9x9 killer"), Ok(board(RECORD)));
    let scattered = read(&format!("{NINE}\n{SOLVED}"), "9x9 jigsaw").unwrap();
    assert!(matches!(scattered.regions(), Regions::Irregular(_)));
}

#[test]
fn records_are_read_in_every_layout() {
    let pretty = serde_json::to_string_pretty(&board(RECORD)).unwrap();
    let flush: String = pretty.lines().map(|line| format!("{}\r\n", line.trim())).collect();
    assert_eq!(board(RECORD).to_string(), RECORD);
    assert_eq!(
        [board(&pretty), board(&flush), board(&format!("\u{feff}{RECORD} \n\n"))],
        [(); 3].map(|()| board(RECORD))
    );
    assert_eq!(outline(&format!("[{RECORD},{RECORD}]")), [1, 1]);
    assert_eq!(outline(&format!("[\n  {RECORD},\n  {RECORD}\n]\n")), [2, 3]);
    assert_eq!(
        outline(&format!("[\n{pretty},\n{pretty}\n]")),
        [2, 2 + pretty.lines().count() as isize]
    );
    assert_eq!(board(&format!(r#"{{"size": 9, "puzzle": "{NINE}"}}"#)), board(NINE));
}

#[test]
fn one_bad_line_is_one_error() {
    for len in 1..RECORD.len() {
        let cut = &RECORD[..len];
        assert_eq!(
            outline(&format!("{RECORD}\n{cut}\n\n{RECORD}\n{cut}\n{SOLO_KILLER}")),
            [1, -2, 4, -5, 6],
            "{cut}"
        );
    }
    assert_eq!(outline(&format!("# list\n{RECORD}\nnonsense\n{RECORD}\n{NINE}")), [2, -3, 4, 5]);
    assert_eq!(
        outline(&format!("Monday\n{SOLO_KILLER}\n2x2k:p\n{FOUR}\n{SOLO_JIGSAW} # easy")),
        [2, -3, 4, 5]
    );
    assert_eq!(outline(&format!("{SIX}\n{}\n{SIX}", &SIX[1..])), [1, -2, 3]);
    assert_eq!(
        outline(&format!("{FOUR}\n{}\n{}\n{FOUR}", &FOUR[1..], FOUR.replace('4', "5"))),
        [1, -2, -3, 4]
    );
    let grid = rows(SIX, " ");
    assert_eq!(outline(&format!("{grid}\n{}\n{grid}", &grid[12..])), [1, -8, 14]);
}

#[test]
fn a_line_cut_short_is_no_smaller_board() {
    for len in [16, 36, 64] {
        let cut = &"1.2.3....".repeat(9)[..len];
        assert_eq!(outline(&format!("{cut}\n{NINE}")), [-1, 2], "{cut}");
        assert_eq!(board(cut).size(), len.isqrt());
    }
    assert_eq!(error(&NINE[1..]), "line 1, column 1: found 80 cells; a board has 81");
}

#[test]
fn plain_text_is_read_in_every_layout_and_alphabet() {
    for text in [
        rows(SIX, ""),
        format!("Puzzle 1\n{}", rows(SIX, " ").replace('.', "0")),
        format!("6x6\n{}", rows(SIX, ", ").replace('.', "_")),
        rows(SIX, ",").replace('.', ""),
        rows(SIX, "\t").replace('.', ""),
        rows(SIX, "").replace('.', "-").replace('\n', "\r\n\r\n"),
        rows(SIX, ",").replace('.', "0").lines().map(|row| format!("[{row}],\n")).collect(),
        format!("id,puzzle,level\n7,{SIX},easy # note"),
    ] {
        assert_eq!(board(&text).to_string(), SIX, "{text}");
    }
    assert_eq!(outline(&format!("{FOUR},2134341243211243")), [1, 1]);
    assert_eq!(outline(&format!("{FOUR},1243342142312314")), [1]);

    let digits: Vec<u8> =
        (0..256).map(|it| if it % 3 == 0 { (it % 16) as u8 + 1 } else { 0 }).collect();
    let spell =
        |symbols: &str| digits.iter().map(|&it| &symbols[it.into()..][..1]).collect::<String>();
    let lines = [
        ".123456789ABCDEFG",
        "0123456789abcdefg",
        "-0123456789ABCDEF",
        "-ABCDEFGHIJKLMNOP",
        "@ABCDEFGHIJKLMNOP",
    ]
    .map(spell);
    let numbers = |width, between| {
        digits.iter().map(|it| format!("{it:0width$}")).collect::<Vec<_>>().join(between)
    };
    let grids = lines.iter().flat_map(|line| [line.clone(), rows(line, ""), rows(line, " ")]);
    for text in grids.chain([numbers(1, " "), numbers(2, ","), numbers(2, "")]) {
        assert_eq!(board(&text).digits(), digits, "{text}");
    }
    assert_eq!(outline(&format!("{FOUR}\n").repeat(16)).len(), 16);
    assert!(matches!(
        Board::read("0.....1......2.3").unwrap_err().kind(),
        ReadErrorKind::Ambiguous(_)
    ));
}

#[test]
fn a_jigsaw_is_givens_and_then_regions() {
    let jigsaw = board(&format!("{NINE}\n{REGIONS}"));
    assert_eq!(jigsaw.digits(), board(NINE).digits());
    assert_eq!(jigsaw.region(cells("r4c7")[0]), Some(2));
    for text in [
        format!("{NINE} {REGIONS}"),
        format!("{NINE}{}", REGIONS.replace('9', "0")),
        format!("{}\n{}", rows(NINE, " "), rows(&REGIONS.replace('1', "A"), "")),
    ] {
        assert_eq!(board(&text), jigsaw, "{text}");
    }
    assert_eq!(outline(&format!("{NINE}\n{NINE}\n{REGIONS}\n{NINE}\n{SOLVED}")), [1, 2, 4, 5]);
    assert_eq!(outline(&format!("{NINE}\n{}", REGIONS.replacen('1', "2", 1))), [-1]);
    assert_eq!(outline(&format!("{NINE}\n{}", &REGIONS[..80])), [-2]);
    let colours = format!("{}\nrrrggg\nrrrggb\nyyygbb\nyyybbb\nwwwkkk\nwwwkkk", rows(SIX, ""));
    assert!(matches!(board(&colours).regions(), Regions::Irregular(_)));
    assert_eq!(board(&format!("{FOUR}\nAAABABBBCCDDCCDD")), board(SOLO_JIGSAW));
}

#[test]
fn a_jigsaw_keeps_its_regions_beside_classic_objects() {
    let jigsaw = format!("{NINE}\n{REGIONS}");
    for object in [format!(r#"{{"puzzle":"{NINE}"}}"#), format!("{{\n\"puzzle\":\n\"{NINE}\"\n}}")]
    {
        let text = format!("{object}\n{jigsaw}\n{object}\n");
        let boards: Vec<_> = Board::read_all(&text).map(Result::unwrap).collect();
        assert_eq!(boards, [board(NINE), board(&jigsaw), board(NINE)]);
    }
    assert!(Board::read(&format!("{{\"fog\": true, \"puzzle\":\n\"{FOUR}\"\n}}")).is_err());
}

#[test]
fn solo_ids_give_boxes_diagonals_and_cages() {
    assert_eq!(board("2x2:1e2f3a4"), board(FOUR));
    assert_eq!(board("2:1e2f3a4"), board(FOUR));
    assert_eq!(
        Ok(board("example.org/js/solo.html#2x2xadb%3A1e2f3a4")),
        Board::read_as(FOUR, kind("4x4 diagonal"))
    );
    assert_eq!(*board("3x2:zj").regions(), Regions::Boxes { rows: 3, columns: 2 });
    assert_eq!(
        board(SOLO_KILLER).rules()[3],
        Rule::Cage { sum: 10, cells: cells("r4c1 r4c2 r4c3 r4c4") }
    );
}

#[test]
fn all_killer_strings_agree() {
    let killers = killers();
    let killer = board(&killers[0]);
    assert_eq!(killer.rules().len(), 9);
    assert_eq!(killer.rules()[0], Rule::Cage { sum: 45, cells: killer.cells().take(9).collect() });
    for text in &killers {
        assert_eq!(board(text), killer, "{text}");
        assert!(Board::read(&text[..text.len() - 8]).is_err(), "{text}");
    }
    assert_eq!(board(&killers[0].replace("11524:", "11524:\n")), killer);
    assert_eq!(board(&killers[0].replace("::", ":d:")).rules().len(), 11);
}

#[test]
fn refusals_say_why() {
    let long = "N4Ig".repeat(20);
    for (text, why) in [
        ("", "found no board"),
        (&format!("{FOUR}\n{FOUR}"), "line 2: found a second board"),
        ("https://sudokupad.app/abcd1234", "no puzzle inside"),
        ("f-puzzles.com/?id=abcd1234", "no puzzle inside"),
        ("https://tinyurl.com/abcd1234", "no puzzle inside"),
        ("3x3db#529611", "random seed"),
        (&format!("https://beta.sudokupad.app/scl{long}"), "only a drawing"),
        ("https://example.org/penpa-edit/#m=solve&p=abc", "only a drawing"),
        (&format!("https://sudokumaker.app/?puzzle={long}"), "SudokuMaker"),
        (&RECORD.replace("cage", "fog"), "the rule \"fog\" is not supported"),
        (&RECORD.replace("r1c2", "r1c5"), "r1c5 is outside the grid"),
        (&RECORD.replace(":5", ":50"), "the sum is 50"),
        (&RECORD.replace("\"version\":1", "\"version\":2"), "version 2"),
        (&RECORD.replace("[{", &format!("[{{\"a\":{}", "[".repeat(100_000))), "recursion limit"),
        (
            &RECORD.replace(",\"size\"", &format!(",{}\"size\"", " ".repeat(9 << 20))),
            "over the limit",
        ),
        (&RECORD[..25], "cut short"),
        (r#"{"size":4}"#, "missing field `givens`"),
        ("6x6:zzz", "the size is 36"),
        ("99999999999x99999999999k:z", "the size is"),
        ("2x2k:p,l____________,10c10c10g", "r4c1 has 0 sums"),
        (&"<j<<<<<<<".repeat(9), "r1c1 points off the grid"),
        (&"j><<<<<<<".repeat(9), "loop"),
        (&".".repeat(49), "has no boxes"),
    ] {
        assert!(error(text).contains(why), "{why}: {}", error(text));
    }
}

#[test]
fn classic_text_is_not_taken_for_a_variant_format() {
    for text in [
        format!("{NINE}\n{SOLVED}\n{}", "0".repeat(81)),
        format!("3:{}", NINE.replace('.', "_")),
        format!("9x9:{NINE}"),
        format!("# https://sudokupad.app/abcd1234\nhttps://example.org/daily\n{NINE}"),
        format!("https://www.sudokuwiki.org/sudoku.htm?bd={}", NINE.replace('.', "0")),
        format!(r#"{{"size": 9, "givens": 30, "puzzle": "{NINE}"}}"#),
    ] {
        let classic: Vec<Board> =
            sudokit::Board::read_all(&text).map(|it| it.unwrap().into()).collect();
        assert_eq!(Board::read_all(&text).map(Result::unwrap).collect::<Vec<_>>(), classic);
    }
}

#[test]
fn everything_written_reads_back() {
    let mut rng = StdRng::seed_from_u64(1);
    for round in 0..1_500 {
        let size = rng.random_range(4..=25);
        let mut empty = Board::new(size).or(Board::with_regions(size, Regions::None)).unwrap();
        let is_plain = *empty.regions() != Regions::None && round % 10 != 0;
        if round % 10 == 0 {
            empty.add_rule(Rule::AntiKing).unwrap();
        }
        let least = if round % 3 == 0 { rng.random_range(1..=size as u8) } else { 1 };
        let most = if round % 2 == 0 { rng.random_range(least..=size as u8) } else { size as u8 };
        let share = [0.0, 0.02, 0.3, 0.6, 1.0][rng.random_range(0..5)];
        let digit = |_| if rng.random_bool(share) { rng.random_range(least..=most) } else { 0 };
        let board = empty.with_digits(&(0..size * size).map(digit).collect::<Vec<_>>()).unwrap();
        for text in [format!("{board}"), format!("{board:#}"), board.framed().to_string()] {
            assert_eq!(text.parse().as_ref(), Ok(&board), "{text}");
            if (least, most as usize, share) == (1, size, 0.6) {
                assert_eq!(text.starts_with('{'), !is_plain, "{text}");
            }
        }
    }
}

#[test]
fn a_board_that_looks_like_another_is_written_as_its_record() {
    let with = |size: usize, digit: fn(usize, usize) -> u8| {
        let digits: Vec<u8> =
            (0..size * size).map(|cell| digit(cell / size, cell % size)).collect();
        Board::new(size).unwrap().with_digits(&digits).unwrap()
    };
    let only_letters = with(16, |row, column| if row == column { 10 } else { 0 });
    let two_tens = with(20, |_, _| 0);
    let nine_in_a_corner = with(12, |row, column| match (row, column) {
        (0, 0) => 1,
        (..9, ..9) => 0,
        _ => 12,
    });
    let one_numeral = with(20, |row, column| u8::from((row, column) == (0, 0)));
    for (board, are_records) in [
        (only_letters, [true, true, true]),
        (two_tens, [false, false, false]),
        (nine_in_a_corner, [false, true, true]),
        (one_numeral, [false, false, false]),
    ] {
        let texts = [format!("{board}"), format!("{board:#}"), board.framed().to_string()];
        assert_eq!(texts.each_ref().map(|text| text.starts_with('{')), are_records);
        texts.iter().for_each(|text| assert_eq!(text.parse().as_ref(), Ok(&board), "{text}"));
    }
}

#[test]
fn a_fault_in_json_is_placed_within_its_record() {
    assert_eq!(
        error("# title\n{\"size\":4,\"givens\":[1,\"x\"]}"),
        "line 2: bad JSON record: invalid type: string \"x\", expected u8, at its byte 25"
    );
    assert_eq!(
        error("{\"size\":4,\n\"givens\":[1 2]}"),
        "line 1: bad JSON record: expected `,` or `]`, on its line 2"
    );
    // A later version may well have rules that this one lacks.
    let later = RECORD.replace("\"version\":1", "\"version\":2").replace("cage", "fog");
    assert!(error(&later).contains("version 2"));
}

#[test]
fn a_classic_board_is_written_as_ever() {
    let (classic, board) = (NINE.parse::<sudokit::Board>().unwrap(), board(NINE));
    assert_eq!(
        format!("{board} {board:>90} {board:#} {}", board.framed()),
        format!("{classic} {classic:>90} {classic:#} {}", classic.framed())
    );
}

#[test]
fn damaged_text_never_panics() {
    let mut samples = Vec::from(killers());
    samples.extend([RECORD, SOLO_JIGSAW, SOLO_KILLER, FOUR].map(String::from));
    samples.extend([format!("{NINE}\n{REGIONS}"), rows(SIX, ","), board(SIX).framed().to_string()]);
    let symbols: Vec<char> = "019aGxz.,:;_-<^=+{}[]\"\\%#/ \t\r\né─\u{feff}".chars().collect();
    let mut rng = StdRng::seed_from_u64(2);
    let mut boards = 0;
    for _ in 0..10_000 {
        let mut text: Vec<char> = samples[rng.random_range(0..samples.len())].chars().collect();
        for _ in 0..rng.random_range(1..4) {
            let start = rng.random_range(0..=text.len());
            let end = text.len().min(start + rng.random_range(0..3));
            let symbol = symbols[rng.random_range(0..symbols.len())];
            text.splice(start..end, vec![symbol; rng.random_range(0..3)]);
        }
        let text = String::from_iter(text);
        for found in
            Board::read_all(&text).chain(Board::read_all_as(&text, kind("6x6 jigsaw"))).flatten()
        {
            assert_eq!(board(&found.to_string()), found, "{text}");
            boards += 1;
        }
    }
    assert!(boards > 1000, "only {boards} boards were read");
}
