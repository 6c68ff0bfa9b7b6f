//! Writes a cue's candidates as steps do: each as a map of `cell` and `digit`.

use serde::{Serialize, Serializer};

#[derive(Serialize)]
struct Candidate<'a, Cell, Digit> {
    cell: &'a Cell,
    digit: &'a Digit,
}

pub fn list<S: Serializer>(
    candidates: &[(impl Serialize, impl Serialize)],
    serializer: S,
) -> Result<S::Ok, S::Error> {
    serializer.collect_seq(candidates.iter().map(|(cell, digit)| Candidate { cell, digit }))
}

pub fn option<S: Serializer>(
    candidate: &Option<(impl Serialize, impl Serialize)>,
    serializer: S,
) -> Result<S::Ok, S::Error> {
    candidate.as_ref().map(|(cell, digit)| Candidate { cell, digit }).serialize(serializer)
}
