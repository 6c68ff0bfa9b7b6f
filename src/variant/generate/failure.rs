//! Why an attempt at a puzzle ends without one.

use crate::stop::Stopped;

pub enum Failure {
    /// The random choices led nowhere. Another attempt may do better.
    BadLuck,
    Stopped,
}

impl From<Stopped> for Failure {
    fn from(Stopped: Stopped) -> Self {
        Self::Stopped
    }
}

/// Gives the attempt up unless the `condition` holds.
pub fn require(condition: bool) -> Result<(), Failure> {
    if condition { Ok(()) } else { Err(Failure::BadLuck) }
}
