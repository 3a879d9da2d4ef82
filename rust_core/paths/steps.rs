//! Where one step takes a walker, among the real boxes of the blocks.

use super::walker::{SAFE_DROP, Walker};
use crate::world::blocks::{CLIMBABLE, WATER};
use crate::world::geometry::{
    Aabb, Point, TOUCH, X, Y, Z, cell_of, distance, length, level, level_distance, minus, plus,
    raised, scaled,
};
use crate::world::physics::STEP_HEIGHT;
use crate::world::terrain::{Nearby, Terrain};

/// How far down it looks for ground or water.
const DEEPEST_FALL: f64 = 64.0;
const FALL_LOOK: f64 = 4.0;
/// A step further down than this may have a jump as its alternative.
const SHALLOWEST_RIM: f64 = 0.4;
const COST_PER_HURTING_BLOCK: f64 = 8.0;
const ESCAPE_COST: f64 = 32.0;
const JUMP_COST: f64 = 0.5;
const EDGE_COST: f64 = 0.5;
const CLIMBING_COST: f64 = 2.0;
const STRAIGHT_STRIDE: f64 = 0.5;

pub struct Step {
    pub to: Point,
    pub cost: f64,
    /// Of the highest point on the way, above the start.
    lift: f64,
    /// It goes into a hazard, or up to one.
    is_awkward: bool,
    is_on_edge: bool,
}

/// Why a step leads nowhere.
#[derive(PartialEq)]
enum Obstacle {
    Wall,
    Gap,
}

pub struct Surveyor<'a> {
    pub terrain: &'a mut Terrain,
    pub walker: Walker,
    nearby: Nearby,
    below: Nearby,
}

impl<'a> Surveyor<'a> {
    pub fn new(terrain: &'a mut Terrain, walker: Walker) -> Self {
        Self { terrain, walker, nearby: Nearby::default(), below: Nearby::default() }
    }

    /// Fills `steps`, and returns whether there is a gap or a drop beside `from`.
    pub fn steps_from(&mut self, from: Point, steps: &mut Vec<Step>) -> bool {
        steps.clear();
        let (grid, middle) = (self.walker.grid(), self.walker.snapped(from));
        let reach = grid + level_distance(from, middle);
        self.look_at(from, &self.walker.bounds(from).grown([reach, 0.0, reach]));
        let around = [-grid, 0.0, grid];
        let places = around.iter().flat_map(|x| around.map(|z| plus(middle, [*x, 0.0, z])));
        if self.walker.flies {
            let places = places.flat_map(|it| around.map(|y| [it[X], it[Y].round() + y, it[Z]]));
            steps.extend(places.filter(|it| *it != from).filter_map(|it| self.glide(from, it)));
            return false;
        }
        let (highest, mut is_rim) = (self.highest_lift(from), false);
        for place in places.filter(|it| *it != from) {
            let step = self.step(from, place, highest);
            is_rim |= step
                .as_ref()
                .map_or_else(|it| *it == Obstacle::Gap, |it| from[Y] - it.to[Y] > SHALLOWEST_RIM);
            steps.extend(step.ok());
        }
        steps.extend(self.climbs(from, highest).into_iter().flatten());
        is_rim
    }

    /// Where it ends up by going straight there with no jump, drop or hazard on the way.
    pub fn straight(&mut self, from: Point, to: Point) -> Option<Point> {
        let way = if self.walker.flies { minus(to, from) } else { level(minus(to, from)) };
        let strides = (length(way) / STRAIGHT_STRIDE).ceil();
        let mut at = from;
        for stride in 1..=strides as u32 {
            let next = plus(from, scaled(way, f64::from(stride) / strides));
            self.look_at(at, &self.walker.bounds(at).swept(level(minus(next, at))));
            let step = match self.walker.flies {
                true => self.glide(at, next),
                false => self.step(at, [next[X], at[Y], next[Z]], STEP_HEIGHT).ok(),
            }?;
            // From an edge it may take one stride to get clear.
            let is_risky = step.is_awkward || step.is_on_edge && (stride > 1 || strides == 1.0);
            if is_risky || step.lift > STEP_HEIGHT || at[Y] - step.to[Y] > STEP_HEIGHT {
                return None;
            }
            at = step.to;
        }
        Some(at)
    }

