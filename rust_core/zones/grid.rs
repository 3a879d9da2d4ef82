//! The whole-number offsets that fill a shape.
//!
//! They are kept as rows along z, so that counting them or picking a few never visits them all.

use std::ops::Range;

pub type Offset = [i64; 3];

struct Row {
    first: Offset,
    points_before: usize,
}

#[derive(Default)]
pub struct Grid {
    rows: Vec<Row>,
    points: usize,
}

impl Grid {
    pub fn points(&self) -> usize {
        self.points
    }

    pub fn rows(&self) -> usize {
        self.rows.len()
    }

    pub fn get(&self, index: usize) -> Option<Offset> {
        (index < self.points).then(|| {
            let row = &self.rows[self.rows.partition_point(|it| it.points_before <= index) - 1];
            let [x, y, z] = row.first;
            [x, y, z + (index - row.points_before) as i64]
        })
    }

    pub(super) fn add(&mut self, x: i64, y: i64, zs: Range<i64>) {
        if !zs.is_empty() {
            self.rows.push(Row { first: [x, y, zs.start], points_before: self.points });
            self.points += (zs.end - zs.start) as usize;
        }
    }

    /// Leaves out the values from `-hollow` to `hollow`. A negative hollow takes none.
    pub(super) fn add_around(&mut self, x: i64, y: i64, zs: Range<i64>, hollow: i64) {
        if hollow < 0 {
            self.add(x, y, zs);
        } else {
            self.add(x, y, zs.start..zs.end.min(-hollow));
            self.add(x, y, zs.start.max(hollow + 1)..zs.end);
        }
    }

    /// Adds those of `zs` whose square is below `outer` but not below `inner`.
    pub(super) fn add_ring(&mut self, x: i64, y: i64, zs: Range<i64>, outer: f64, inner: f64) {
        let reach = largest_with_square_below(outer);
        let zs = zs.start.max(-reach)..zs.end.min(reach + 1);
        self.add_around(x, y, zs, largest_with_square_below(inner));
    }

    pub(super) fn add_where(&mut self, x: i64, y: i64, zs: Range<i64>, test: impl Fn(i64) -> bool) {
        let mut start = zs.start;
        for outside in zs.clone().filter(|&z| !test(z)) {
            self.add(x, y, start..outside);
            start = outside + 1;
        }
        self.add(x, y, start..zs.end);
    }
}

fn largest_with_square_below(bound: f64) -> i64 {
    if bound > 0.0 { (bound.ceil() as i64 - 1).isqrt() } else { -1 }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn zs(grid: &Grid) -> Vec<i64> {
        (0..).map_while(|index| grid.get(index)).map(|[_, _, z]| z).collect()
    }

    #[test]
    fn a_ring_takes_its_inner_edge_and_not_its_outer() {
        let mut grid = Grid::default();
        grid.add_ring(0, 0, -9..9, 16.0, 4.0);
        assert_eq!((zs(&grid), grid.rows()), (vec![-3, -2, 2, 3], 2));
    }

    #[test]
    fn neighbours_that_pass_a_test_share_a_row() {
        let mut grid = Grid::default();
        grid.add_where(0, 0, 0..6, |z| z % 3 != 0);
        assert_eq!((zs(&grid), grid.rows()), (vec![1, 2, 4, 5], 2));
    }
}
