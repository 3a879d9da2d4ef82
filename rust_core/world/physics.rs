//! How a living body moves in one tick. Mobs and the arena's bots share it.

use super::blocks::{CLIMBABLE, COBWEB, LAVA, SLOWS, Traits, USUAL_FRICTION, WATER};
use super::geometry::{
    Aabb, Point, TOUCH, X, Y, Z, capped, cell_of, length, level, plus, raised, resized, scaled,
};
use super::terrain::Terrain;

pub const GRAVITY: f64 = 0.08;
pub const VERTICAL_DRAG: f64 = 0.98;
pub const AIR_DRAG: f64 = 0.91;
pub const GROUND_DRAG: f64 = 0.546;
pub const JUMP_SPEED: f64 = 0.42;
/// How high a jump from the ground gets the feet.
pub const JUMP_HEIGHT: f64 = 1.25;
pub const STEP_HEIGHT: f64 = 0.6;
/// Where bodies stop: far enough inside the border that their eyes and shots are inside it too.
pub const EDGE: f64 = 29_999_000.0;
/// Only the core of a larger body collides, since the blocks to look at grow with its cube.
pub const LARGEST_BOX: f64 = 16.0;

const SLOW_FALLING_GRAVITY: f64 = 0.01;
const RESTING_SPEED: f64 = 0.003;
const JUMP_BOOST_SPEED: f64 = 0.1;
const COBWEB_DRAG: Point = [0.25, 0.05, 0.25];
const SLOWED_DRAG: f64 = 0.4;
const CLIMBING_SPEED: f64 = 0.2;
const LADDER_SPEED_LIMIT: f64 = 0.15;
const SWIMMING_LIFT: f64 = 0.04;
const BANK_HOP_SPEED: f64 = 0.3;
/// A body floats when this much of it is under water.
const FLOATING_DEPTH: f64 = 0.4;
const FASTEST_WALK: f64 = 0.35;
/// A longer move is made in parts, for the same reason as `LARGEST_BOX`.
const LONGEST_SLIDE: f64 = 4.0;
/// Every block's top is a multiple of this, so rounding to it undoes the error of a landing.
const HEIGHT_GRAIN: f64 = 1.0 / 1024.0;

#[derive(Clone, Copy, Default)]
pub struct Body {
    /// Of its feet.
    pub at: Point,
    pub velocity: Point,
    pub on_ground: bool,
    pub width: f64,
    pub height: f64,
    pub eye_height: f64,
    pub step_height: f64,
    pub weightless: bool,
    pub levitation: f64,
    pub jump_boost: f64,
    pub slow_falling: bool,
    /// A spider goes up any wall, and through cobwebs.
    pub is_spider: bool,
    pub phases: bool,
}

/// What a body does of its own accord.
#[derive(Clone, Copy, Default)]
pub struct Stride {
    /// Added to its velocity.
    pub push: Point,
    /// The most that it can push in a fluid.
    pub swimming_push: f64,
    /// It jumps, climbs or swims upward.
    pub rises: bool,
    /// It swims downward.
    pub dives: bool,
    /// It swims up when it is deep enough.
    pub floats: bool,
    /// Added to its speed as it jumps.
    pub spring: f64,
    /// A flier has no gravity, and goes by this on top of its velocity.
    pub flight: Option<Point>,
}

impl Body {
    /// Standing still.
    pub fn player(at: Point) -> Self {
        let (width, height, eye_height, step_height) = (0.6, 1.8, 1.62, STEP_HEIGHT);
        let velocity = [0.0, -GRAVITY * VERTICAL_DRAG, 0.0];
        Self {
            at,
            velocity,
            on_ground: true,
            width,
            height,
            eye_height,
            step_height,
            ..Self::default()
        }
    }

    /// The width and height of the part that collides.
    pub fn core(&self) -> (f64, f64) {
        (self.width.min(LARGEST_BOX), self.height.min(LARGEST_BOX))
    }

    pub fn bounds(&self) -> Aabb {
        let (width, height) = self.core();
        Aabb::standing(self.at, width, height)
    }

