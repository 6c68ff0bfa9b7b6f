//! Levels, ratings and effort against outside data.

use std::path::Path;
use std::{env, fs};

use sudokit::{Board, Level, Puzzle, Rating};

/// Each puzzle of a table, with the values of these columns.
fn table<const N: usize>(file: &str, columns: [&str; N]) -> Vec<(Puzzle, [String; N])> {
    let folder = env::var_os("SUDOKIT_DATA").expect("SUDOKIT_DATA names the data folder");
    let text = fs::read_to_string(Path::new(&folder).join("rating").join(file)).unwrap();
    let mut rows = text.lines().map(|line| line.split('\t').collect::<Vec<_>>());
    let header = rows.next().unwrap();
    let columns = columns.map(|name| header.iter().position(|&title| title == name).unwrap());
    let puzzle = |line: &str| Puzzle::try_from(line.parse::<Board>().unwrap()).unwrap();
    let rows: Vec<_> =
        rows.map(|row| (puzzle(row[0]), columns.map(|at| row[at].to_owned()))).collect();
    assert!(rows.len() > 1000, "{file} is cut short");
    rows
}

const RATED: [&str; 2] = ["random.tsv", "rated.tsv"];

#[test]
#[ignore = "needs SUDOKIT_DATA"]
fn every_level_matches() {
    for (puzzle, [level]) in RATED.into_iter().flat_map(|file| table(file, ["level"])) {
        assert_eq!(puzzle.level(), level.parse::<Level>().unwrap(), "{puzzle}");
    }
}

#[test]
#[ignore = "needs SUDOKIT_DATA"]
fn every_rating_matches_or_is_a_true_lower_bound() {
    for (puzzle, numbers) in RATED.into_iter().flat_map(|file| table(file, ["er", "ep", "ed"])) {
        let (ours, theirs) = (puzzle.ratings(), numbers[0].parse::<Rating>().unwrap());
        if theirs <= Rating::from_tenths(93) {
            assert_eq!(ours.to_string(), numbers.join("/"), "{puzzle}");
        } else if ours.er.is_lower_bound() {
            assert!((90..=theirs.tenths()).contains(&ours.er.tenths()), "{puzzle}: {ours}");
        } else {
            assert_eq!(ours.er, theirs, "{puzzle}");
        }
    }
}

#[test]
#[ignore = "needs SUDOKIT_DATA"]
fn effort_orders_puzzles_as_people_do() {
    const FOLDS: usize = 10;
    let rows = table("human_times.tsv", ["mean_seconds"]);
    let logs = |value: fn(&(Puzzle, [String; 1])) -> f64| -> Vec<f64> {
        rows.iter().map(|row| value(row).ln()).collect()
    };
    let times = logs(|(_, [seconds])| seconds.parse().unwrap());
    let efforts = logs(|(puzzle, _)| puzzle.effort().into());
    let ratings = logs(|(puzzle, _)| puzzle.rating().tenths().into());

    // Effort has one fitted constant, the exponent of the rating. Here each fold gets a correction
    // to it, fitted by least squares on the other folds.
    let mut predictions = vec![0.0; rows.len()];
    for fold in 0..FOLDS {
        let [t, e, r] = [&times, &efforts, &ratings].map(|values| {
            let others = values.iter().enumerate().filter(|(nth, _)| nth % FOLDS != fold);
            others.map(|(_, &value)| value).collect::<Vec<_>>()
        });
        let (ee, er, rr) = (covariance(&e, &e), covariance(&e, &r), covariance(&r, &r));
        let (et, rt) = (covariance(&e, &t), covariance(&r, &t));
        let [a, b] = [et * rr - rt * er, rt * ee - et * er].map(|part| part / (ee * rr - er * er));
        for nth in (fold..rows.len()).step_by(FOLDS) {
            predictions[nth] =
                mean(&t) + a * (efforts[nth] - mean(&e)) + b * (ratings[nth] - mean(&r));
        }
    }
    let [rating, effort, validated] =
        [ratings, efforts, predictions].map(|it| spearman(&it, &times));
    println!("Spearman: rating {rating:.3}, effort {effort:.3}, cross-validated {validated:.3}");
    assert!(effort >= 0.68 && validated >= 0.68);
}

fn mean(values: &[f64]) -> f64 {
    values.iter().sum::<f64>() / values.len() as f64
}

fn covariance(a: &[f64], b: &[f64]) -> f64 {
    mean(&a.iter().zip(b).map(|(a, b)| a * b).collect::<Vec<_>>()) - mean(a) * mean(b)
}

fn spearman(a: &[f64], b: &[f64]) -> f64 {
    // Ties share the mean of their ranks.
    let [a, b] = [a, b].map(|values| {
        let rank =
            |value: &f64| values.iter().map(|other| value.total_cmp(other) as i32).sum::<i32>();
        values.iter().map(|value| f64::from(rank(value))).collect::<Vec<_>>()
    });
    covariance(&a, &b) / (covariance(&a, &a) * covariance(&b, &b)).sqrt()
}
