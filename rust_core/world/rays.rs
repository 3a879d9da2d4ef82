//! Where a straight line first meets a block.

use super::blocks::AIR;
use super::geometry::{Point, X, Y, Z, cell_of, corner_of, minus};
use super::terrain::Terrain;

/// Blocks that are further along than this many cells are not looked at.
const MOST_CELLS: usize = 4096;

/// How far along `path`, from 0 to 1. It meets collision boxes, so it passes over a slab.
pub fn first_solid(terrain: &mut Terrain, start: Point, path: Point) -> Option<f64> {
    if start[Y] < terrain.floor_y() {
        return Some(0.0);
    }
    let floor =
        (start[Y] + path[Y] < terrain.floor_y()).then(|| (terrain.floor_y() - start[Y]) / path[Y]);
    if !terrain.has_blocks() {
        return floor;
    }
    let mut cell = cell_of(start);
    for _ in 0..MOST_CELLS {
        let (state, from) = (terrain.state(cell), minus(start, corner_of(cell)));
        if state != AIR {
            let entries = state.boxes().iter().filter_map(|it| it.entry(from, path));
            if let Some(entry) = entries.reduce(f64::min) {
                return Some(floor.map_or(entry, |it| it.min(entry)));
            }
        }
        let leaves = [X, Y, Z].map(|i| match path[i] {
            0.0 => f64::INFINITY,
            way => (f64::from(way > 0.0) - from[i]) / way,
        });
        let axis =
            [Y, Z].into_iter().fold(X, |best, i| if leaves[i] < leaves[best] { i } else { best });
        if leaves[axis] > 1.0 {
            break;
        }
        cell[axis] = cell[axis].saturating_add(if path[axis] > 0.0 { 1 } else { -1 });
    }
    floor
}

pub fn sees(terrain: &mut Terrain, from: Point, to: Point) -> bool {
    first_solid(terrain, from, minus(to, from)).is_none()
}

#[cfg(test)]
mod tests {
    use super::super::terrain::tests::built;
    use super::*;

    #[test]
    fn a_ray_passes_over_a_slab_and_stops_at_a_wall() {
        let mut terrain =
            built(&[("stone_slab", [2, 0, 0], [2, 0, 0]), ("stone", [6, 0, 0], [6, 0, 0])]);
        let mut hit = |y| first_solid(&mut terrain, [0.0, y, 0.5], [8.0, 0.0, 0.0]);
        assert_eq!([hit(0.25), hit(0.75), hit(1.25)], [Some(0.25), Some(0.75), None]);
    }

    #[test]
    fn a_ray_finds_blocks_in_every_direction() {
        let mut terrain =
            built(&[("stone", [-9, -9, -9], [8, 8, 8]), ("air", [-4, -4, -4], [3, 3, 3])]);
        for path in [[-8.0, 1.0, 2.0], [3.0, -8.0, 0.0], [-5.0, 7.0, 8.0], [8.0, 8.0, 8.0]] {
            assert_eq!(first_solid(&mut terrain, [0.0; 3], path), Some(0.5));
        }
    }
}