    /// Where it comes to rest if it is let go here. None over a void.
    pub fn rest(&mut self, from: Point) -> Option<Point> {
        let mut top = from;
        while from[Y] - top[Y] < DEEPEST_FALL {
            let column = self.walker.bounds(top).swept([0.0, -FALL_LOOK, 0.0]);
            self.terrain.gather(&column, &mut self.below);
            let ground = ground_under(&self.below, &self.walker.bounds(top));
            let hold =
                if self.below.marks.is_empty() { None } else { self.hold_under(top, ground) };
            if let Some(y) = hold.or(ground) {
                return Some([from[X], y, from[Z]]);
            }
            top = raised(top, -FALL_LOOK);
        }
        None
    }

    /// Whether it has room here, with ground under its middle and no hazard near.
    pub fn is_firm(&mut self, at: Point) -> bool {
        let body = self.walker.bounds(at);
        self.look_at(at, &body);
        let near = self.nearby.traits_in(&body.grown([0.5, 0.01, 0.5]));
        self.terrain.is_free(&body)
            && self.walker.surcharge(near, 0).is_some_and(|it| it <= 1.0)
            && ground_under(&self.nearby, &body) == Some(at[Y])
            && !self.overhangs(at)
            && !self.is_held(at)
    }

    /// Whether a ladder or water keeps it from falling.
    pub fn is_held(&mut self, at: Point) -> bool {
        let wanted = if self.walker.is_player { CLIMBABLE } else { 0 }
            | if self.walker.floats { WATER } else { 0 };
        // A node on the line between two cells needs both.
        [[-0.1, 0.0, -0.1], [0.1, 0.0, 0.1], [-0.1, 0.0, 0.1], [0.1, 0.0, -0.1]]
            .iter()
            .all(|it| self.terrain.traits(cell_of(plus(at, *it))) & wanted != 0)
    }

    /// Gathers all that a step from `from` within `span` can meet. Like a moving body, it ignores
    /// the blocks that it is already in.
    fn look_at(&mut self, from: Point, span: &Aabb) {
        let space = span.grown([0.5, self.walker.jump.max(1.5), 0.5]);
        self.terrain.gather(&space, &mut self.nearby);
        let body = self.walker.bounds(from);
        self.nearby.boxes.retain(|it| !it.overlaps(&body));
    }

    fn highest_lift(&mut self, from: Point) -> f64 {
        let is_grounded = ground_under(&self.nearby, &self.walker.bounds(from)) == Some(from[Y]);
        match is_grounded {
            true => self.walker.jump,
            false if self.is_held(from) => 1.0,
            false => 0.0,
        }
    }

    fn step(&mut self, from: Point, place: Point, highest: f64) -> Result<Step, Obstacle> {
        let (body, way) = (self.walker.bounds(from), minus(place, from));
        let (hull, mut lift) = (body.swept(way), 0.0);
        while let Some(solid) = self.nearby.first_in(&hull.shifted([0.0, lift, 0.0])) {
            lift = solid.high[Y] - from[Y];
            if lift > highest {
                return Err(Obstacle::Wall);
            }
        }
        if lift > 0.0 && !self.nearby.is_free(&body.swept([0.0, lift, 0.0])) {
            return Err(Obstacle::Wall);
        }
        let top = raised(place, lift);
        let ground = ground_under(&self.nearby, &self.walker.bounds(top));
        let to = match ground.filter(|y| *y == top[Y] || self.nearby.marks.is_empty()) {
            Some(y) => [top[X], y, top[Z]],
            None => self.rest(top).ok_or(Obstacle::Gap)?,
        };
        let fall =
            if top[Y] - to[Y] > SAFE_DROP && self.is_held(to) { 0.0 } else { top[Y] - to[Y] };
        if fall > self.walker.drop {
            return Err(Obstacle::Gap);
        }
        let passed = self.walker.bounds(top).swept([0.0, to[Y] - top[Y] - 0.01, 0.0]);
        if top[Y] - to[Y] > 1.0 {
            self.terrain.gather(&passed.grown([0.5, 0.0, 0.5]), &mut self.below);
        }
        let marks = if top[Y] - to[Y] > 1.0 { &self.below } else { &self.nearby };
        let (touched, beside) =
            (marks.traits_in(&passed), marks.traits_in(&passed.grown([0.5, 0.0, 0.5])));
        let feet = body.swept([0.0, -0.01, 0.0]);
        let around = feet.grown([0.5, 0.0, 0.5]);
        let present =
            self.walker.surcharge(self.nearby.traits_in(&feet), self.nearby.traits_in(&around));
        // One that is already where it would never go takes any way out.
        let way_out = present.is_none().then_some(ESCAPE_COST);
        let surcharge = self.walker.surcharge(touched, beside).or(way_out).ok_or(Obstacle::Gap)?;
        let is_on_edge = touched & WATER == 0 && self.overhangs(to);
        let mut cost = distance(from, to) + surcharge * length(way);
        cost += if lift > STEP_HEIGHT { JUMP_COST } else { 0.0 };
        if self.walker.is_player {
            cost += (fall - SAFE_DROP).max(0.0) * COST_PER_HURTING_BLOCK;
            cost += if is_on_edge { EDGE_COST } else { 0.0 };
        }
        let is_worse = present.is_some_and(|it| surcharge > it);
        Ok(Step { to, cost, lift, is_awkward: is_worse, is_on_edge })
    }

