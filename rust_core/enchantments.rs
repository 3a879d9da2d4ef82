//! The draws that turn written enchantment levels into those of one drop.

use crate::random::Stream;

/// Keeps `fraction` of all the levels, rounded up, drawn one by one without replacement.
pub fn draw(stream: &mut Stream, written: &[u32], fraction: f64) -> Vec<u32> {
    let mut pool = written.to_vec();
    let total = units(written);
    take(stream, &mut pool, total, budget(total, fraction));
    written.iter().zip(pool).map(|(level, left)| level - left).collect()
}

fn units(levels: &[u32]) -> i64 {
    levels.iter().copied().map(i64::from).sum()
}

fn budget(units: i64, fraction: f64) -> i64 {
    ((units as f64 * fraction).ceil() as i64).clamp(0, units)
}

/// Takes `count` of the `units` in the pool, each unit as likely as any other.
fn take(stream: &mut Stream, pool: &mut [u32], units: i64, count: i64) {
    for taken in 0..count {
        let unit = stream.integer(0, units - taken - 1);
        // Counted rather than searched: an early exit is a branch that no processor can predict.
        let (mut below, mut slot) = (0, 0);
        for &left in pool.iter() {
            below += i64::from(left);
            slot += usize::from(below <= unit);
        }
        pool[slot] -= 1;
    }
}

/// With this chance, the enchantment in `slot` may reach `level`.
pub struct Rule {
    pub slot: usize,
    pub level: u8,
    pub chance: f64,
}

/// A class item's rules. The first `natives` slots are Minecraft's own enchantments, which share a
/// budget; those after them keep their levels.
pub struct Profile {
    rules: Vec<Rule>,
    natives: usize,
    width: usize,
    primary: Option<usize>,
    fraction: f64,
    minimum_primary: u8,
}

