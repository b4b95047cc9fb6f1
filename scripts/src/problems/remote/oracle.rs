//! Answers found without building any channel digit by digit.

pub fn answer(target: u64, broken: &[u8]) -> i64 {
    if target <= 500_000 {
        sweep(target as usize, broken)[target as usize].into()
    } else {
        by_rank(target, broken)
    }
}

/// The fewest presses to every channel up to `last`, as shortest paths: a digit
/// extends what is typed, and + and - join neighbours.
pub fn sweep(last: usize, broken: &[u8]) -> Vec<u32> {
    const NEVER: u32 = u32::MAX / 2;
    let works: Vec<bool> = (0..10).map(|digit| !broken.contains(&digit)).collect();
    // From any higher channel, the walk down is longer than the walk from 100.
    let top = 2 * last + 100;
    let mut presses = vec![NEVER; top + 1];
    for channel in (0..=top).filter(|channel| works[channel % 10]) {
        presses[channel] = 1 + if channel < 10 {
            0
        } else {
            presses[channel / 10]
        };
    }
    presses[100] = 0;
    for channel in 1..=top {
        presses[channel] = presses[channel].min(presses[channel - 1] + 1);
    }
    for channel in (0..top).rev() {
        presses[channel] = presses[channel].min(presses[channel + 1] + 1);
    }
    presses.truncate(last + 1);
    presses
}

/// For targets too high to sweep. The key sequences of one length, taken in
/// order, name rising channels, so bisection finds the two around the target.
pub fn by_rank(target: u64, broken: &[u8]) -> i64 {
    let keys: Vec<u64> = (0..10)
        .filter(|&key| !broken.contains(&(key as u8)))
        .collect();
    let base = keys.len() as u64;
    let mut fewest = target.abs_diff(100);
    for length in (1..=17).filter(|_| base > 0) {
        let channel = |rank: u64| -> u64 {
            let key = |place: u32| keys[(rank / base.pow(place) % base) as usize];
            (0..length).map(|place| key(place) * 10u64.pow(place)).sum()
        };
        let (mut low, mut high) = (0, base.pow(length) - 1);
        while high - low > 1 {
            let middle = (low + high) / 2;
            if channel(middle) <= target {
                low = middle;
            } else {
                high = middle;
            }
        }
        for rank in [low, high] {
            fewest = fewest.min(u64::from(length) + channel(rank).abs_diff(target));
        }
    }
    fewest as i64
}
