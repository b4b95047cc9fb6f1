//! The routes, by binary search. List the key sequences of one length in order, and
//! their channels rise, so a binary search finds the two on either side of the target.

use super::case::{Request, START};

#[derive(Clone, Copy)]
pub enum Route {
    Walk,
    Type(u64),
}

pub struct Routes {
    pub best: Route,
    /// The nearest typable channels on the two sides of the target.
    pub below: Option<u64>,
    pub above: Option<u64>,
}

impl Route {
    pub fn presses(self, target: u64) -> u64 {
        match self {
            Route::Walk => target.abs_diff(START),
            Route::Type(channel) => channel.to_string().len() as u64 + channel.abs_diff(target),
        }
    }
}

pub fn routes(request: &Request) -> Routes {
    let target = request.target;
    let keys: Vec<u64> = (0..10)
        .filter(|key| !request.broken.contains(key))
        .collect();
    let mut channels = Vec::new();
    if !keys.is_empty() {
        let digits = target.to_string().len() as u32;
        for length in 1..=digits + 1 {
            channels.extend(channels_around(target, &keys, length));
        }
    }
    // Of routes that tie, the walk is shown, or else the nearest channel below.
    channels.sort_by_key(|&channel| (channel > target, channel.abs_diff(target)));
    let mut best = Route::Walk;
    for &channel in &channels {
        if Route::Type(channel).presses(target) < best.presses(target) {
            best = Route::Type(channel);
        }
    }
    Routes {
        best,
        below: channels
            .iter()
            .copied()
            .filter(|&channel| channel <= target)
            .max(),
        above: channels
            .iter()
            .copied()
            .filter(|&channel| channel >= target)
            .min(),
    }
}

/// Of the channels that `length` presses of the `keys` give, the two on either side of
/// `target`. If all lie on one side, the nearest two.
fn channels_around(target: u64, keys: &[u64], length: u32) -> [u64; 2] {
    let base = keys.len() as u64;
    // The digits of a sequence's rank, in this base, say which keys it has.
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
    [channel(low), channel(high)]
}
