//! The formulas over columns of levels, for players with no potions or enchantments.

use crate::hit::{Attack, Attacker, Target, hit};
use crate::strike::{Striker, Victim, gear_score, strike};
use crate::xp::{Earner, Slain, award};

pub struct Hits<'a> {
    pub skill_levels: &'a [f64],
    pub weapon_levels: &'a [f64],
    pub levels: &'a [f64],
    pub scaled_healths: Option<&'a [f64]>,
    pub attack: Attack,
    pub health_multiplier: f64,
    pub health_cap: f64,
    pub damage_modifier: f64,
    pub combat_multiplier: f64,
}

impl Hits<'_> {
    pub fn damage(&self, row: usize) -> f64 {
        let by = Attacker {
            skill_level: self.skill_levels[row],
            weapon_level: self.weapon_levels[row],
            strength: 0.0,
            weakness: 0.0,
            sharpness_levels: 0.0,
            slayer_level: 0.0,
            critical: false,
        };
        let on = Target {
            level: self.levels[row],
            scaled_health: self.scaled_healths.map(|healths| healths[row]),
            health_multiplier: self.health_multiplier,
            health_cap: self.health_cap,
            damage_modifier: self.damage_modifier,
            combat_multiplier: self.combat_multiplier,
        };
        hit(self.attack, &by, &on, false).1.amount
    }
}

pub struct Strikes<'a> {
    pub armor_skill_levels: &'a [f64],
    /// The sum over the four pieces.
    pub armor_levels: &'a [f64],
    pub skill_healths: &'a [f64],
    pub guarded_healths: &'a [f64],
    pub levels: &'a [f64],
    pub damage_multiplier: f64,
    pub combat_multiplier: f64,
}

impl Strikes<'_> {
    pub fn damage(&self, row: usize) -> f64 {
        let by = Striker {
            level: self.levels[row],
            strength: 0.0,
            weakness: 0.0,
            falloff: 1.0,
            damage_multiplier: self.damage_multiplier,
            power_multiplier: 1.0,
            combat_multiplier: self.combat_multiplier,
        };
        let on = Victim {
            armor_skill_level: self.armor_skill_levels[row],
            gear_score: gear_score(self.armor_levels[row], 0.0),
            skill_health: self.skill_healths[row],
            guarded_health: self.guarded_healths[row],
            resistance: 0.0,
            blocked: 0.0,
        };
        strike(&by, &on, false).amount
    }
}

/// Each is by one player alone, who has every skill at one level.
pub struct Kills<'a> {
    pub skill_levels: &'a [u32],
    pub levels: &'a [u32],
    pub boss_factor: f64,
    pub level_window: bool,
}

impl Kills<'_> {
    pub fn weapon_xp(&self, row: usize) -> i64 {
        let elite = Slain { level: self.levels[row], boss_factor: self.boss_factor };
        let skill_level = self.skill_levels[row];
        let earner = Earner {
            combat_level: skill_level,
            weapon_skill_level: skill_level,
            armor_skill_level: skill_level,
            share: 1.0,
            weapon_share: 1.0,
        };
        award(&elite, &earner, self.level_window).weapon_xp.unwrap_or(0)
    }
}
