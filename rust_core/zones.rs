//! The shapes of area powers. A border is what lies in a shape but not in its inner twin.
//!
//! Each shape has a test for a point, a test for a body and a set of sample points. The three do
//! not always agree, because they do not in EliteMobs, and content is tuned to that.

mod grid;

use std::array::from_fn;
use std::ops::{Range, RangeInclusive};

use crate::world::geometry::{Point, X, Y, Z, level, minus, plus, raised, scaled};
pub use grid::Grid;

const ROUNDING: f64 = 1e-9;
/// The square of a length below this could underflow.
const TINY: f64 = 1e-120;
/// A power of two, so that scaling by it changes no digit.
const MAGNIFIER: f64 = (1_u128 << 127) as f64;

#[derive(Clone, Copy)]
pub struct Body {
    pub feet: Point,
    pub width: f64,
    pub height: f64,
    pub eye_height: f64,
}

impl Body {
    fn corners(&self) -> (Point, Point) {
        let half = self.width / 2.0;
        (minus(self.feet, [half, 0.0, half]), plus(self.feet, [half, self.height, half]))
    }

    fn distance_to(&self, point: Point) -> f64 {
        let (low, high) = self.corners();
        hypot(from_fn(|i| (low[i] - point[i]).max(0.0).max(point[i] - high[i])))
    }
}

/// Points are offsets from the shape's origin. A body's place is in the world.
pub trait Shape: Send + Sync {
    fn contains(&self, point: Point, border: bool) -> bool;

    fn holds(&self, origin: Point, body: &Body, border: bool) -> bool;
}

/// A shape whose sample points are whole-number offsets.
pub trait Volume: Shape {
    /// The box in which its sample points are looked for.
    fn spans(&self) -> [Range<i64>; 3];

    fn add_row(&self, grid: &mut Grid, x: i64, y: i64, zs: Range<i64>, border: bool);

    /// In the order of x, then y, then z. It takes time in proportion to `spans`.
    fn grid(&self, border: bool) -> Grid {
        let ([xs, ys, zs], mut grid) = (self.spans(), Grid::default());
        for x in xs {
            for y in ys.clone() {
                self.add_row(&mut grid, x, y, zs.clone(), border);
            }
        }
        grid
    }
}

/// For a body only a dome's border is cut off below; the whole dome is a sphere.
pub struct Sphere {
    pub radius: f64,
    pub inner_radius: f64,
    pub dome: bool,
}

impl Shape for Sphere {
    fn contains(&self, point: Point, border: bool) -> bool {
        (!self.dome || point[Y] > -1.0)
            && in_ring(hypot(point), self.radius, self.inner_radius, border)
    }

    fn holds(&self, origin: Point, body: &Body, border: bool) -> bool {
        let waist = body.eye_height / 2.0;
        let distance = hypot(minus(raised(body.feet, waist), origin));
        let hollow = distance <= self.inner_radius + waist;
        let below = self.dome && body.feet[Y] - origin[Y] <= -1.0;
        distance <= self.radius + waist && !(border && (hollow || below))
    }
}

impl Volume for Sphere {
    fn spans(&self) -> [Range<i64>; 3] {
        let side = across(self.radius);
        let bottom = if self.dome { 0 } else { side.start };
        [side.clone(), bottom..self.radius.ceil() as i64, side]
    }

    fn add_row(&self, grid: &mut Grid, x: i64, y: i64, zs: Range<i64>, border: bool) {
        let (outer, inner) = squares_left(self.radius, self.inner_radius, x * x + y * y, border);
        grid.add_ring(x, y, zs, outer, inner);
    }
}

/// It stands on its origin. It holds a body only whole, and in a square.
pub struct Cylinder {
    pub radius: f64,
    pub inner_radius: f64,
    pub height: f64,
}

impl Shape for Cylinder {
    fn contains(&self, point: Point, border: bool) -> bool {
        (0.0..self.height).contains(&point[Y])
            && in_ring(hypot(level(point)), self.radius, self.inner_radius, border)
    }

    fn holds(&self, origin: Point, body: &Body, border: bool) -> bool {
        let [x, _, z] = minus(body.feet, origin).map(f64::abs);
        let (width, half) = (body.width, body.width / 2.0);
        let meets = |radius: f64| {
            x.max(z) <= radius + half
                && (x.min(z) <= half || hypot([x - width, 0.0, z - width]) / 2.0 <= radius)
        };
        origin[Y] <= body.feet[Y]
            && body.feet[Y] + body.height <= origin[Y] + self.height
            && meets(self.radius)
            && !(border && meets(self.inner_radius))
    }
}

impl Volume for Cylinder {
    fn spans(&self) -> [Range<i64>; 3] {
        [across(self.radius), 0..self.height.ceil() as i64, across(self.radius)]
    }

