//! Points, cells and boxes. Each is indexed by axis.

use std::array::from_fn;

pub const X: usize = 0;
pub const Y: usize = 1;
pub const Z: usize = 2;

/// A box that reaches no further than this into another only touches it.
pub const TOUCH: f64 = 1e-7;

pub type Point = [f64; 3];
/// A block's place: its lowest corner.
pub type Cell = [i32; 3];

/// `f64::floor` is a library call on the oldest x86-64 processors, for which wheels are built.
pub fn floor(value: f64) -> i32 {
    let whole = value as i32;
    whole.saturating_sub(i32::from(f64::from(whole) > value))
}

pub fn cell_of(point: Point) -> Cell {
    point.map(floor)
}

pub fn corner_of(cell: Cell) -> Point {
    cell.map(f64::from)
}

pub fn plus(a: Point, b: Point) -> Point {
    from_fn(|i| a[i] + b[i])
}

pub fn minus(a: Point, b: Point) -> Point {
    from_fn(|i| a[i] - b[i])
}

pub fn scaled(way: Point, factor: f64) -> Point {
    way.map(|it| it * factor)
}

pub fn raised(point: Point, by: f64) -> Point {
    [point[X], point[Y] + by, point[Z]]
}

pub fn level(way: Point) -> Point {
    [way[X], 0.0, way[Z]]
}

pub fn length(way: Point) -> f64 {
    (way[X] * way[X] + way[Y] * way[Y] + way[Z] * way[Z]).sqrt()
}

pub fn distance(a: Point, b: Point) -> f64 {
    length(minus(a, b))
}

pub fn level_distance(a: Point, b: Point) -> f64 {
    length(level(minus(a, b)))
}

/// The same direction at this length. No direction stays none.
pub fn resized(way: Point, wanted: f64) -> Point {
    let now = length(way);
    if now > 0.0 { way.map(|it| it / now * wanted) } else { way }
}

pub fn capped(way: Point, longest: f64) -> Point {
    if length(way) > longest { resized(way, longest) } else { way }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Aabb {
    pub low: Point,
    pub high: Point,
}

impl Aabb {
    pub const CUBE: Self = Self { low: [0.0; 3], high: [1.0; 3] };

    pub fn standing([x, y, z]: Point, width: f64, height: f64) -> Self {
        let half = width / 2.0;
        Self { low: [x - half, y, z - half], high: [x + half, y + height, z + half] }
    }

    pub fn shifted(&self, by: Point) -> Self {
        Self { low: plus(self.low, by), high: plus(self.high, by) }
    }

    pub fn grown(&self, by: Point) -> Self {
        Self { low: minus(self.low, by), high: plus(self.high, by) }
    }

    /// The smallest box that holds this one both before and after a move.
    pub fn swept(&self, way: Point) -> Self {
        Self {
            low: from_fn(|i| self.low[i] + way[i].min(0.0)),
            high: from_fn(|i| self.high[i] + way[i].max(0.0)),
        }
    }

    pub fn overlaps_along(&self, other: &Self, axis: usize) -> bool {
        self.low[axis] + TOUCH < other.high[axis] && other.low[axis] < self.high[axis] - TOUCH
    }

    pub fn overlaps_from_above(&self, other: &Self) -> bool {
        self.overlaps_along(other, X) && self.overlaps_along(other, Z)
    }

    pub fn overlaps(&self, other: &Self) -> bool {
        self.overlaps_along(other, Y) && self.overlaps_from_above(other)
    }

    /// How far along `path`, from 0 to 1, a point from `start` enters it. Grazing is not entering.
    pub fn entry(&self, start: Point, path: Point) -> Option<f64> {
        let (mut enters, mut leaves) = (0.0_f64, f64::INFINITY);
        for axis in [X, Y, Z] {
            let (low, high) = (self.low[axis] - start[axis], self.high[axis] - start[axis]);
            if path[axis] != 0.0 {
                let (first, second) = (low / path[axis], high / path[axis]);
                (enters, leaves) = (enters.max(first.min(second)), leaves.min(first.max(second)));
            } else if low > 0.0 || high <= 0.0 {
                return None;
            }
        }
        (enters <= 1.0 && enters < leaves).then_some(enters)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_cell_is_the_block_that_a_point_is_in() {
        assert_eq!(cell_of([-0.5, -2.0, 1.9]), [-1, -2, 1]);
    }

    #[test]
    fn a_ray_enters_at_the_near_face() {
        assert_eq!(Aabb::CUBE.entry([-1.0, 0.5, 0.5], [4.0, 0.0, 0.0]), Some(0.25));
    }

    #[test]
    fn a_ray_that_leaves_or_skims_the_top_does_not_enter() {
        assert_eq!(Aabb::CUBE.entry([0.5, 1.0, 0.5], [0.0, 1.0, 0.0]), None);
        assert_eq!(Aabb::CUBE.entry([-1.0, 1.0, 0.5], [4.0, 0.0, 0.0]), None);
    }
}
