use super::{Catalogue, STARTING_BEST};
use crate::support::numbers;

pub const CATALOGUE: Catalogue = Catalogue {
    problem: &tools::problems::remote::PROBLEM,
    program,
    largest_answer: 499_900,
    usual: USUAL,
    endless: &[
        "searches until a channel can be typed",
        "searches up from N without end",
        "searches up from N + 1 without end",
    ],
    rare: RARE,
    combined: Vec::new,
};

const USUAL: &str = "
Not always comparing + and - alone: never walks; walks only when N is 100; walks only from 98 to 102; walks only from 97 to 103; no walk if it types 0; no walk if it types below N; no walk if it types above N
Looking on only one side of N: only below; only above
Leaving out channels with more or fewer digits than: never longer; only as long as N; never shorter
Counting the digits of N: counts the digits of N
Stopping the scan too low: scans to 500,000; scans to 600,000; scans to 10 N + 1
Getting channel 0 wrong: skips 0; 0 has no digits, and is not tested; 0 has no digits; 0 is not tested; types a broken 0 unless N is 0
A special case for N = 0 or 100: N is 0 and nothing is broken, so 0; only the first broken digit is tested when N is 0; N is 100 and nothing is broken, so it is typed
Taking the higher of two equally near channels: upper of two equally near
Reading a third line when M is 0: needs a third line
Assuming that some digit works: needs a working digit; searches until a channel can be typed
Searching above N with no last channel: searches up from N without end; searches up from N + 1 without end
";

const RARE: &str = "
scans to 800,000
scans below 888,888
scans to twice N
scans to 100 N + 8
scans from half of N
scans from a tenth of N
scans from N / 49
looks 400,000 to each side
looks 100,000 up
walks only up
walks at most 1,000 while a digit works
types when nothing is broken
wrong at 0 when only 0 works
at most five digits
counts digits by a ceiling logarithm
counts 100,000 as five digits
best starts at 400,000
all broken: no absolute value
answer in 16 bits
ignores the ninth broken digit
takes the broken digits for sorted
never types an inner 0
never types one digit
walks from 91 to 102
walks from 97 to 103
a typable N is typed
nine broken is taken for all
never types a 9
a broken 9 still works
keeps N's first digit if it works
longer only if N starts with 9
shorter only if N starts with 1
never types below 100
never types 500,000
looks 20,000 away when five digits work
N is 0: the first digit that works is 1
N is 100 and all are broken: crashes
N is 99 or 101 and its digits work: typed
one broken digit, not in N: typed
prefix: no borrow and no carry
prefix: no borrow
prefix: no borrow from the first digit
prefix: no borrow from an inner digit
prefix: only 9s after a borrow
prefix: no carry
prefix: no carry to the first digit
prefix: no carry to an inner digit
prefix: only 0s after a carry
";

