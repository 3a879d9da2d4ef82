//! The blocks that a world starts with. Any number of runs share them, and none changes them.

use super::anvil::SavedWorld;
use super::rooms::Rooms;
use super::section::{Key, Section};

pub enum Ground {
    Rooms(Rooms),
    Saved(SavedWorld),
}

impl Ground {
    /// None where the blocks are not known.
    pub fn section(&self, key: Key) -> Option<Section> {
        match self {
            Self::Rooms(rooms) => Some(rooms.section(key)),
            Self::Saved(world) => world.section(key),
        }
    }
}
