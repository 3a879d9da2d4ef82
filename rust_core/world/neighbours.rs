//! Which bodies are near a place. Each is known by its serial number.

use rustc_hash::FxHashMap;

use super::geometry::{Aabb, Point, X, Z, distance, floor};

const COLUMN_BLOCKS: f64 = 16.0;

type Column = [i32; 2];

fn column_of(point: Point) -> Column {
    [floor(point[X] / COLUMN_BLOCKS), floor(point[Z] / COLUMN_BLOCKS)]
}

struct Entry {
    serial: u64,
    feet: Point,
    bounds: Aabb,
}

/// What a search found, and how many bodies it had to look at.
pub type Found<T> = (Vec<T>, usize);

#[derive(Default)]
pub struct Neighbours {
    columns: FxHashMap<Column, Vec<Entry>>,
    places: FxHashMap<u64, (Column, usize)>,
    widest: f64,
}

impl Neighbours {
    /// Adds a body, or follows its move or its change of size.
    pub fn place(&mut self, serial: u64, feet: Point, width: f64, height: f64) {
        self.remove(serial);
        self.widest = self.widest.max(width);
        let entries = self.columns.entry(column_of(feet)).or_default();
        self.places.insert(serial, (column_of(feet), entries.len()));
        entries.push(Entry { serial, feet, bounds: Aabb::standing(feet, width, height) });
    }

    pub fn remove(&mut self, serial: u64) {
        let Some((column, index)) = self.places.remove(&serial) else { return };
        let entries = self.columns.get_mut(&column).expect("a placed body has a column");
        entries.swap_remove(index);
        if let Some(moved) = entries.get(index) {
            self.places.insert(moved.serial, (column, index));
        } else if entries.is_empty() {
            self.columns.remove(&column);
        }
    }

    /// In the order of their serials.
    fn find<T>(&self, space: &Aabb, pick: impl Fn(&Entry) -> Option<T>) -> Found<(u64, T)> {
        let reach = space.grown([self.widest / 2.0; 3]);
        let ([west, north], [east, south]) = (column_of(reach.low), column_of(reach.high));
        let (mut found, mut searched) = (Vec::new(), 0);
        let mut search = |entries: &Vec<Entry>| {
            searched += entries.len();
            found.extend(entries.iter().filter_map(|it| Some((it.serial, pick(it)?))));
        };
        let span = |low, high| f64::from(high) - f64::from(low) + 1.0;
        if span(west, east) * span(north, south) < self.columns.len() as f64 {
            let keys = (west..=east).flat_map(|x| (north..=south).map(move |z| [x, z]));
            keys.filter_map(|key| self.columns.get(&key)).for_each(&mut search);
        } else {
            let is_near =
                |[x, z]: &Column| (west..=east).contains(x) && (north..=south).contains(z);
            self.columns.iter().filter(|(key, _)| is_near(key)).for_each(|(_, it)| search(it));
        }
        found.sort_unstable_by_key(|it| it.0);
        (found, searched)
    }

    fn serials(&self, space: &Aabb, test: impl Fn(&Entry) -> bool) -> Found<u64> {
        let (found, searched) = self.find(space, |it| test(it).then_some(()));
        (found.into_iter().map(|it| it.0).collect(), searched)
    }

    /// Those whose feet are within the radius.
    pub fn near(&self, centre: Point, radius: f64) -> Found<u64> {
        let space = Aabb { low: centre, high: centre }.grown([radius; 3]);
        self.serials(&space, |it| distance(it.feet, centre) <= radius)
    }

    /// Touching is not overlapping.
    pub fn overlapping(&self, space: &Aabb) -> Found<u64> {
        self.serials(space, |Entry { bounds, .. }| {
            (0..3).all(|i| bounds.low[i] < space.high[i] && space.low[i] < bounds.high[i])
        })
    }

    /// Those that a shot passes within `margin` of, nearest first, each with how far along that is.
    pub fn crossed(&self, start: Point, path: Point, margin: f64) -> Found<(u64, f64)> {
        let space = Aabb { low: start, high: start }.swept(path).grown([margin; 3]);
        let (mut found, searched) =
            self.find(&space, |it| it.bounds.grown([margin; 3]).entry(start, path));
        found.sort_by(|a, b| a.1.total_cmp(&b.1));
        (found, searched)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Serial n stands at x = 10 n.
    fn row() -> Neighbours {
        let mut all = Neighbours::default();
        (0..50).rev().for_each(|n| all.place(n, [10.0 * n as f64, 0.0, 0.0], 1.0, 2.0));
        all
    }

    #[test]
    fn a_search_looks_only_at_the_columns_that_it_touches() {
        assert_eq!(row().near([105.0, 0.0, 8.0], 10.0), (vec![10, 11], 5));
    }

    #[test]
    fn a_body_is_found_where_it_was_last_placed() {
        let mut all = row();
        all.place(1, [300.0, 0.0, 0.0], 1.0, 2.0);
        all.remove(30);
        assert_eq!(all.near([300.0, 0.0, 0.0], 1.0).0, [1]);
        assert_eq!(all.near([0.0; 3], 15.0).0, [0]);
    }

    #[test]
    fn a_shot_meets_bodies_in_the_order_of_its_flight() {
        let (met, _) = row().crossed([25.0, 1.0, 0.0], [-16.0, 0.0, 0.0], 0.5);
        assert_eq!(met, [(2, 0.25), (1, 0.875)]);
    }
}
