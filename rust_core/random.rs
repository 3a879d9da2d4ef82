//! Random streams, each derived from the run's seed and a purpose.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

const FNV_OFFSET: u64 = 0xcbf2_9ce4_8422_2325;
const FNV_PRIME: u64 = 0x0000_0100_0000_01b3;

/// The same seed and purpose give the same draws on every platform.
pub struct Stream(Xoshiro256PlusPlus);

impl Stream {
    pub fn new(seed: u64, purpose: &str) -> Self {
        // FNV-1a rather than std's hasher, whose output may change between Rust releases.
        let bytes = seed.to_le_bytes().into_iter().chain(purpose.bytes());
        let hash = bytes.fold(FNV_OFFSET, |h, byte| (h ^ u64::from(byte)).wrapping_mul(FNV_PRIME));
        Self(Xoshiro256PlusPlus::seed_from_u64(hash))
    }

    /// Uniform in [0, 1).
    pub fn fraction(&mut self) -> f64 {
        self.0.random()
    }

    /// Uniform in `low..=high`, which must not be empty.
    pub fn integer(&mut self, low: i64, high: i64) -> i64 {
        self.0.random_range(low..=high)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn draws(seed: u64, purpose: &str) -> [f64; 4] {
        let mut stream = Stream::new(seed, purpose);
        [(); 4].map(|()| stream.fraction())
    }

    #[test]
    fn a_stream_depends_on_its_seed_and_purpose_alone() {
        assert_eq!(draws(7, "loot"), draws(7, "loot"));
        assert_ne!(draws(7, "loot"), draws(8, "loot"));
        assert_ne!(draws(7, "loot"), draws(7, "crits"));
    }

    #[test]
    fn neighbouring_seeds_give_unrelated_first_draws() {
        let below = (0..10_000).filter(|&seed| draws(seed, "loot")[0] < 0.25).count();
        // Four standard deviations of 43 around 2,500.
        assert!((2328..=2672).contains(&below), "{below}");
    }

    #[test]
    fn integers_include_both_ends() {
        let mut stream = Stream::new(0, "dice");
        let rolls: Vec<_> = (0..200).map(|_| stream.integer(1, 6)).collect();
        assert_eq!((rolls.iter().min(), rolls.iter().max()), (Some(&1), Some(&6)));
    }
}
