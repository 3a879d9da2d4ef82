//! A cube of 16 blocks each way: the unit in which blocks are stored and sent.

use std::sync::Arc;

use super::blocks::State;
use super::geometry::Cell;

pub const CELLS: usize = 16 * 16 * 16;
pub const BOTTOM_Y: i32 = -64;
pub const TOP_Y: i32 = 320;

/// A section's place, in sections.
pub type Key = [i32; 3];

pub fn key_of(cell: Cell) -> Key {
    cell.map(|it| it >> 4)
}

/// Cells run along x, then z, then y.
fn index_of([x, y, z]: Cell) -> usize {
    ((y & 15) << 8 | (z & 15) << 4 | x & 15) as usize
}

/// Cheap to clone.
#[derive(Clone, Debug, PartialEq)]
pub enum Section {
    Uniform(State),
    Mixed(Arc<[State; CELLS]>),
}

impl Section {
    /// None unless there is one state for each cell.
    pub fn of(states: Vec<State>) -> Option<Self> {
        let states: [State; CELLS] = states.try_into().ok()?;
        let is_uniform = states.iter().all(|it| *it == states[0]);
        Some(if is_uniform { Self::Uniform(states[0]) } else { Self::Mixed(Arc::new(states)) })
    }

    pub fn get(&self, cell: Cell) -> State {
        match self {
            Self::Uniform(state) => *state,
            Self::Mixed(states) => states[index_of(cell)],
        }
    }

    pub fn set(&mut self, cell: Cell, state: State) {
        match self {
            Self::Uniform(old) if *old == state => {}
            Self::Uniform(old) => {
                *self = Self::Mixed(Arc::new([*old; CELLS]));
                self.set(cell, state);
            }
            Self::Mixed(states) => Arc::make_mut(states)[index_of(cell)] = state,
        }
    }
}