    /// Moves by its velocity and its stride, then applies gravity and drag.
    /// Returns the traits of the block that its feet were in.
    pub fn advance(&mut self, terrain: &mut Terrain, stride: &Stride) -> Traits {
        self.stop_at_wall(terrain);
        let collides = terrain.has_blocks() && !self.phases;
        let (mut inside, mut friction, mut slowed) = (0, USUAL_FRICTION, false);
        if collides {
            self.climb_out(terrain);
            inside = terrain.traits(cell_of(self.at));
            if self.on_ground {
                let underfoot = terrain.state(cell_of(raised(self.at, -0.500_001)));
                (friction, slowed) = (underfoot.friction(), underfoot.traits() & SLOWS != 0);
            }
        }
        let swims = inside & (WATER | LAVA) != 0 && stride.flight.is_none();
        let mut velocity = match swims {
            true => self.swim(terrain, stride),
            false => self.walk(stride, friction, inside & CLIMBABLE != 0),
        };
        let mut way = plus(velocity, stride.flight.unwrap_or_default());
        if inside & COBWEB != 0 && !self.is_spider {
            (way, velocity) = ([X, Y, Z].map(|i| way[i] * COBWEB_DRAG[i]), [0.0; 3]);
        }

        let was_grounded = self.on_ground;
        let moved = if collides { self.slide(terrain, way) } else { way };
        self.arrive(terrain, way, moved);
        let is_blocked = moved[X] != way[X] || moved[Z] != way[Z];
        velocity = [X, Y, Z].map(|i| if moved[i] == way[i] { velocity[i] } else { 0.0 });
        if self.on_ground {
            velocity[Y] = 0.0;
        }

        let presses_on = is_blocked && stride.push != [0.0; 3];
        if (inside & CLIMBABLE != 0 && (presses_on || stride.rises))
            || (self.is_spider && presses_on)
        {
            velocity[Y] = CLIMBING_SPEED;
        }
        velocity = if swims {
            let (drag, gravity) = if inside & WATER != 0 { (0.8, 0.005) } else { (0.5, 0.02) };
            raised(scaled(velocity, drag), if self.weightless { 0.0 } else { -gravity })
        } else {
            let drag = match (was_grounded, friction == USUAL_FRICTION) {
                (false, _) => AIR_DRAG,
                (true, true) => GROUND_DRAG * if slowed { SLOWED_DRAG } else { 1.0 },
                (true, false) => friction * AIR_DRAG,
            };
            let rise = match stride.flight.is_some() || self.weightless {
                true => velocity[Y] * AIR_DRAG,
                false => self.fall(velocity[Y]) * VERTICAL_DRAG,
            };
            [velocity[X] * drag, rise, velocity[Z] * drag]
        };
        if presses_on && (self.on_ground || swims) && self.faces_ledge(terrain, stride.push) {
            velocity[Y] = if self.on_ground { self.jump_speed() } else { BANK_HOP_SPEED };
        }
        self.velocity = velocity.map(|it| if it.abs() >= RESTING_SPEED { it } else { 0.0 });
        inside
    }

    fn jump_speed(&self) -> f64 {
        JUMP_SPEED + JUMP_BOOST_SPEED * self.jump_boost
    }

    fn walk(&self, stride: &Stride, friction: f64, on_ladder: bool) -> Point {
        let grip = USUAL_FRICTION / friction;
        let mut velocity = plus(self.velocity, scaled(stride.push, grip * grip * grip));
        if on_ladder {
            let limited = |it: f64| it.clamp(-LADDER_SPEED_LIMIT, LADDER_SPEED_LIMIT);
            return [
                limited(velocity[X]),
                velocity[Y].max(-LADDER_SPEED_LIMIT),
                limited(velocity[Z]),
            ];
        }
        if stride.rises && self.on_ground {
            velocity = plus(velocity, resized(stride.push, stride.spring));
            velocity[Y] = velocity[Y].max(self.jump_speed());
        }
        velocity
    }

    fn swim(&self, terrain: &mut Terrain, stride: &Stride) -> Point {
        let around = terrain.traits(cell_of(raised(self.at, FLOATING_DEPTH)));
        let rises = stride.rises || (stride.floats && around & (WATER | LAVA) != 0);
        let push = capped(stride.push, stride.swimming_push);
        raised(
            plus(self.velocity, push),
            SWIMMING_LIFT * (f64::from(rises) - f64::from(stride.dives)),
        )
    }

