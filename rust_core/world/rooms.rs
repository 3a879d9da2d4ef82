//! A world that is built from boxes of blocks, in empty space.

use std::array::from_fn;
use std::sync::Mutex;

use rustc_hash::FxHashMap;

use super::blocks::{AIR, State};
use super::geometry::{Cell, X, Y, Z};
use super::joints::{is_loose, joined};
use super::section::{Key, Section, key_of};

/// Both corners are included.
pub struct Fill {
    pub state: State,
    pub low: Cell,
    pub high: Cell,
}

impl Fill {
    pub fn new(state: State, a: Cell, b: Cell) -> Self {
        Self { state, low: from_fn(|i| a[i].min(b[i])), high: from_fn(|i| a[i].max(b[i])) }
    }
}

pub struct Rooms {
    /// A later one goes over an earlier one.
    fills: Vec<Fill>,
    built: Mutex<FxHashMap<Key, Section>>,
}

impl Rooms {
    pub fn new(fills: Vec<Fill>) -> Self {
        Self { fills, built: Mutex::default() }
    }

    pub fn section(&self, key: Key) -> Section {
        let mut built = self.built.lock().expect("building does not panic");
        if let Some(section) = built.get(&key) {
            return section.clone();
        }
        let section = self.build(key);
        // Empty space has no end, so it is not kept.
        if section != Section::Uniform(AIR) {
            built.insert(key, section.clone());
        }
        section
    }

    /// The fills that, put over the others, join each fence, pane and wall to its neighbours.
    pub fn joints(&self) -> Vec<Fill> {
        let state_at = |cell| self.section(key_of(cell)).get(cell);
        let mut joints = Vec::<Fill>::new();
        for Fill { state, low, high } in self.fills.iter().filter(|it| is_loose(it.state)) {
            // Along the longest side last, so that like cells make one fill.
            let mut axes = [X, Y, Z];
            axes.sort_by_key(|i| high[*i] - low[*i]);
            let span = |place: usize| low[axes[place]]..=high[axes[place]];
            for (a, b) in span(0).flat_map(|a| span(1).map(move |b| (a, b))) {
                let mut runs_on = false;
                for c in span(2) {
                    let mut cell = [0; 3];
                    (cell[axes[0]], cell[axes[1]], cell[axes[2]]) = (a, b, c);
                    let own = Some(joined(*state, cell, state_at))
                        .filter(|it| it != state && state_at(cell) == *state);
                    match (own, joints.last_mut()) {
                        (Some(own), Some(last)) if runs_on && last.state == own => last.high = cell,
                        _ => joints.extend(own.map(|it| Fill::new(it, cell, cell))),
                    }
                    runs_on = own.is_some();
                }
            }
        }
        joints
    }

    fn build(&self, key: Key) -> Section {
        let mut section = Section::Uniform(AIR);
        for fill in &self.fills {
            let span = |i: usize| fill.low[i].max(key[i] << 4)..=fill.high[i].min(key[i] << 4 | 15);
            match [X, Y, Z].map(|i| span(i).count()) {
                [16, 16, 16] => section = Section::Uniform(fill.state),
                counts if counts.contains(&0) => {}
                _ => {
                    for (y, z) in span(Y).flat_map(|y| span(Z).map(move |z| (y, z))) {
                        span(X).for_each(|x| section.set([x, y, z], fill.state));
                    }
                }
            }
        }
        section
    }
}
