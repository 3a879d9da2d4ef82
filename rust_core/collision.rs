//! How far a box gets among solid blocks.

/// A box that reaches no further than this into a block only touches it.
const TOUCH: f64 = 1e-7;
const X: usize = 0;
const Y: usize = 1;
const Z: usize = 2;

/// Along x, y and z. A block goes by its lowest corner.
pub type Point = [f64; 3];

pub struct Body {
    pub low: Point,
    pub high: Point,
}

impl Body {
    /// Moves along y, then x, then z, and returns how far it got. If it `steps`, it then comes
    /// down again as far as it can, but no further than it went up.
    pub fn sweep(&mut self, solids: &[Point], way: Point, steps: bool) -> Point {
        let up = self.advance(solids, Y, way[Y]);
        let east = self.advance(solids, X, way[X]);
        let south = self.advance(solids, Z, way[Z]);
        [east, if steps { up + self.advance(solids, Y, -up) } else { up }, south]
    }

    fn advance(&mut self, solids: &[Point], axis: usize, mut distance: f64) -> f64 {
        let (low, high) = (self.low, self.high);
        let overlaps =
            |cell: &Point, i: usize| low[i] + TOUCH < cell[i] + 1.0 && cell[i] < high[i] - TOUCH;
        for cell in solids {
            if !(overlaps(cell, (axis + 1) % 3) && overlaps(cell, (axis + 2) % 3)) {
                continue;
            }
            if distance > 0.0 && high[axis] <= cell[axis] + TOUCH {
                distance = distance.min(cell[axis] - high[axis]);
            } else if distance < 0.0 && low[axis] >= cell[axis] + 1.0 - TOUCH {
                distance = distance.max(cell[axis] + 1.0 - low[axis]);
            }
        }
        self.low[axis] += distance;
        self.high[axis] += distance;
        distance
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const FLOOR: Point = [0.0, -1.0, 0.0];
    const WALL: Point = [1.0, 0.0, 0.0];

    fn sweep(solids: &[Point], way: Point, steps: bool) -> Point {
        Body { low: [0.25, 0.0, 0.25], high: [0.75, 2.0, 0.75] }.sweep(solids, way, steps)
    }

    #[test]
    fn a_body_slides_along_the_floor_and_a_wall() {
        assert_eq!(sweep(&[FLOOR, WALL], [0.5, -0.5, 0.125], false), [0.25, 0.0, 0.125]);
    }

    #[test]
    fn a_step_ends_on_top_of_the_block() {
        assert_eq!(sweep(&[FLOOR, WALL], [0.5, 1.5, 0.0], true), [0.5, 1.0, 0.0]);
    }

    #[test]
    fn a_low_ceiling_prevents_a_step() {
        let ceiling = [0.0, 2.0, 0.0];
        assert_eq!(sweep(&[FLOOR, WALL, ceiling], [0.5, 1.0, 0.0], true), [0.25, 0.0, 0.0]);
    }
}
