//! What a run may use.

use crate::Problem;
use std::time::Duration;

/// The most that a program may write to stdout, or to stderr.
pub const OUTPUT_BYTES: u64 = 16 << 20;
/// What is kept of a function's prints, once they pass the output limit.
pub const PRINTS_KEPT_BYTES: u64 = 1 << 20;

/// A limit is multiplied by `times`, and then `plus` is added.
#[derive(Clone, Copy)]
pub struct Allowance {
    pub times: u32,
    pub plus: u64,
}

impl Allowance {
    pub const NONE: Allowance = Allowance { times: 1, plus: 0 };
}

#[derive(Clone, Copy)]
pub struct Limits {
    pub time: Duration,
    /// Whether `time` is plain wall time, as `--time-limit` makes it.
    pub is_wall_time: bool,
    pub megabytes: u64,
}

impl Limits {
    pub fn of(problem: &Problem) -> Limits {
        Limits {
            time: Duration::from_secs(problem.seconds),
            is_wall_time: false,
            megabytes: problem.megabytes,
        }
    }

    pub fn with(mut self, seconds: Allowance, megabytes: Allowance) -> Limits {
        self.time = self.time * seconds.times + Duration::from_secs(seconds.plus);
        self.megabytes = self.megabytes * u64::from(megabytes.times) + megabytes.plus;
        self
    }

    /// Their own time and memory must cause no TLE or MLE.
    pub fn with_sanitizers(self) -> Limits {
        let seconds = Allowance { times: 10, plus: 2 };
        let megabytes = Allowance {
            times: 4,
            plus: 512,
        };
        self.with(seconds, megabytes)
    }

    /// Wall time grows on a busy machine, so the smaller of the two times is judged.
    pub fn judged_time(&self, wall: Duration, cpu: Duration) -> Duration {
        if self.is_wall_time {
            wall
        } else {
            wall.min(cpu)
        }
    }

    /// Every thread reserves this much, so it has an upper bound.
    pub fn stack_bytes(&self) -> u64 {
        self.megabytes.clamp(8, 2_000) << 20
    }
}