impl Profile {
    pub fn new(
        rules: Vec<Rule>,
        natives: usize,
        primary: Option<usize>,
        fraction: f64,
        minimum_primary: u8,
    ) -> Result<Self, &'static str> {
        const MOST_SLOTS: usize = 256;
        if rules.iter().any(|rule| rule.slot >= MOST_SLOTS) {
            return Err("a rule's slot must be below 256");
        }
        let width = rules.iter().map(|rule| rule.slot + 1).max().unwrap_or(0);
        if natives > width {
            return Err("there are more native slots than slots");
        }
        if primary.is_some_and(|slot| slot >= natives) {
            return Err("the primary must be a native slot");
        }
        if !(0.0..=1.0).contains(&fraction) {
            return Err("the fraction must be from 0 to 1");
        }
        Ok(Self { rules, natives, width, primary, fraction, minimum_primary })
    }

    /// The number of slots, which is the length of one item's row.
    pub fn width(&self) -> usize {
        self.width
    }

    /// Draws one item into each row of `rows`, which must be all zero.
    pub fn fill(&self, stream: &mut Stream, rows: &mut [u8]) {
        let mut pool = vec![0; self.natives];
        for levels in rows.chunks_exact_mut(self.width.max(1)) {
            for rule in &self.rules {
                let level = rule.level * u8::from(stream.fraction() < rule.chance);
                levels[rule.slot] = levels[rule.slot].max(level);
            }
            self.spend_budget(stream, &mut levels[..self.natives], &mut pool);
        }
    }

    fn spend_budget(&self, stream: &mut Stream, levels: &mut [u8], pool: &mut [u32]) {
        pool.iter_mut().zip(&*levels).for_each(|(left, &level)| *left = level.into());
        let total = units(pool);
        let budget = budget(total, self.fraction);
        let mut reserved = 0;
        if let Some(slot) = self.primary {
            reserved = budget.min(levels[slot].min(self.minimum_primary).into());
            pool[slot] -= reserved as u32;
        }
        take(stream, pool, total - reserved, budget - reserved);
        levels.iter_mut().zip(&*pool).for_each(|(level, &left)| *level -= left as u8);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn profile(rules: &[(usize, u8, f64)], natives: usize, fraction: f64, minimum: u8) -> Profile {
        let rules = rules.iter().map(|&(slot, level, chance)| Rule { slot, level, chance });
        Profile::new(rules.collect(), natives, Some(0), fraction, minimum).unwrap()
    }

    fn items(profile: &Profile, count: usize) -> Vec<Vec<u8>> {
        let mut rows = vec![0; count * profile.width()];
        profile.fill(&mut Stream::new(0, "loot"), &mut rows);
        rows.chunks(profile.width()).map(<[u8]>::to_vec).collect()
    }

    fn chi_square(seen: &[f64], expected: &[f64]) -> f64 {
        seen.iter().zip(expected).map(|(s, e)| (s - e) * (s - e) / e).sum()
    }

    #[test]
    fn half_of_the_levels_are_kept_rounded_up() {
        let mut stream = Stream::new(0, "loot");
        for _ in 0..1000 {
            let kept = draw(&mut stream, &[5, 3, 1], 0.5);
            assert_eq!(kept.iter().sum::<u32>(), 5);
            assert!(kept[1] <= 3 && kept[2] <= 1);
        }
    }

    #[test]
    fn the_draw_is_hypergeometric() {
        const DRAWS: u32 = 92_400;
        let mut stream = Stream::new(0, "loot");
        let mut seen = [0.0; 6];
        for _ in 0..DRAWS {
            seen[draw(&mut stream, &[7, 5], 0.5)[0] as usize - 1] += 1.0;
        }
        // C(7, k) * C(5, 6 - k) of C(12, 6) = 924, for k = 1 to 6.
        let expected = [700.0, 10_500.0, 35_000.0, 35_000.0, 10_500.0, 700.0];
        assert!(chi_square(&seen, &expected) < 20.5, "{seen:?}");
    }

    #[test]
    fn one_unit_is_reserved_for_the_primary() {
        let mut seen = [0.0; 6];
        for item in items(&profile(&[(0, 7, 1.0), (1, 5, 1.0)], 2, 0.5, 1), 46_200) {
            seen[usize::from(item[0]) - 1] += 1.0;
        }
        // C(6, k - 1) * C(5, 6 - k) of C(11, 5) = 462, for k = 1 to 6.
        let expected = [100.0, 3_000.0, 15_000.0, 20_000.0, 7_500.0, 600.0];
        assert!(chi_square(&seen, &expected) < 20.5, "{seen:?}");
    }

    #[test]
    fn the_reserve_passes_neither_the_primarys_level_nor_the_budget() {
        assert_eq!(items(&profile(&[(0, 2, 1.0), (1, 8, 1.0)], 2, 0.5, 9), 1), [[2, 3]]);
        assert_eq!(items(&profile(&[(0, 8, 1.0), (1, 2, 1.0)], 2, 0.5, 9), 1), [[5, 0]]);
        assert_eq!(items(&profile(&[(0, 8, 0.0), (1, 2, 1.0)], 2, 0.5, 9), 1), [[0, 1]]);
    }

    #[test]
    fn a_custom_enchantment_keeps_its_highest_level_even_with_no_budget() {
        let rules = [(0, 7, 1.0), (1, 3, 1.0), (1, 2, 1.0), (1, 4, 0.0)];
        assert_eq!(items(&profile(&rules, 1, 0.0, 1), 1), [[0, 3]]);
    }

    #[test]
    fn the_budget_is_rounded_up_from_a_float() {
        assert_eq!(items(&profile(&[(0, 25, 1.0)], 1, 0.28, 1), 1), [[8]]);
    }

    #[test]
    fn a_primary_outside_the_native_slots_is_refused() {
        let rules = vec![Rule { slot: 0, level: 1, chance: 1.0 }];
        assert!(Profile::new(rules, 0, Some(0), 0.5, 1).is_err());
    }
}
