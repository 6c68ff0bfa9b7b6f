//! Tables of words: their format, the German example, and the English of the harder techniques.

#[cfg(feature = "variant")]
mod coverage;

use sudokit::ParseLanguageErrorKind::*;
use sudokit::{Generator, Hint, Language, Level, Step, Technique};

const GERMAN: &str = include_str!("../../../examples/german.txt");

fn table(lines: &str) -> Language {
    format!("version = 1\n{lines}").parse().unwrap()
}

fn first_step() -> Step {
    let step = Generator::new(42).generate().steps().next().unwrap();
    assert_eq!(step.technique(), Technique::HiddenSingleInBox);
    step
}

fn wrong(cells: &str) -> Hint {
    Hint::WrongDigits(cells.split(' ').map(|it| it.parse::<sudokit::Cell>().unwrap()).collect())
}

#[test]
fn the_german_example_is_complete() {
    assert_eq!(Vec::from_iter(GERMAN.parse::<Language>().unwrap().missing()), [""; 0]);
}

/// A saved table of version 1, which every later release must read.
#[test]
fn the_pinned_table_keeps_loading() {
    let german: Language = include_str!("../../samples/german-1.txt").parse().unwrap();
    assert_eq!(wrong("r1c2").text(&german).to_string(), "z1s2 ist falsch");
    assert_eq!(
        wrong("r1c2 r3c4 r9c9").text(&german).to_string(),
        "z1s2, z3s4 und z9s9 sind falsch"
    );
    assert_eq!(Hint::Solved.text(&german).to_string(), "Das Rätsel ist gelöst");
    assert_eq!(Technique::NakedPair.text(&german).to_string(), "nacktes Paar");
}

#[test]
fn the_english_table_is_complete_and_says_what_display_says() {
    let text = Language::ENGLISH.to_string();
    let english: Language = text.parse().unwrap();
    assert_eq!((english.missing().count(), Language::ENGLISH.missing().count()), (0, 0));
    assert_eq!(english.to_string(), text);
    for step in Generator::new(1).level(Level::Extreme).generate().steps() {
        assert_eq!(step.text(&english).to_string(), step.to_string());
    }
    for technique in Technique::ALL {
        assert_eq!(technique.text(&english).to_string(), technique.to_string());
    }
}

#[test]
fn what_a_table_leaves_out_is_english_and_stays_left_out() {
    let partial = table("house.box = vak {number}\nlist.and = \" en \"\nlist.or = \"\"");
    let expected = first_step().to_string().replace("box", "vak");
    assert_eq!(first_step().text(&partial).to_string(), expected);
    assert_eq!(wrong("r1c1 r2c2").text(&partial).to_string(), "r1c1 en r2c2 are wrong");
    assert_eq!(partial.missing().count() + 3, table("").missing().count());
    assert_eq!(partial.to_string().parse(), Ok(partial));
}

#[test]
fn templates_choose_by_count_and_by_form() {
    let counting =
        table("hint.wrong-digits = {cells|één|twee|veel}: {cells:2}\nhouse.cell = {form|a|b}{row}");
    let texts = ["r1c1", "r1c1 r2c2", "r1c1 r2c2 r3c3 r4c4"]
        .map(|it| wrong(it).text(&counting).to_string());
    assert_eq!(texts, ["Één: b1", "Twee: b1 and b2", "Veel: b1, b2, b3 and b4"]);
}

#[test]
fn a_table_may_be_saved_as_editors_do() {
    let saved = format!("\u{feff}{}", GERMAN.replace('\n', " \r\n\t"));
    assert_eq!(saved.parse::<Language>(), GERMAN.parse());
}

#[test]
fn a_fault_is_named_with_its_line() {
    let fault = |text: &str| {
        let error = text.parse::<Language>().unwrap_err();
        (error.line(), error.kind().clone())
    };
    assert_eq!(fault(""), (1, Version));
    assert_eq!(fault("# Later\nversion = 2"), (2, Version));
    assert_eq!(fault("house.row = rij {number}"), (1, Version));
    let faults = [
        ("rij {number}", MissingKey),
        ("= rij", MissingKey),
        ("house.row =", MissingTemplate("house.row".into())),
        ("house.rows = rij", UnknownKey("house.rows".into())),
        ("house.box = vak", DoubledKey("house.box".into())),
        ("version = 1", DoubledKey("version".into())),
        ("house.row = {number", Braces),
        ("house.row = number}", Braces),
        ("house.row = {{number}}", Braces),
        ("house.row = {number:0}", Braces),
        ("house.row = {number:dative}", Braces),
        ("house.row = {number|{number}}", Braces),
    ];
    for (line, kind) in faults {
        assert_eq!(fault(&format!("version = 1\nhouse.box = blok\n\n{line}")), (4, kind), "{line}");
    }
    for name in ["nummer", "form", ""] {
        let error = format!("version = 1\nhouse.row = {{{name}}}").parse::<Language>().unwrap_err();
        let message = format!("line 2: unknown argument `{name}`; this key has number");
        assert_eq!(error.to_string(), message);
    }
}

#[test]
fn hard_steps_are_short_and_end_as_a_player_would_say_it() {
    let endings = ["has no place for", "has no candidate left", "which puts two"];
    let (mut longest, mut refutations) = (Vec::new(), 0);
    for puzzle in Generator::new(1).level(Level::Extreme).take(300) {
        let steps: Vec<_> = puzzle.steps().map(|it| (it.technique(), it.to_string())).collect();
        for (technique, text) in &steps {
            use Technique::*;
            if matches!(technique, ForcingChain | Nishio | Contradiction) {
                let last = text.rsplit(", then ").next().unwrap();
                assert!(endings.iter().any(|ending| last.contains(ending)), "{text}");
                refutations += 1;
            }
        }
        longest.extend(steps.iter().map(|step| step.1.len()).max());
    }
    longest.sort_unstable();
    assert!(longest[150] <= 220 && refutations > 0, "{} {refutations}", longest[150]);
}
