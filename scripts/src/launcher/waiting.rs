//! Finds a program that only waits. Its CPU time would never pass the time limit.

use super::Limits;
use std::time::Duration;

/// A program may wait for this many times the time limit.
const LIMITS_TO_WAIT: u32 = 3;
/// A program that uses less of a processor is waiting. On a very busy machine, one that
/// computes still gets about 5%. One that only waits uses under 1%.
const LEAST_PERCENT_OF_A_PROCESSOR: u32 = 2;
/// The watchdog reads the times every 10 ms. A much longer gap between two readings means that
/// the machine was paused, as when a laptop sleeps. So no gap counts as more than this.
const LONGEST_GAP: Duration = Duration::from_secs(1);

/// Adds up how long a run has waited. A run starts with all three times at zero.
#[derive(Default)]
pub struct WaitTimer {
    /// Since the timer last started.
    waited: Duration,
    /// The run's CPU time when the timer last started.
    cpu_at_start: Duration,
    wall_at_last_reading: Duration,
}

impl WaitTimer {
    /// Takes the run's times so far. Under a limit of 2 s, the longest wait is 6 s, and the
    /// timer starts again each time that the CPU time has grown by 2% of that, or 0.12 s.
    pub fn has_waited_too_long(&mut self, limits: &Limits, wall: Duration, cpu: Duration) -> bool {
        let longest_wait = limits.time * LIMITS_TO_WAIT;
        let least_work = longest_wait * LEAST_PERCENT_OF_A_PROCESSOR / 100;

        // On a virtual machine, the clock can step back.
        let gap = wall.saturating_sub(self.wall_at_last_reading);
        self.wall_at_last_reading = wall;
        self.waited += gap.min(LONGEST_GAP);

        // The CPU time can fall, as that of an ended child is not read until it is reaped.
        self.cpu_at_start = self.cpu_at_start.min(cpu);
        if cpu - self.cpu_at_start >= least_work {
            self.cpu_at_start = cpu;
            self.waited = Duration::ZERO;
        }
        self.waited > longest_wait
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
        stopped_at_one_of(0..=60_000, problem, cpu_at)
    }

    /// The same, if the times are read only at the wall times in `readings`.
    fn stopped_at_one_of(
        mut readings: impl Iterator<Item = u64>,
        problem: &Problem,
        cpu_at: impl Fn(u64) -> u64,
    ) -> Option<u64> {
        let limits = Limits::of(problem);
        let mut timer = WaitTimer::default();
        readings.find(|&now| {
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

    #[test]
    fn a_program_that_computes_is_not_stopped_after_a_pause_of_the_machine() {
        for problem in [&remote::PROBLEM, &infection::PROBLEM] {
            for (start, length) in [(0, 8_000), (500, 8_000), (500, 3_600_000)] {
                let end = start + length;
                let readings = (0..=start).chain(end..=end + 1_000);
                let cpu_at = |wall: u64| if wall < end { wall } else { wall - length };
                assert_eq!(stopped_at_one_of(readings, problem, cpu_at), None);
            }
        }
    }

    #[test]
    fn a_pause_of_the_machine_counts_as_one_second_of_waiting() {
        // It waits for 2 s before the pause, so 3 s are left after it.
        let readings = (0..=2_000).chain(50_000..=60_000);
        let stopped = stopped_at_one_of(readings, &remote::PROBLEM, |_| 0);
        assert_eq!(stopped, Some(53_001));
    }

    #[test]
    fn a_step_back_of_the_clock_adds_no_waiting_and_takes_none_away() {
        // It waits for 2 s before the step, so 4 s are left after it.
        let readings = (0..=2_000).chain(500..=60_000);
        let stopped = stopped_at_one_of(readings, &remote::PROBLEM, |_| 0);
        assert_eq!(stopped, Some(4_501));
    }

    #[test]
    fn a_program_that_waits_is_stopped_even_if_every_gap_is_long() {
        for (gap, stopped) in [(500, 6_500), (1_000, 7_000), (5_000, 35_000)] {
            let readings = (0..=60_000).step_by(gap);
            let stopped_at = stopped_at_one_of(readings, &remote::PROBLEM, |_| 0);
            assert_eq!(stopped_at, Some(stopped));
        }
    }
}
