//! The usual mistakes, each planted in the usual scan over channels.

use super::case::{Request, START};
use crate::problems::{Mistake, Outcome};
use Flaw::*;

pub const MISTAKES: &[Mistake] = &[
    Mistake {
        sentence: "Forgetting + and - alone. Start with the distance from 100 as the best.",
        samples: &["walk-beats-typing"],
        models: &[|input| scan(input, NeverWalks), |input| scan(input, WalksWithin(0)),
|input| scan(input, WalksIfAllBrokenOrWithin(0))],
    },
    Mistake {
        sentence: "Walking only near 100. With few buttons the walk can win anywhere, so always compare it.",
        samples: &["walk-from-105"],
        models: &[|input| scan(input, WalksWithin(2)), |input| scan(input, WalksWithin(3)),
|input| scan(input, WalksIfAllBrokenOrWithin(2)),
|input| scan(input, WalksIfAllBrokenOrWithin(3))],
    },
    Mistake {
        sentence: "Looking only below N. A higher channel may be nearer.",
        samples: &["longer-channel"],
        models: &[|input| scan(input, OnlyBelow)],
    },
    Mistake {
        sentence: "Looking only above N. A lower channel may be nearer.",
        samples: &["shorter-channel"],
        models: &[|input| scan(input, OnlyAbove)],
    },
    Mistake {
        sentence: "Leaving out channels longer than N. Try every length up to one digit more.",
        samples: &["longer-channel"],
        models: &[|input| scan(input, Lengths(-9, 0)), |input| scan(input, Lengths(0, 0))],
    },
    Mistake {
        sentence: "Leaving out channels shorter than N. From 999, channel 1000 is one press away.",
        samples: &["shorter-channel"],
        models: &[|input| scan(input, Lengths(0, 9))],
    },
    Mistake {
        sentence: "Counting N's digits. Count those of the channel that is typed.",
        samples: &["shorter-channel"],
        models: &[|input| scan(input, CountsTheTargetsDigits)],
    },
    Mistake {
        sentence: "Stopping the scan too low. Only N ends at 500,000, so scan to 999,999.",
        samples: &["only-8-works"],
        models: &[|input| scan(input, StopsAt(500_000)), |input| scan(input, StopsAt(600_000))],
    },
    Mistake {
        sentence: "Skipping channel 0. Start the scan there.",
        samples: &["channel-zero"],
        models: &[|input| scan(input, ZeroSkipped)],
    },
    Mistake {
        sentence: "A digit loop that takes 0 for typable with no digits. `while n > 0` never runs for 0, so use the number's text.",
        samples: &["zero-broken"],
        models: &[|input| scan(input, Zero { tested: false, digits: 0 })],
    },
    Mistake {
        sentence: "Giving channel 0 no digits. It takes one press.",
        samples: &["channel-zero"],
        models: &[|input| scan(input, Zero { tested: true, digits: 0 })],
    },
    Mistake {
        sentence: "Typing 0 though it is broken. Test its one digit like any other.",
        samples: &["zero-broken"],
        models: &[|input| scan(input, Zero { tested: false, digits: 1 })],
    },
    Mistake {
        sentence: "Taking the upper of two equally near channels. The lower may be a digit shorter.",
        samples: &["equally-near"],
        models: &[|input| scan(input, UpperOfTwoEquallyNear)],
    },
    Mistake {
        sentence: "Reading a third line when M is 0. There is none.",
        samples: &["none-broken"],
        models: &[|input| scan(input, NeedsThirdLine)],
    },
    Mistake {
        sentence: "Assuming that some digit works. With all ten broken, only the walk is left.",
        samples: &["all-broken"],
        models: &[|input| scan(input, NeedsADigit(Outcome::NoAnswer)), |input| scan(input, NeedsADigit(Outcome::Runaway))],
    },
];

#[derive(Clone, Copy, PartialEq)]
enum Flaw {
    NeverWalks,
    WalksWithin(u64),
    WalksIfAllBrokenOrWithin(u64),
    OnlyBelow,
    OnlyAbove,
    /// The fewest and most digits that it tries, beyond those of N.
    Lengths(i64, i64),
    CountsTheTargetsDigits,
    StopsAt(u64),
    ZeroSkipped,
    Zero {
        tested: bool,
        digits: u64,
    },
    UpperOfTwoEquallyNear,
    NeedsThirdLine,
    NeedsADigit(Outcome),
}

const INFINITY: u64 = 1_000_000;

fn scan(input: &str, flaw: Flaw) -> Outcome {
    let Request { target, broken } = Request::parse(input).expect("models get legal input");
    let walk = target.abs_diff(START);
    let mut best = match flaw {
        NeedsThirdLine if broken.is_empty() => return Outcome::NoAnswer,
        NeedsADigit(outcome) if broken.len() == 10 => return outcome,
        NeverWalks => INFINITY,
        WalksWithin(reach) if walk > reach => INFINITY,
        WalksIfAllBrokenOrWithin(reach) if walk > reach && broken.len() < 10 => INFINITY,
        _ => walk,
    };
    let mut is_broken = [false; 10];
    broken
        .iter()
        .for_each(|&digit| is_broken[digit as usize] = true);
    // Outwards from N, which gives what a scan from 0 gives, sooner.
    let mut distance = 0;
    while distance < best {
        for channel in [target + distance, target.saturating_sub(distance)] {
            let digits = match flaw {
                Zero { tested, digits } if channel == 0 && !(tested && is_broken[0]) => digits,
                _ if !is_typable(channel, &is_broken) || !is_tried(channel, target, flaw) => {
                    continue
                }
                CountsTheTargetsDigits => length(target),
                _ => length(channel),
            };
            best = best.min(digits + channel.abs_diff(target));
            if flaw == UpperOfTwoEquallyNear {
                return Outcome::Answer(best as i64);
            }
        }
        distance += 1;
    }
    match best {
        INFINITY => Outcome::NoAnswer,
        _ => Outcome::Answer(best as i64),
    }
}

fn is_tried(channel: u64, target: u64, flaw: Flaw) -> bool {
    match flaw {
        OnlyBelow => channel <= target,
        OnlyAbove => channel >= target,
        Lengths(fewest, most) => {
            (fewest..=most).contains(&(length(channel) as i64 - length(target) as i64))
        }
        StopsAt(last) => channel <= last,
        ZeroSkipped => channel > 0,
        _ => true,
    }
}

fn is_typable(channel: u64, is_broken: &[bool; 10]) -> bool {
    !is_broken[(channel % 10) as usize] && (channel < 10 || is_typable(channel / 10, is_broken))
}

fn length(channel: u64) -> u64 {
    u64::from(channel.max(1).ilog10()) + 1
}
