//! Points, indexed by axis.

use std::array::from_fn;

pub const X: usize = 0;
pub const Y: usize = 1;
pub const Z: usize = 2;

pub type Point = [f64; 3];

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
