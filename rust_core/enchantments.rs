//! The draw that turns an item's written enchantment levels into those of one drop.

use crate::random::Stream;

/// Keeps `fraction` of all the levels, rounded up, drawn one by one without replacement.
pub fn draw(stream: &mut Stream, written: &[u32], fraction: f64) -> Vec<u32> {
    let mut pool = written.to_vec();
    let mut kept = vec![0; written.len()];
    let total: i64 = written.iter().copied().map(i64::from).sum();
    let budget = ((total as f64 * fraction).ceil() as i64).min(total);
    for drawn in 0..budget {
        let mut unit = stream.integer(0, total - drawn - 1);
        for (left, level) in pool.iter_mut().zip(&mut kept) {
            unit -= i64::from(*left);
            if unit < 0 {
                *left -= 1;
                *level += 1;
                break;
            }
        }
    }
    kept
}

#[cfg(test)]
mod tests {
    use super::*;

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
        let chi_square: f64 = seen.iter().zip(expected).map(|(s, e)| (s - e) * (s - e) / e).sum();
        assert!(chi_square < 20.5, "{chi_square}");
    }
}