    fn fall(&self, rise: f64) -> f64 {
        if self.levitation > 0.0 {
            return rise + (0.05 * self.levitation - rise) * 0.2;
        }
        rise - if self.slow_falling && rise <= 0.0 { SLOW_FALLING_GRAVITY } else { GRAVITY }
    }

    fn stop_at_wall(&mut self, terrain: &Terrain) {
        let Some(wall) = terrain.wall else { return };
        if self.on_ground && length(level(self.velocity)) < FASTEST_WALK {
            return;
        }
        let out = [self.at[X] - wall.x, 0.0, self.at[Z] - wall.z];
        if length(out) > wall.radius {
            let outward = (self.velocity[X] * out[X] + self.velocity[Z] * out[Z]) / length(out);
            self.velocity = plus(self.velocity, resized(out, -outward.max(0.0)));
        }
    }

    /// Out of blocks that have been put over its eyes.
    fn climb_out(&mut self, terrain: &mut Terrain) {
        loop {
            let eyes = cell_of(raised(self.at, self.eye_height));
            if !terrain.buries(eyes) {
                return;
            }
            self.at[Y] = f64::from(eyes[Y]) + 1.0;
        }
    }

    fn arrive(&mut self, terrain: &Terrain, way: Point, moved: Point) {
        self.at = plus(self.at, moved);
        self.at[Y] = self.at[Y].max(terrain.floor_y());
        self.at = self.at.map(|it| it.clamp(-EDGE, EDGE));
        self.on_ground = way[Y] <= 0.0 && (moved[Y] > way[Y] || self.at[Y] == terrain.floor_y());
        if self.on_ground {
            self.at[Y] = (self.at[Y] / HEIGHT_GRAIN).round() * HEIGHT_GRAIN;
        }
    }

    /// Whether a jump would take it over what it is walking into.
    fn faces_ledge(&self, terrain: &mut Terrain, push: Point) -> bool {
        let (body, ahead) = (self.bounds(), resized(push, 0.1));
        let boxes = terrain.around(&body.swept(raised(ahead, JUMP_HEIGHT))).boxes;
        step_up(&body, &boxes, ahead, JUMP_HEIGHT, sweep(&body, &boxes, ahead)).is_some()
    }

    /// How much of the move the blocks allow, stepping up where that gets further.
    fn slide(&self, terrain: &mut Terrain, way: Point) -> Point {
        let body = self.bounds();
        let parts =
            (way.iter().fold(0.0_f64, |most, it| most.max(it.abs())) / LONGEST_SLIDE).ceil();
        if parts <= 1.0 {
            let boxes = terrain.around(&body.swept(way).swept([0.0, self.step_height, 0.0])).boxes;
            let moved = sweep(&body, &boxes, way);
            let may_step = self.on_ground && way[Y] <= 0.0 && level(moved) != level(way);
            let stepped =
                may_step.then(|| step_up(&body, &boxes, level(way), self.step_height, moved));
            return stepped.flatten().unwrap_or(moved);
        }
        let (mut part, mut made) = (way.map(|it| it / parts), [0.0; 3]);
        for _ in 0..parts as u32 {
            let here = body.shifted(made);
            let moved = sweep(&here, &terrain.around(&here.swept(part)).boxes, part);
            made = plus(made, moved);
            part = [X, Y, Z].map(|i| if moved[i] == part[i] { part[i] } else { 0.0 });
        }
        [X, Y, Z].map(|i| if part[i] == 0.0 { made[i] } else { way[i] })
    }
}

/// Moves along y, then along the longer of x and z, then along the other.
fn sweep(body: &Aabb, boxes: &[Aabb], way: Point) -> Point {
    let (mut body, mut moved) = (*body, way);
    for axis in if way[X].abs() < way[Z].abs() { [Y, Z, X] } else { [Y, X, Z] } {
        let (side, other_side) = ((axis + 1) % 3, (axis + 2) % 3);
        let in_line =
            |it: &&Aabb| body.overlaps_along(it, side) && body.overlaps_along(it, other_side);
        for solid in boxes.iter().filter(in_line) {
            if way[axis] > 0.0 && body.high[axis] <= solid.low[axis] + TOUCH {
                moved[axis] = moved[axis].min(solid.low[axis] - body.high[axis]);
            } else if way[axis] < 0.0 && body.low[axis] >= solid.high[axis] - TOUCH {
                moved[axis] = moved[axis].max(solid.high[axis] - body.low[axis]);
            }
        }
        body.low[axis] += moved[axis];
        body.high[axis] += moved[axis];
    }
    moved
}

