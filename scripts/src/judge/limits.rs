//! What a run may use.

use crate::problems::Problem;
use crate::program::Language;
use std::time::Duration;

/// The most that a program may write to stdout, or to stderr.
pub const OUTPUT_BYTES: u64 = 16 << 20;

#[derive(Clone, Copy)]
pub struct Limits {
    pub time: Duration,
    /// Whether `time` is plain wall time, as `--time-limit` makes it.
    pub is_wall_time: bool,
    pub megabytes: u64,
}

impl Limits {
    /// The problem's, with the language's allowance.
    pub fn of(problem: &Problem, language: Option<&Language>) -> Limits {
        let allow = |limit: u64, (factor, term): (u64, u64)| limit * factor + term;
        // Programmers gives every language the same time.
        let with_more_time = language.filter(|_| problem.is_on_baekjoon());
        let seconds = allow(
            problem.seconds,
            with_more_time.map_or((1, 0), |it| it.seconds),
        );
        Limits {
            time: Duration::from_secs(seconds),
            is_wall_time: false,
            megabytes: allow(
                problem.megabytes,
                language.map_or((1, 0), |it| it.megabytes),
            ),
        }
    }

    /// Wall time grows on a busy machine, so the smaller of the two times is judged. A
    /// program that only waits uses no CPU, so from three times the limit wall time counts.
    pub fn judged_time(&self, wall: Duration, cpu: Duration) -> Duration {
        if self.is_wall_time || wall > 3 * self.time {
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