    fn add_row(&self, grid: &mut Grid, x: i64, y: i64, zs: Range<i64>, border: bool) {
        let (outer, inner) = squares_left(self.radius, self.inner_radius, x * x, border);
        grid.add_ring(x, y, zs, outer, inner);
    }
}

fn in_ring(distance: f64, radius: f64, inner_radius: f64, border: bool) -> bool {
    distance < radius && !(border && distance < inner_radius)
}

/// The far side is one block short.
fn across(radius: f64) -> Range<i64> {
    -(radius as i64)..radius as i64
}

/// What the other axes leave to z of the square of each radius.
fn squares_left(radius: f64, inner_radius: f64, taken: i64, border: bool) -> (f64, f64) {
    let inner = if border { inner_radius } else { 0.0 };
    (radius * radius - taken as f64, inner * inner - taken as f64)
}

/// A size is the whole length for samples and bodies, but half of it for a point.
pub struct Cuboid {
    pub size: Point,
    pub inner_size: Point,
}

impl Shape for Cuboid {
    fn contains(&self, point: Point, border: bool) -> bool {
        let (size, inner, out) = (self.size, self.inner_size, point.map(f64::abs));
        if !border {
            return (0..3).all(|i| out[i] <= size[i]);
        }
        let in_wall = |i: usize| (inner[i] / 2.0..=size[i] / 2.0).contains(&out[i]);
        (in_wall(X) || in_wall(Z)) && !(size[Y] > 0.0 && (inner[Y]..=size[Y]).contains(&out[Y]))
    }

    fn holds(&self, origin: Point, body: &Body, border: bool) -> bool {
        let (block, (low, high)) = (origin.map(f64::floor), body.corners());
        let overlaps = |size: Point| {
            let half = scaled(size, 0.5);
            let beside = |i: usize| {
                high[i] <= (block[i] - half[i]).floor() || (block[i] + half[i]).floor() <= low[i]
            };
            low[Y] < block[Y] + half[Y] && block[Y] < high[Y] && !beside(X) && !beside(Z)
        };
        overlaps(self.size) && !(border && overlaps(self.inner_size))
    }
}

impl Volume for Cuboid {
    fn spans(&self) -> [Range<i64>; 3] {
        from_fn(|i| {
            let first = if i == Y { 0 } else { -((self.size[i] / 2.0) as i64) };
            first..first + self.size[i].ceil() as i64
        })
    }

    fn add_row(&self, grid: &mut Grid, x: i64, y: i64, zs: Range<i64>, border: bool) {
        if !border {
            grid.add(x, y, zs);
        } else if y as f64 <= self.inner_size[Y] {
            let half = self.inner_size.map(|it| (it / 2.0) as i64);
            grid.add_around(x, y, zs, if x.abs() >= half[X] { -1 } else { half[Z] - 1 });
        }
    }
}

/// `axis` runs from the apex to the middle of the base.
pub struct Cone {
    pub apex: Point,
    pub axis: Point,
    pub radius: f64,
    pub inner_radius: f64,
}

impl Cone {
    fn within(&self, point: Point, radius: f64) -> bool {
        let (way, squared) = (minus(point, self.apex), dot(self.axis, self.axis));
        let along = if squared > 0.0 { dot(way, self.axis) / squared } else { -1.0 };
        (0.0..=1.0).contains(&along)
            && hypot(minus(way, scaled(self.axis, along))) <= along * radius
    }
}

impl Shape for Cone {
    fn contains(&self, point: Point, border: bool) -> bool {
        self.within(point, self.radius) && !(border && self.within(point, self.inner_radius))
    }

    fn holds(&self, origin: Point, body: &Body, border: bool) -> bool {
        let points = [0.0, 0.5, 1.0].map(|up| raised(minus(body.feet, origin), body.height * up));
        let touches = |radius| points.iter().any(|&point| self.within(point, radius));
        touches(self.radius) && !(border && touches(self.inner_radius))
    }
}

impl Volume for Cone {
    fn spans(&self) -> [Range<i64>; 3] {
        let length = hypot(self.axis);
        from_fn(|i| {
            let share = if length > 0.0 { self.axis[i] / length } else { 0.0 };
            let rim = self.radius * (1.0 - share * share).max(0.0).sqrt();
            let (tip, base) = (self.apex[i], self.apex[i] + self.axis[i]);
            tip.min(base - rim).floor() as i64..tip.max(base + rim).ceil() as i64 + 1
        })
    }

    fn add_row(&self, grid: &mut Grid, x: i64, y: i64, zs: Range<i64>, border: bool) {
        grid.add_where(x, y, zs, |z| self.contains([x as f64, y as f64, z as f64], border));
    }
}

/// Its points are the origin and the end of each step, each with a radius. It has no border.
pub struct Ray {
    pub step: Point,
    pub steps: u32,
    pub point_radius: f64,
}

impl Ray {
    pub fn points(&self, border: bool) -> Vec<Point> {
        if border { Vec::new() } else { self.numbered(0..=self.steps).collect() }
    }