/// The lowest step, up to `highest`, after which it gets further than `moved`.
fn step_up(body: &Aabb, boxes: &[Aabb], way: Point, highest: f64, moved: Point) -> Option<Point> {
    let rises = boxes.iter().map(|it| it.high[Y] - body.low[Y]);
    rises
        .filter(|rise| *rise > TOUCH && *rise <= highest)
        .map(|rise| sweep(body, boxes, raised(way, rise)))
        .filter(|it| length(level(*it)) > length(level(moved)) + TOUCH)
        .min_by(|a, b| a[Y].total_cmp(&b[Y]))
}

#[cfg(test)]
mod tests {
    use super::super::geometry::Cell;
    use super::super::terrain::tests::{YARD, built};
    use super::*;

    fn walk_east(mut body: Body, boxes: &[(&str, Cell, Cell)], ticks: usize) -> Vec<Point> {
        let mut terrain = built(&[&[YARD], boxes].concat());
        let mut tick = |_| {
            let push = [if body.on_ground { 0.098 } else { 0.0196 }, 0.0, 0.0];
            body.advance(
                &mut terrain,
                &Stride { push, swimming_push: 0.0196, ..Stride::default() },
            );
            body.at
        };
        (0..ticks).map(&mut tick).collect()
    }

    fn highest(trail: &[Point]) -> f64 {
        trail.iter().map(|it| it[Y]).fold(f64::MIN, f64::max)
    }

    const START: Point = [0.5, 0.0, 0.5];

    #[test]
    fn a_walk_settles_at_the_games_pace() {
        let trail = walk_east(Body::player(START), &[], 60);
        assert!(((trail[59][X] - trail[39][X]) - 4.317).abs() < 0.001);
    }

    #[test]
    fn a_slab_is_stepped_onto_and_a_block_is_jumped_onto() {
        let onto = |block| walk_east(Body::player(START), &[(block, [2, 0, -1], [19, 0, 1])], 40);
        assert_eq!(highest(&onto("stone_slab")), 0.5);
        let jumped = onto("stone");
        assert!((highest(&jumped) - 1.252).abs() < 0.004 && jumped[39][Y] == 1.0);
    }

    #[test]
    fn a_fence_is_too_high_to_jump() {
        let trail = walk_east(Body::player(START), &[("oak_fence", [2, 0, 0], [2, 0, 0])], 40);
        assert!((trail[39][X] - (2.375 - 0.3)).abs() < 1e-9 && highest(&trail) == 0.0);
    }

    #[test]
    fn a_low_ceiling_prevents_a_step() {
        let boxes = [("stone_slab", [2, 0, 0], [2, 0, 0]), ("stone", [0, 2, 0], [2, 2, 0])];
        assert!((walk_east(Body::player(START), &boxes, 40)[39][X] - 1.7).abs() < 1e-9);
    }

    #[test]
    fn a_ladder_takes_anyone_up_a_wall_and_a_spider_needs_none() {
        let wall = ("stone", [2, 0, 0], [19, 4, 0]);
        let ladder = ("ladder[facing=west]", [1, 0, 0], [1, 4, 0]);
        let spider = Body { is_spider: true, ..Body::player(START) };
        assert_eq!(walk_east(Body::player(START), &[wall], 80)[79][Y], 0.0);
        assert_eq!(walk_east(Body::player(START), &[wall, ladder], 80)[79][Y], 5.0);
        assert_eq!(walk_east(spider, &[wall], 80)[79][Y], 5.0);
    }

    #[test]
    fn water_slows_a_walk_to_two_blocks_a_second() {
        let trail = walk_east(Body::player(START), &[("water", [0, 0, 0], [19, 1, 0])], 80);
        assert!(((trail[79][X] - trail[59][X]) - 1.96).abs() < 0.001);
    }

    #[test]
    fn a_long_throw_does_not_pass_through_a_wall() {
        let thrown = Body { velocity: [100.0, 0.0, 0.0], ..Body::player(START) };
        let trail = walk_east(thrown, &[("glass_pane", [15, 0, 0], [15, 3, 0])], 1);
        assert!((trail[0][X] - (15.4375 - 0.3)).abs() < 1e-9);
    }
}