    /// Whether a little of the ground about its middle is missing, or more than a step down.
    fn overhangs(&self, at: Point) -> bool {
        let holds = |x: f64, z: f64| {
            let probe = Aabb::standing(plus(at, [x, -1.05, z]), 0.01, 1.05);
            !self.nearby.is_free(&probe)
        };
        !(holds(-0.1, -0.1) && holds(0.1, 0.1) && holds(-0.1, 0.1) && holds(0.1, -0.1))
    }

    /// The first ladder or water that catches it within one look, above the ground.
    fn hold_under(&mut self, top: Point, ground: Option<f64>) -> Option<f64> {
        let lowest = ground.unwrap_or(top[Y] - FALL_LOOK);
        let heights = (0..=FALL_LOOK as u32).map(|down| (top[Y] + TOUCH).floor() - f64::from(down));
        heights.take_while(|y| *y > lowest).find(|y| self.is_held([top[X], *y, top[Z]]))
    }

    /// Straight up and down, on a ladder or in water.
    fn climbs(&mut self, from: Point, highest: f64) -> [Option<Step>; 2] {
        if self.nearby.marks.is_empty() {
            return [None, None];
        }
        let (up, down) = ([from[X], from[Y].floor() + 1.0, from[Z]], raised(from, -0.01));
        let on_ladder = self.terrain.traits(cell_of(from)) & CLIMBABLE != 0 && self.is_held(from);
        let may_rise = highest > 0.0 && (on_ladder || self.is_held(up));
        let is_grounded = ground_under(&self.nearby, &self.walker.bounds(from)) == Some(from[Y]);
        let may_sink = !is_grounded && (self.walker.is_player || self.walker.swims);
        let lower =
            if may_sink { self.rest(down).filter(|it| from[Y] - it[Y] <= SAFE_DROP) } else { None };
        [may_rise.then_some(up), lower].map(|to| {
            let step = self.glide(from, to?)?;
            Some(Step { cost: step.cost * CLIMBING_COST, ..step })
        })
    }

    fn glide(&self, from: Point, to: Point) -> Option<Step> {
        let hull = self.walker.bounds(from).swept(minus(to, from));
        let surcharge = self.walker.surcharge(self.nearby.traits_in(&hull), 0)?;
        let cost = distance(from, to) * (1.0 + surcharge);
        self.nearby.is_free(&hull).then_some(Step {
            to,
            cost,
            lift: 0.0,
            is_awkward: false,
            is_on_edge: false,
        })
    }
}

/// The highest top that is under the body.
fn ground_under(nearby: &Nearby, body: &Aabb) -> Option<f64> {
    let under = nearby
        .boxes
        .iter()
        .filter(|it| it.high[Y] <= body.low[Y] + TOUCH && it.overlaps_from_above(body));
    under.map(|it| it.high[Y]).reduce(f64::max)
}
