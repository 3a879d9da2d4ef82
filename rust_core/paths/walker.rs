//! What a kind of body can do, as far as its routes are concerned.

use crate::world::blocks::{BURNS, COBWEB, HURTS, LAVA, SLOWS, Traits, WATER};
use crate::world::geometry::{Aabb, Point, X, Y, Z};
use crate::world::physics::{JUMP_HEIGHT, LARGEST_BOX, STEP_HEIGHT};

/// A longer fall hurts.
pub const SAFE_DROP: f64 = 3.0;
const MOB_JUMP: f64 = 1.125;
/// A player with no skills survives it.
const LONGEST_PLAYER_DROP: f64 = 20.0;

/// What a block of the way costs on top of its length.
const NUISANCE_COST: f64 = 8.0;
const FIRE_COST: f64 = 16.0;

#[derive(Clone, Copy, Default, PartialEq)]
pub struct Walker {
    pub width: f64,
    pub height: f64,
    /// The highest ledge that it plans to get onto.
    pub jump: f64,
    /// The longest fall that it plans.
    pub drop: f64,
    /// It has nodes every half block, climbs ladders, and keeps back from edges.
    pub is_player: bool,
    /// It jumps across gaps.
    pub leaps: bool,
    /// Any other walks along the bottom.
    pub floats: bool,
    /// It is at home in water.
    pub swims: bool,
    pub flies: bool,
    pub is_fireproof: bool,
}

impl Walker {
    pub fn mob(width: f64, height: f64) -> Self {
        let (width, height) = (width.min(LARGEST_BOX), height.min(LARGEST_BOX));
        Self { width, height, jump: MOB_JUMP, drop: SAFE_DROP, floats: true, ..Self::default() }
    }

    pub fn player() -> Self {
        let (jump, drop) = (JUMP_HEIGHT, LONGEST_PLAYER_DROP);
        Self { jump, drop, is_player: true, leaps: true, ..Self::mob(0.6, 1.8) }
    }

    /// The same, but with its feet on the ground.
    pub fn without_jumps(self) -> Self {
        Self { jump: STEP_HEIGHT, leaps: false, ..self }
    }

    pub fn bounds(&self, at: Point) -> Aabb {
        Aabb::standing(at, self.width, self.height)
    }

    /// The distance between neighbouring nodes.
    pub fn grid(&self) -> f64 {
        if self.is_player { 0.5 } else { 1.0 }
    }

    /// The nearest node. A mob stands in the middle of the cells that it takes up.
    pub fn snapped(&self, at: Point) -> Point {
        let (grid, offset) = (self.grid(), self.width.ceil() / 2.0);
        let snap = |it: f64| ((it - offset) / grid).round() * grid + offset;
        [snap(at[X]), at[Y], snap(at[Z])]
    }

    /// For each block of a way through `touched` and past `beside`. None if it will not go there.
    pub fn surcharge(&self, touched: Traits, beside: Traits) -> Option<f64> {
        let fire = if self.is_fireproof { 0 } else { BURNS };
        let nuisances = COBWEB | SLOWS | if self.swims || self.is_player { 0 } else { WATER };
        match touched {
            _ if touched & (LAVA | HURTS) != 0 => None,
            _ if touched & fire != 0 => Some(FIRE_COST),
            _ if touched & nuisances != 0 || beside & (LAVA | HURTS | fire) != 0 => {
                Some(NUISANCE_COST)
            }
            _ => Some(if touched & WATER != 0 && !self.swims { 1.0 } else { 0.0 }),
        }
    }
}
