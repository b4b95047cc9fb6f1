//! The usual scan over channels, with mistakes to plant in it.

use super::cases::Request;
use crate::problems::proof::{numbers, Mistake};
use Slip::*;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Slip {
    NoWalkFromStart,
    OnlyBelow,
    OnlyAbove,
    NothingAbove500000,
    NoLongerChannel,
    NoShorterChannel,
    ZeroSkipped,
    ZeroFree,
    ZeroTypedThoughBroken,
    UpperOfTwoEquallyNear,
    CountsTheTargetsDigits,
    NeedsThirdLine,
    NeedsAWorkingDigit,
}

pub const MISTAKES: &[Mistake<Slip>] = &[
    (NoWalkFromStart, "walk-beats-typing"),
    (OnlyBelow, "longer-channel"),
    (OnlyAbove, "shorter-channel"),
    (NothingAbove500000, "above-500000"),
    (NoLongerChannel, "longer-channel"),
    (NoShorterChannel, "shorter-channel"),
    (ZeroSkipped, "channel-zero"),
    (ZeroFree, "channel-zero"),
    (ZeroTypedThoughBroken, "zero-broken"),
    (UpperOfTwoEquallyNear, "equally-near"),
    (CountsTheTargetsDigits, "shorter-channel"),
    (NeedsThirdLine, "none-broken"),
    (NeedsAWorkingDigit, "all-broken"),
];

pub fn read(input: &str) -> Request {
    let numbers = numbers(input);
    Request {
        target: numbers[0] as u64,
        broken: numbers[2..].iter().map(|&digit| digit as u8).collect(),
    }
}

pub fn attempt(input: &str, slip: Option<Slip>) -> Option<i64> {
    let has = |wanted| slip == Some(wanted);
    let Request { target, broken } = read(input);
    if (has(NeedsThirdLine) && broken.is_empty()) || (has(NeedsAWorkingDigit) && broken.len() == 10)
    {
        return None;
    }
    let length = |channel: u64| u64::from(channel.max(1).ilog10()) + 1;
    let allowed = |&channel: &u64| match slip {
        Some(OnlyBelow) => channel <= target,
        Some(OnlyAbove) => channel >= target,
        Some(NothingAbove500000) => channel <= 500_000,
        Some(NoLongerChannel) => length(channel) <= length(target),
        Some(NoShorterChannel) => length(channel) >= length(target),
        Some(ZeroSkipped) => channel > 0,
        _ => true,
    };
    let typable = |&channel: &u64| {
        let mut digits = (0..length(channel)).map(|place| channel / 10u64.pow(place as u32) % 10);
        digits.all(|digit| !broken.contains(&(digit as u8)))
            || (channel == 0 && has(ZeroTypedThoughBroken))
    };
    let walk = if has(NoWalkFromStart) {
        1_000_000
    } else {
        target.abs_diff(100)
    };
    let side = usize::from(has(UpperOfTwoEquallyNear));
    let nearest = (0..walk)
        .map(|distance| [target.saturating_sub(distance), target + distance])
        .flat_map(|both| [both[side], both[1 - side]])
        .find(|channel| typable(channel) && allowed(channel));
    let typing = nearest.map_or(walk, |channel| match slip {
        Some(ZeroFree) if channel == 0 => target,
        Some(CountsTheTargetsDigits) => length(target) + channel.abs_diff(target),
        _ => length(channel) + channel.abs_diff(target),
    });
    Some(typing.min(walk) as i64)
}
