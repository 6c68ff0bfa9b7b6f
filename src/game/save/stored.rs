use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::game::play::Game;
use crate::game::playable::Playable;
use crate::stored::Parser;

/// The save that `Display` writes, as one string.
impl<P: Playable> Serialize for Game<P> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl<'de, P: Playable> Deserialize<'de> for Game<P> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        // Asked for a borrowed string, some readers refuse one that outgrows their buffer.
        deserializer.deserialize_string(Parser("a saved game as a string", str::parse))
    }
}
