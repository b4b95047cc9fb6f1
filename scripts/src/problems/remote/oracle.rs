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

pub fn routes(&Request { target, ref broken }: &Request) -> Routes {
    let keys: Vec<u64> = (0..10).filter(|key| !broken.contains(key)).collect();
    let base = keys.len() as u64;
    let mut channels = Vec::new();
    for length in (1..=target.to_string().len() as u32 + 1).filter(|_| base > 0) {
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
        channels.extend([channel(low), channel(high)]);
    }
    // Of routes that tie, the walk is shown, or else the nearest channel below.
    channels.sort_by_key(|&channel| (channel > target, channel.abs_diff(target)));
    let typed = channels.iter().map(|&channel| Route::Type(channel));
    let all = [Route::Walk].into_iter().chain(typed);
    let best = all.min_by_key(|route| route.presses(target));
    Routes {
        best: best.unwrap_or(Route::Walk),
        below: channels.iter().copied().filter(|&it| it <= target).max(),
        above: channels.iter().copied().filter(|&it| it >= target).min(),
    }
}
