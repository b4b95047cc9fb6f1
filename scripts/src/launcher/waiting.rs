//! Finds a program that only waits. Its CPU time would never pass the time limit.

use super::Limits;
use std::time::Duration;

/// A program may wait for this many times the time limit.
const LIMITS_TO_WAIT: u32 = 3;
/// A program that uses less of a processor is waiting. On a very busy machine, one that
/// computes still gets about 5%. One that only waits uses under 1%.
const LEAST_PERCENT_OF_A_PROCESSOR: u32 = 2;

/// The times of a run at the last moment at which it counted as computing.
/// A run starts with both at zero.
#[derive(Default)]
pub struct WaitTimer {
    wall: Duration,
    cpu: Duration,
}

impl WaitTimer {
    /// Takes the run's times so far. Under a limit of 2 s, the longest wait is 6 s, and the
    /// timer starts again each time that the CPU time has grown by 2% of that, or 0.12 s.
    pub fn has_waited_too_long(&mut self, limits: &Limits, wall: Duration, cpu: Duration) -> bool {
        let longest_wait = limits.time * LIMITS_TO_WAIT;
        let least_work = longest_wait * LEAST_PERCENT_OF_A_PROCESSOR / 100;
        // The CPU time can fall, as that of an ended child is not read until it is reaped.
        self.cpu = self.cpu.min(cpu);
        if cpu - self.cpu >= least_work {
            *self = WaitTimer { wall, cpu };
        }
        wall - self.wall > longest_wait
    }
}

/// These give the times, so they do not depend on how busy the machine is.
#[cfg(test)]
mod tests {
    use super::*;
    use crate::problems::{infection, remote};
    use crate::Problem;

    /// When a run of up to a minute has waited too long. `cpu_at` gives its CPU time at
    /// each wall time. All times are in milliseconds.
    fn stopped_at(problem: &Problem, cpu_at: impl Fn(u64) -> u64) -> Option<u64> {
        let limits = Limits::of(problem);
        let mut timer = WaitTimer::default();
        (0..=60_000).find(|&now| {
            let wall = Duration::from_millis(now);
            let cpu = Duration::from_millis(cpu_at(now));
            timer.has_waited_too_long(&limits, wall, cpu)
        })
    }

    #[test]
    fn a_program_that_never_computes_is_stopped_after_three_times_the_limit() {
        assert_eq!(stopped_at(&remote::PROBLEM, |_| 0), Some(6_001));
        assert_eq!(stopped_at(&infection::PROBLEM, |_| 0), Some(30_001));
    }

    #[test]
    fn a_program_that_computes_and_then_waits_is_stopped_that_long_after_its_work() {
        for work in [300, 1_000, 1_999] {
            let stopped = stopped_at(&remote::PROBLEM, |wall| wall.min(work)).unwrap();
            // Up to 120 ms of work are too little to start the timer again.
            let waited = stopped - work;
            assert!((5_881..=6_001).contains(&waited), "{work}: {waited}");
        }
    }

    #[test]
    fn a_program_that_sleeps_in_a_loop_is_stopped() {
        // It computes for 10 ms in each second.
        let in_the_loop = |wall: u64| wall / 1_000 * 10;
        assert_eq!(stopped_at(&remote::PROBLEM, in_the_loop), Some(6_001));
        let after_work = |wall: u64| wall.min(1_200) + in_the_loop(wall.saturating_sub(1_200));
        assert_eq!(stopped_at(&remote::PROBLEM, after_work), Some(7_201));
    }

    #[test]
    fn a_program_that_gets_5_percent_of_a_processor_is_not_stopped() {
        for problem in [&remote::PROBLEM, &infection::PROBLEM] {
            assert_eq!(stopped_at(problem, |wall| wall / 20), None);
        }
    }

    #[test]
    fn the_least_share_of_a_processor_is_2_percent() {
        assert_eq!(stopped_at(&remote::PROBLEM, |wall| wall / 50), None);
        assert_eq!(stopped_at(&remote::PROBLEM, |wall| wall / 51), Some(6_001));
    }

    #[test]
    fn a_program_that_computes_is_not_stopped_when_its_cpu_time_falls() {
        // A child computes for a second and ends. Its parent then gets 5% of a processor.
        let cpu_at = |wall: u64| match wall {
            0..=1_000 => wall,
            _ => (wall - 1_000) / 20,
        };
        assert_eq!(stopped_at(&remote::PROBLEM, cpu_at), None);
    }
}
