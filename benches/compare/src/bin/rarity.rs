//! Prints how many attempts, and how long, an order takes on average.

use std::time::Instant;

use sudokit::{Generator, Order, Rating, Technique};

const ENOUGH_PUZZLES: u32 = 200;
const MOST_ATTEMPTS: u32 = 200_000;

fn main() {
    println!("| Order | Attempts a puzzle | Time a puzzle | Puzzles counted |\n|---|---|---|---|");
    for &technique in Technique::ALL.iter().filter(|technique| technique.level().is_some()) {
        print_row(&format!("needs {technique}"), Order::new().needs(technique));
    }
    for clues in [23, 22, 21, 20] {
        print_row(&format!("{clues} clues"), Order::new().clues(clues..=clues));
    }
    for tenths in [45, 80, 90] {
        let (low, high) = (Rating::from_tenths(tenths), Rating::from_tenths(tenths + 4));
        print_row(&format!("rating {low} to {high}"), Order::new().rating(low..=high));
    }
}

fn print_row(name: &str, order: Order) {
    let (mut generator, order) = (Generator::new(0), order.attempts(1));
    let (start, mut attempts, mut found) = (Instant::now(), 0, 0);
    while found < ENOUGH_PUZZLES && attempts < MOST_ATTEMPTS {
        attempts += 1;
        found += u32::from(generator.search(&order).is_ok());
    }
    match start.elapsed().checked_div(found) {
        Some(time) => println!(
            "| {name} | {:.1} | {time:.1?} | {found} |",
            f64::from(attempts) / f64::from(found)
        ),
        None => println!("| {name} | over {attempts} | | 0 |"),
    }
}
