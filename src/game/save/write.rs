use alloc::string::String;
use core::fmt::{self, Write};

use super::format::{TITLE, VERSION, checksum, name};
use crate::game::play::Game;
use crate::game::playable::Playable;
use crate::vocabulary::bits;

/// Writes a save: a few lines of ASCII with the puzzle and all moves, undone ones too.
impl<P: Playable> fmt::Display for Game<P> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut text = String::new();
        let (form, values) = self.puzzle().to_values()?;
        writeln!(text, "{TITLE} {VERSION} {}", form.name())?;
        for (key, value) in form.keys().iter().zip(values) {
            writeln!(text, "{key} {value}")?;
        }
        for (nth, changes) in self.history.moves().enumerate() {
            text += if nth < self.history.played() { "move" } else { "undone" };
            for (nth, change) in changes.iter().enumerate() {
                let (cell, layer) = (self.grid.cells[change.slot.0], name(change.slot.1));
                write!(text, "{} {cell} {layer}", if nth == 0 { "" } else { "," })?;
                bits(change.after).try_for_each(|bit| write!(text, " {}", bit + 1))?;
            }
            text.push('\n');
        }
        write!(f, "{text}end {:08x}", checksum(text.lines()))
    }
}
