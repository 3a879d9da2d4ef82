//! How hard a body can push itself along, and the pushes that take it to a point.

use crate::world::geometry::{Point, X, Y, Z, capped, length, level, minus, resized, scaled};
use crate::world::physics::{AIR_DRAG, Body, GRAVITY, GROUND_DRAG, Stride, VERTICAL_DRAG};

const PLAYER_SPEED: f64 = 0.1;
const PLAYER_PUSH_PER_SPEED: f64 = 0.98;
const PLAYER_AIR_PUSH: f64 = 0.0196;
const SPRINT_FACTOR: f64 = 1.3;
const SPRINT_SPRING: f64 = 0.2;
const MOB_AIR_PUSH: f64 = 0.02;
const STRONGEST_MOB_PUSH: f64 = 0.27;
const LONGEST_FLIGHT_TICKS: usize = 40;

#[derive(Clone, Copy, Default)]
pub struct Pace {
    ground: f64,
    air: f64,
    spring: f64,
    /// In blocks a tick, for one that flies or swims freely.
    pub glide: f64,
    is_player: bool,
}

impl Pace {
    /// `effort` is 1, or less for one who sneaks or has their hands full.
    pub fn player(speed: f64, sprints: bool, effort: f64) -> Self {
        let (factor, spring) =
            if sprints { (SPRINT_FACTOR * effort, SPRINT_SPRING) } else { (effort, 0.0) };
        let (ground, air) = (PLAYER_PUSH_PER_SPEED * speed * factor, PLAYER_AIR_PUSH * factor);
        Self { ground, air, spring, glide: 0.0, is_player: true }
    }

    pub fn usual_sprint() -> Self {
        Self::player(PLAYER_SPEED, true, 1.0)
    }

    pub fn no_faster_than(self, other: Self) -> Self {
        Self { ground: self.ground.min(other.ground), ..self }
    }

    pub fn mob(speed: f64, glide: f64) -> Self {
        let push = |grip: f64| (grip * speed.min(1.0)).min(STRONGEST_MOB_PUSH);
        Self { ground: push(speed), air: push(MOB_AIR_PUSH), glide, ..Self::default() }
    }

    pub fn is_still(&self) -> bool {
        self.ground == 0.0 && self.glide == 0.0
    }

    pub fn strongest(&self, body: &Body) -> f64 {
        if body.on_ground { self.ground } else { self.air }
    }

    fn stride(&self, push: Point) -> Stride {
        Stride { push, swimming_push: self.air, spring: self.spring, ..Stride::default() }
    }

    /// Straight at the point, and easing off at the end.
    pub fn towards(&self, body: &Body, point: Point) -> Stride {
        let way = level(minus(point, body.at));
        let blocks = length(way);
        let enough = match self.is_player {
            _ if blocks == 0.0 => 0.0,
            true => blocks / (1.0 / (1.0 - GROUND_DRAG)),
            false => blocks - (body.velocity[X] * way[X] + body.velocity[Z] * way[Z]) / blocks,
        };
        self.stride(resized(way, self.strongest(body).min(enough).max(0.0)))
    }

    /// So as to stop dead on the point, or to come down on it.
    pub fn onto(&self, body: &Body, point: Point) -> Stride {
        let (mut coasted, mut steered) = (1.0, 1.0);
        let (mut y, mut rise) = (body.at[Y] + body.velocity[Y], body.velocity[Y]);
        for _ in 0..if body.on_ground { 0 } else { LONGEST_FLIGHT_TICKS } {
            if rise < 0.0 && y < point[Y] {
                break;
            }
            rise = (rise - GRAVITY) * VERTICAL_DRAG;
            y += rise;
            coasted = coasted * AIR_DRAG + 1.0;
            steered += coasted;
        }
        let short = level(minus(minus(point, body.at), scaled(body.velocity, coasted)));
        self.stride(capped(scaled(short, 1.0 / steered), self.strongest(body)))
    }
}