fn program(input: &str, bug: &str) -> Option<i64> {
    let numbers: Vec<i64> = numbers(input).into_iter().map(|n| n as i64).collect();
    let (target, mut broken) = (numbers[0], numbers[2..].to_vec());
    let (count, walk) = (broken.len(), (target - 100).abs());
    let only_0_works = count == 9 && !broken.contains(&0);
    let text = target.to_string();
    let is_typable = text
        .bytes()
        .all(|digit| !broken.contains(&i64::from(digit - b'0')));
    match bug {
        "needs a third line" if count == 0 => return None,
        "needs a working digit" if count == 10 => return None,
        "searches until a channel can be typed" if count == 10 => return None,
        "searches up from N without end" if only_0_works && target > 0 => return None,
        "searches up from N + 1 without end" if only_0_works => return None,
        "types a broken 0 unless N is 0" if target > 0 => return program(input, "0 is not tested"),
        "N is 0 and nothing is broken, so 0" if target == 0 && count == 0 => return Some(0),
        "only the first broken digit is tested when N is 0"
            if target == 0 && broken.first() != Some(&0) =>
        {
            return Some(1)
        }
        "N is 0: the first digit that works is 1" if target == 0 && !is_typable => return Some(2),
        "N is 100 and nothing is broken, so it is typed" if walk == 0 && count == 0 => {
            return Some(3)
        }
        "N is 100 and all are broken: crashes" if walk == 0 && count == 10 => return None,
        "N is 99 or 101 and its digits work: typed" if walk == 1 && is_typable => {
            return Some(text.len() as i64)
        }
        "one broken digit, not in N: typed" if count == 1 && is_typable => {
            return Some(text.len() as i64)
        }
        "walks from 91 to 102" if target < 103 && target > 90 => return Some(walk),
        "walks from 97 to 103" if walk <= 3 => return Some(walk),
        "a typable N is typed" if is_typable && walk > 0 => return Some(text.len() as i64),
        "nine broken is taken for all" if count == 9 => return Some(walk),
        "never types a 9" => broken.push(9),
        "a broken 9 still works" => broken.retain(|&digit| digit != 9),
        "ignores the ninth broken digit" if count == 9 => broken.truncate(8),
        "takes the broken digits for sorted" if count > 0 => {
            let last = broken[count - 1];
            broken.retain(|&digit| digit <= last);
        }
        _ => {}
    }
    let mut best = match bug {
        "walks only from 98 to 102" if walk > 2 && count < 10 => STARTING_BEST,
        "walks only from 97 to 103" if walk > 3 && count < 10 => STARTING_BEST,
        "walks only when N is 100" if walk > 0 && count < 10 => STARTING_BEST,
        "never walks" => STARTING_BEST,
        "0 has no digits, and is not tested" => walk.min(target),
        "0 is not tested" => walk.min(target + 1),
        "walks only up" if target < 100 && count < 10 => STARTING_BEST,
        "walks at most 1,000 while a digit works" if walk > 1_000 && count < 10 => STARTING_BEST,
        "types when nothing is broken" if count == 0 && walk > 0 => STARTING_BEST,
        "wrong at 0 when only 0 works" if only_0_works => return Some(walk.min(target.max(1) + 1)),
        "all broken: no absolute value" if count == 10 => return Some(target - 100),
        "best starts at 400,000" => walk.min(400_000),
        _ => walk,
    };
    let place = 10i64.pow(text.len() as u32 - 1);
    let shortest = if target > 9 { place } else { 0 };
    let channels = match bug {
        "only below" => 0..=target,
        "only above" => target..=999_999,
        "never longer" => 0..=10 * place - 1,
        "never shorter" => shortest..=999_999,
        "only as long as N" => shortest..=10 * place - 1,
        "skips 0" => 1..=999_999,
        "scans to 500,000" => 0..=500_000,
        "scans to 600,000" => 0..=600_000,
        "scans to 800,000" => 0..=800_000,
        "scans below 888,888" => 0..=888_887,
        "scans to twice N" => 0..=2 * target,
        "scans to 10 N + 1" => 0..=10 * target + 1,
        "scans to 100 N + 8" => 0..=100 * target + 8,
        "scans from half of N" => target / 2..=999_999,
        "scans from a tenth of N" => target / 10..=999_999,
        "scans from N / 49" => target / 49..=999_999,
        "looks 400,000 to each side" => (target - 400_000).max(0)..=target + 400_000,
        "looks 100,000 up" => 0..=target + 100_000,
        "never types below 100" => 100..=999_999,
        "looks 20,000 away when five digits work" if count <= 5 => {
            target - 20_000..=target + 20_000
        }
        "longer only if N starts with 9" if !text.starts_with('9') => 0..=10 * place - 1,
        "shorter only if N starts with 1" if !text.starts_with('1') && target > 9 => {
            place..=999_999
        }
        "keeps N's first digit if it works"
            if !broken.contains(&i64::from(text.as_bytes()[0] - b'0')) =>
        {
            target / place * place..=target / place * place + place - 1
        }
        "at most five digits" => 0..=99_999,
        "never types one digit" => 10..=999_999,
        _ => 0..=999_999,
    };
    // Every channel that can be typed, with its length.
    let keys: Vec<i64> = (0..10).filter(|key| !broken.contains(key)).collect();
    let mut pending: Vec<(i64, i64)> = keys.iter().map(|&key| (key, 1)).collect();
    // Its distance, whether it is below N, and its length.
    let mut nearest = (walk, true, 6);
    // The presses of the best route that types a channel, and that channel.
    let mut typed = (i64::MAX, target);
    let prefix_bug = bug.strip_prefix("prefix: ");
    while let Some((channel, length)) = pending.pop() {
        let counted = match bug {
            "counts digits by a ceiling logarithm" if channel > 1 => {
                (channel as f64).log10().ceil() as i64
            }
            "counts 100,000 as five digits" if channel == 100_000 => 5,
            "counts the digits of N" => text.len() as i64,
            "0 has no digits" if channel == 0 => 0,
            _ => length,
        };
        nearest = nearest.min(((channel - target).abs(), channel < target, length));
        typed = typed.min((length + (channel - target).abs(), channel));
        let is_left_out = match prefix_bug {
            Some(bug) => is_never_built(channel, target, &broken, bug),
            None => channel == 500_000 && bug == "never types 500,000",
        };
        if channels.contains(&channel) && !is_left_out {
            best = best.min(counted + (channel - target).abs());
        }
        let stops = channel == 0 || (channel % 10 == 0 && bug == "never types an inner 0");
        if length < 6 && channel <= target && !stops {
            pending.extend(keys.iter().map(|key| (channel * 10 + key, length + 1)));
        }
    }
    Some(match bug {
        "answer in 16 bits" => best % 65_536,
        "no walk if it types 0" if typed.1 == 0 && target > 0 => typed.0,
        "no walk if it types below N" if (1..target).contains(&typed.1) => typed.0,
        "no walk if it types above N" if typed.1 > target => typed.0,
        "upper of two equally near" => walk.min(nearest.0 + nearest.2),
        _ => best,
    })
}

/// For a program that builds its channels from N: it keeps the digits before the first broken
/// one. A borrow lowers one of those digits, as from 200 to 199, and a carry raises one.
fn is_never_built(channel: i64, target: i64, broken: &[i64], bug: &str) -> bool {
    let (typed, wanted) = (channel.to_string(), target.to_string());
    let is_broken = |digit: u8| broken.contains(&i64::from(digit - b'0'));
    let first_broken = wanted.bytes().position(is_broken);
    let first_changed = typed.bytes().zip(wanted.bytes()).position(|(a, b)| a != b);
    let (Some(first_broken), Some(first_changed)) = (first_broken, first_changed) else {
        return false;
    };
    if typed.len() != wanted.len() || first_changed >= first_broken {
        return false;
    }
    let (borrows, carries) = (channel < target, channel > target);
    let rest = &typed[first_changed + 1..];
    match bug {
        "no borrow and no carry" => true,
        "no borrow" => borrows,
        "no borrow from the first digit" => borrows && first_changed == 0,
        "no borrow from an inner digit" => borrows && first_changed > 0,
        "only 9s after a borrow" => borrows && rest.contains(|digit| digit != '9'),
        "no carry" => carries,
        "no carry to the first digit" => carries && first_changed == 0,
        "no carry to an inner digit" => carries && first_changed > 0,
        "only 0s after a carry" => carries && rest.contains(|digit| digit != '0'),
        _ => panic!("{bug}"),
    }
}
