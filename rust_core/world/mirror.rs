//! A copy of a live server's blocks. It holds only the sections that have been asked about.

use std::collections::BTreeMap;
use std::mem::take;

use rustc_hash::{FxHashMap, FxHashSet};

use super::blocks::{AIR, State};
use super::geometry::{Cell, Y};
use super::section::{BOTTOM_Y, Key, Section, TOP_Y, key_of};

const MOST_AWAITED: usize = 1024;
const MOST_KEPT: usize = 20_000;

#[derive(Default)]
struct Request {
    /// Made since the request, and so perhaps too late for its answer.
    writes: FxHashMap<Cell, State>,
    is_overdue: bool,
}

#[derive(Default)]
pub struct Mirror {
    used: FxHashMap<Key, Section>,
    idle: FxHashMap<Key, Section>,
    awaited: BTreeMap<Key, Request>,
    /// Awaited, but the server has yet to be asked.
    missed: Vec<Key>,
    /// Since the last sweep.
    written: FxHashSet<Cell>,
}

impl Mirror {
    /// Returns the section and keeps it in memory, or requests it.
    pub fn section(&mut self, key: Key) -> Option<Section> {
        if !(BOTTOM_Y >> 4..TOP_Y >> 4).contains(&key[Y]) {
            return Some(Section::Uniform(AIR));
        }
        if let Some(section) = self.idle.remove(&key) {
            self.used.insert(key, section);
        }
        let has_room =
            self.awaited.len() < MOST_AWAITED && self.used.len() + self.idle.len() < MOST_KEPT;
        if has_room && !self.used.contains_key(&key) && !self.awaited.contains_key(&key) {
            self.request(key);
        }
        self.used.get(&key).cloned()
    }

    fn request(&mut self, key: Key) {
        self.awaited.insert(key, Request::default());
        if !self.missed.contains(&key) {
            self.missed.push(key);
        }
    }

    pub fn put(&mut self, cell: Cell, state: State) {
        let key = key_of(cell);
        self.section(key);
        if let Some(section) = self.used.get_mut(&key) {
            section.set(cell, state);
            self.written.insert(cell);
        }
        if let Some(request) = self.awaited.get_mut(&key) {
            request.writes.insert(cell, state);
        }
    }

    pub fn has_written(&self, cell: Cell) -> bool {
        self.written.contains(&cell)
    }

    /// A section that nobody asked for is ignored.
    pub fn load(&mut self, key: Key, mut section: Section) {
        if let Some(request) = self.awaited.remove(&key) {
            request.writes.into_iter().for_each(|(cell, state)| section.set(cell, state));
            self.idle.remove(&key);
            self.used.insert(key, section);
        }
    }

    /// Asks for the section again. Until it arrives, the old copy is used.
    pub fn refetch(&mut self, key: Key) {
        if self.used.contains_key(&key)
            || self.idle.contains_key(&key)
            || self.awaited.contains_key(&key)
        {
            self.request(key);
        }
    }

    /// Forgets what has not been asked about since the last sweep, and what has not come.
    pub fn sweep(&mut self) {
        self.idle = take(&mut self.used);
        self.awaited.retain(|_, it| !std::mem::replace(&mut it.is_overdue, true));
        self.written.clear();
    }

    pub fn ask_again(&mut self) {
        self.missed = self.awaited.keys().copied().collect();
    }

    pub fn take_missed(&mut self) -> Vec<Key> {
        take(&mut self.missed)
    }
}