    fn numbered(&self, numbers: RangeInclusive<u32>) -> impl Iterator<Item = Point> {
        numbers.map(|number| scaled(self.step, f64::from(number)))
    }

    /// Tries at least the points within `reach`. Most bodies are far from the line, and try none.
    fn any_near(&self, point: Point, reach: f64, test: impl Fn(Point) -> bool) -> bool {
        let stride = hypot(self.step);
        if stride == 0.0 {
            return test([0.0; 3]);
        }
        let along = dot(point, self.step) / stride;
        if dot(point, point) - along * along > reach * reach + ROUNDING {
            return false;
        }
        let number = |distance: f64| (distance / stride).clamp(0.0, f64::from(self.steps));
        self.numbered(number(along - reach) as u32..=number(along + reach).ceil() as u32).any(test)
    }
}

impl Shape for Ray {
    fn contains(&self, point: Point, border: bool) -> bool {
        let radius = self.point_radius;
        !border && self.any_near(point, radius, |it| hypot(minus(it, point)) < radius)
    }

    fn holds(&self, origin: Point, body: &Body, border: bool) -> bool {
        let (radius, half) = (self.point_radius, body.height / 2.0);
        let (middle, reach) = (minus(raised(body.feet, half), origin), radius + half + body.width);
        !border && self.any_near(middle, reach, |it| body.distance_to(plus(origin, it)) <= radius)
    }
}

fn dot(a: Point, b: Point) -> f64 {
    a[X] * b[X] + a[Y] * b[Y] + a[Z] * b[Z]
}

/// The length, rounded only once. It equals Python's `math.hypot`, except at some exact ties.
///
/// The plain root of the squares is often a digit off, which moves a point on an edge across it.
fn hypot(way: Point) -> f64 {
    let rough = dot(way, way).sqrt();
    if rough < TINY {
        return if way == [0.0; 3] { 0.0 } else { hypot(scaled(way, MAGNIFIER)) / MAGNIFIER };
    }
    // One step of Newton's method, with the rounding error of each product and sum kept in `lost`.
    let mut excess = -rough * rough;
    let mut lost = (-rough).mul_add(rough, -excess);
    for part in way {
        let square = part * part;
        let sum = excess + square;
        let added = sum - excess;
        lost += part.mul_add(part, -square) + ((excess - (sum - added)) + (square - added));
        excess = sum;
    }
    rough + (excess + lost) / (2.0 * rough)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn listed(volume: &impl Volume, border: bool) -> Vec<[i64; 3]> {
        let grid = volume.grid(border);
        (0..).map_while(|index| grid.get(index)).collect()
    }

    #[test]
    fn samples_come_in_the_order_of_x_then_y_then_z() {
        let cuboid = Cuboid { size: [2.0; 3], inner_size: [0.0; 3] };
        let west = [[-1, 0, -1], [-1, 0, 0], [-1, 1, -1], [-1, 1, 0]];
        assert_eq!(listed(&cuboid, false), [west, west.map(|[_, y, z]| [0, y, z])].concat());
    }

    #[test]
    fn a_cones_border_is_its_rim_without_its_axis() {
        let cone = Cone { apex: [0.0; 3], axis: [2.0, 0.0, 0.0], radius: 1.0, inner_radius: 0.5 };
        assert_eq!(listed(&cone, true), [[2, -1, 0], [2, 0, -1], [2, 0, 1], [2, 1, 0]]);
    }

    #[test]
    fn a_dome_holds_a_body_below_it_but_its_border_does_not() {
        let dome = Sphere { radius: 4.0, inner_radius: 2.0, dome: true };
        let body = Body { feet: [0.0, -5.0, 0.0], width: 0.6, height: 1.8, eye_height: 1.62 };
        assert!(dome.holds([0.0; 3], &body, false) && !dome.holds([0.0; 3], &body, true));
    }

    #[test]
    fn a_ray_has_gaps_between_its_points() {
        let ray = Ray { step: [1.0, 0.0, 0.0], steps: 4, point_radius: 0.4 };
        let inside = [2.3, 2.5, 4.3, 5.0].map(|x| ray.contains([x, 0.0, 0.0], false));
        assert_eq!(inside, [true, false, true, false]);
    }

    #[test]
    fn a_whole_length_is_exact_though_its_squares_are_not() {
        // 2, 3, 6 and 7 are a Pythagorean quadruple.
        let ways = (1..1000).map(|n| 1e12 + f64::from(n)).map(|n| ([2.0 * n, 3.0 * n, 6.0 * n], n));
        assert!(ways.clone().any(|(way, n)| dot(way, way).sqrt() != 7.0 * n));
        assert!(ways.clone().all(|(way, n)| hypot(way) == 7.0 * n));
        assert_eq!(hypot([0.0, -1e-300, 0.0]), 1e-300);
    }
}
