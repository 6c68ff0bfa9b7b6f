//! `--keep`, `record` and pictures.

use super::*;

pub const PUZZLE: &str =
    "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
pub const SOLUTION: &str =
    "534678912672195348198342567859761423426853791713924856961537284287419635345286179";
pub const KILLER: &str = r#""size":4,"givens":[1,2,3,4,3,4,0,0,0,1,0,0,0,0,0,1],"rules":[{"rule":"cage","sum":7,"cells":["r3c3","r3c4"]},{"rule":"cage","sum":6,"cells":["r3c3","r4c3"]}]"#;

pub fn objects(text: &str) -> Vec<Value> {
    text.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[test]
fn every_command_keeps_json_values_as_they_were_written() {
    let kept = r#""id":123456789012345678901234567890,"code":"007","more":{"a": [1.10, null]}"#;
    let input = format!("{{{kept},\"puzzle\":\"{PUZZLE}\",\"answer\":\"{SOLUTION}\"}}\n");
    let converts = ["convert", "convert --distinct", "convert --canonical"];
    for command in ["check", "solve", "rate", "explain", "record", "verify"].iter().chain(&converts)
    {
        let plain = out(&format!("{command} -f jsonl"), &input);
        let longer = out(&format!("{command} -f jsonl --keep id,code,more"), &input);
        assert_eq!(longer, format!("{},{kept}}}\n", plain.strip_suffix("}\n").unwrap()));
    }
    let variant = objects(&out("solve -f jsonl --keep id", &format!("{{\"id\":7,{KILLER}}}")));
    assert_eq!((&variant[0]["id"], &variant[0]["solution"][10]), (&json!(7), &json!(4)));
}

#[test]
fn the_command_s_own_tables_are_read_with_any_delimiter() {
    for kind in ["9x9", "6x6"] {
        let generate = format!("generate --seed 1 --count 2 --kind {kind}");
        let table = out(&format!("{generate} -f csv"), "");
        for between in [",", ";", "\t"] {
            assert_eq!(out("convert", &table.replace(',', between)), out(&generate, ""));
        }
    }
}

#[test]
fn tables_are_read_as_people_save_them() {
    let expected = format!("puzzle,id,note\n{PUZZLE},007,\"a,;\n\"\"b\"\"\"\n{PUZZLE},8,é\n");
    for between in [',', ';', '\t'] {
        for (top, end, name) in [("", "\n", "puzzle"), ("\u{feff}Title\r\n\r\n", "\r\n", "quiz")] {
            let rows = [
                format!("ID|{name}|note"),
                format!("007|{PUZZLE}|\"a,;\n\"\"b\"\"\""),
                "||".into(),
                format!("8|{PUZZLE}|é"),
            ];
            let text = top.to_owned() + &rows.join(end).replace('|', &between.to_string());
            assert_eq!(out("convert -f csv --keep id,note", &text), expected);
            let wide =
                "\u{feff}".encode_utf16().chain(text.trim_start_matches('\u{feff}').encode_utf16());
            let wide = Vec::from_iter(wide.flat_map(u16::to_le_bytes));
            assert_eq!(run_with("convert -f csv --keep id,note", &[], wide).out, expected);
        }
    }
    let text = out("convert -f jsonl --keep id", &format!("id,puzzle\n007,{PUZZLE}"));
    assert_eq!(objects(&text)[0]["id"], "007");
}

#[test]
fn kept_values_stay_with_their_puzzles_in_a_long_file() {
    let all = puzzles(7);
    let rows = (0..3000).map(|id| format!("\"{id}\n\",{}", all[id % 7]));
    let input = format!("id,puzzle\n{}", lines(rows));
    let expected = |count| lines((0..count).map(|id: usize| format!("{},\"{id}\n\"", all[id % 7])));
    assert_eq!(out("convert -f csv --no-header --keep id", &input), expected(3000));
    assert_eq!(out("convert -f csv --no-header --keep id --distinct", &input), expected(7));
}

#[test]
fn kept_text_is_no_formula() {
    let cases = [
        ("=1+1", "'=1+1"),
        ("-2+3", "'-2+3"),
        ("@A1", "'@A1"),
        (" +A1", "' +A1"),
        ("-1.5", "-1.5"),
    ];
    for (text, written) in cases {
        let input = json!({"puzzle": PUZZLE, "=id": text}).to_string();
        let expected = format!("puzzle,'=id\n{PUZZLE},{written}\n");
        assert_eq!(out("convert -f csv --keep==id", &input), expected);
        assert_eq!(objects(&out("convert -f jsonl --keep==id", &input))[0]["=id"], text);
    }
}

#[test]
fn a_kept_name_that_is_taken_or_outdated_gets_a_prefix() {
    let input = format!("puzzle,level,input_level,solution\n{PUZZLE},a,b,{SOLUTION}\n");
    let rated = &objects(&out("rate -f jsonl --keep level,input_level,level", &input))[0];
    assert_eq!([&rated["input_input_level"], &rated["input_level"]], ["a", "b"]);
    assert_eq!(rated["level"], objects(&out("rate -f jsonl", PUZZLE))[0]["level"]);

    let forms = out("convert --canonical -f csv --keep solution", &input);
    assert!(forms.starts_with("puzzle,input_solution\n"), "{forms}");
    assert_eq!(out("convert", &forms), out("convert --canonical", PUZZLE));
}

#[test]
fn what_cannot_be_kept_is_told() {
    let some = lines([json!({"puzzle": PUZZLE}), json!({"puzzle": PUZZLE, "id": 1})]);
    assert_eq!(
        out("convert -f csv --keep id", &some),
        format!("puzzle,id\n{PUZZLE},\n{PUZZLE},1\n")
    );
    let jigsaw = json!({"puzzle": PUZZLE, "id": 1, "cages": [[1, 2]]}).to_string();
    for (input, cause) in [
        (json!({"puzzle": PUZZLE}).to_string(), "no record has the key \"id\""),
        (format!("key,puzzle\n1,{PUZZLE}"), "no column \"id\" among key, puzzle"),
        (PUZZLE.into(), "no column \"id\""),
        (format!("id,puzzle,id\n1,{PUZZLE},2"), "twice"),
        (format!("id,puzzle\r\n\r\n\"1\r\n\",{PUZZLE}\r\n2,{PUZZLE},3\r\n"), ":5: the row has 3"),
        (format!("id,puzzle\n1,{PUZZLE}\n\"2,{PUZZLE}\n3,{PUZZLE}\n"), "quote on line 3"),
        (jigsaw, "<stdin>:1: "),
    ] {
        let run = run("convert -f csv --keep id", &input);
        assert!(!run.succeeded && run.err.contains(cause), "{cause}: {}", run.err);
    }
    let latin = [b"id,puzzle\n\xe9,", PUZZLE.as_bytes()].concat();
    assert!(run_with("convert -f csv --keep id", &[], latin).err.contains("not UTF-8"));
    assert!(run("solve --keep id", &some).err.contains("--format csv or jsonl"));
}

#[test]
fn a_record_joins_what_the_other_commands_write() {
    for input in [PUZZLE.into(), format!("{{{KILLER}}}")] {
        let of = |words: &str| objects(&out(&format!("{words} -f jsonl"), &input)).remove(0);
        let mut expected = of("solve");
        for more in [of("rate"), of("explain --data")] {
            expected.as_object_mut().unwrap().extend(more.as_object().unwrap().clone());
        }
        expected["canonical"] =
            if input == PUZZLE { of("convert --canonical")["puzzle"].clone() } else { Value::Null };
        assert_eq!(objects(&out("record", &input)), [expected]);
        for words in ["record", "record -f csv"] {
            assert_eq!(out("convert", &out(words, &input)), out("convert", &input));
        }
    }
}

#[test]
fn a_picture_holds_one_board() {
    let (givens, solution) = (PUZZLE.parse().unwrap(), SOLUTION.parse().unwrap());
    assert_eq!(out("convert -f svg", PUZZLE), sudokit::Svg::new(&givens).to_string());
    assert_eq!(
        out("solve -f svg", PUZZLE),
        sudokit::Svg::new(&givens).entries(&solution).to_string()
    );
    assert_eq!(out("generate -s 3 -f svg", ""), out("convert -f svg", &lines(puzzles(1))));
    let killer: sudokit::variant::Board = format!("{{{KILLER}}}").parse().unwrap();
    let solved = sudokit::variant::Svg::new(&killer).entries(&killer.solve().unwrap());
    assert_eq!(out("solve -f svg", &killer.to_string()), solved.to_string());
    for words in ["convert -f svg", "solve -f svg", "generate -n 2 -f svg"] {
        let run = run(words, &lines(puzzles(2)));
        assert!(!run.succeeded && run.out.is_empty() && run.err.contains("holds one board"));
    }
}
