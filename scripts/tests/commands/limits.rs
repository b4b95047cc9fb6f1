//! Time, memory, and stopping a program.

use crate::shell::{can_build, check, checking, one_sample, script};
use crate::support::{eventually, folder, run};
use std::fs;
use std::os::unix::process::CommandExt;
use std::process::{Command, Stdio};
use std::time::Duration;
use tools::launcher::Limits;
use tools::problems::remote::PROBLEM as REMOTE;

#[test]
fn a_time_limit_that_is_given_is_wall_time() {
    let parts = [
        "Command: 0.5 s, 256 MB",
        "TLE",
        " s on the clock, ",
        " s of CPU",
    ];
    check(&one_sample("wall"), "--time-limit 0.5", "sleep 1.2; echo 6").expect(1, &parts);
}

/// All three times are in milliseconds.
fn judged_under(limits: Limits, wall: u64, cpu: u64) -> u128 {
    limits
        .judged_time(Duration::from_millis(wall), Duration::from_millis(cpu))
        .as_millis()
}

#[test]
fn the_smaller_of_wall_time_and_cpu_time_is_judged() {
    let judged = |wall, cpu| judged_under(Limits::of(&REMOTE), wall, cpu);
    assert_eq!([judged(5_999, 1_999), judged(1_999, 8_000)], [1_999; 2]);
    assert_eq!([judged(2_001, 2_001), judged(6_001, 0)], [2_001, 0]);
}

#[test]
fn a_program_that_computes_on_a_busy_machine_is_judged_on_its_cpu_time() {
    let mut limits = Limits::of(&REMOTE);
    for (wall, cpu, judged) in [(6_001, 300, 300), (40_000, 2_001, 2_001)] {
        assert_eq!(judged_under(limits, wall, cpu), judged, "{wall}, {cpu}");
    }
    limits.is_wall_time = true;
    assert_eq!(judged_under(limits, 6_001, 300), 6_001);
}

#[test]
#[ignore = "slow"]
fn by_default_waiting_is_no_tle_until_three_times_the_limit() {
    let folder = one_sample("waiting");
    check(&folder, "", "sleep 2.2; echo 6").expect(0, &[]);
    check(&folder, "", "sleep 15; echo 6").expect(1, &["TLE"]);
}

#[cfg(target_os = "linux")]
#[test]
#[ignore = "slow"]
fn the_wait_is_counted_from_the_end_of_the_programs_work() {
    if can_build("py") {
        let folder = one_sample("waiting after work");
        let work = "python3 -c 'import time\nwhile time.process_time() < 0.5: pass'";
        check(&folder, "", &format!("sleep 4; {work}; sleep 4; echo 6")).expect(0, &[]);
        check(&folder, "", &format!("{work}; sleep 15; echo 6")).expect(1, &["TLE"]);
    }
}

#[test]
#[ignore = "slow"]
fn cpu_time_is_measured_in_children_too() {
    let burn = "sh -c 'ulimit -t 1; while :; do :; done' 2>/dev/null; sleep 600";
    let out = check(
        &one_sample("cpu"),
        "--time-limit 5",
        &format!("exec 2>&-; {burn}"),
    )
    .expect(1, &[])
    .out;
    let cpu = out
        .split_once("clock, ")
        .unwrap()
        .1
        .split(' ')
        .next()
        .unwrap();
    assert!(
        cfg!(not(target_os = "linux")) || (0.1..1.5).contains(&cpu.parse::<f64>().unwrap()),
        "{out}"
    );
}

#[test]
#[ignore = "slow"]
fn running_together_causes_no_tle() {
    // It hangs only while another copy is running.
    let folder = one_sample("together");
    for name in ["b", "c", "d"] {
        fs::copy(folder.join("a.in"), folder.join(format!("{name}.in"))).unwrap();
        fs::copy(folder.join("a.out"), folder.join(format!("{name}.out"))).unwrap();
    }
    let source = format!(
        "fn main() {{ use std::{{thread::sleep, time::Duration}};
            let alone = std::fs::create_dir({lock:?}).is_ok();
            sleep(Duration::from_millis(if alone {{ 300 }} else {{ 600_000 }}));
            std::fs::remove_dir({lock:?}).unwrap();
            println!(\"6\");
        }}",
        lock = folder.join("lock").to_str().unwrap()
    );
    fs::write(folder.join("shy.rs"), source).unwrap();
    let mut command = script("check", "remote shy.rs --samples . --jobs 2 --time-limit 4");
    run(command.current_dir(folder)).expect(0, &["4 passed"]);
}

#[test]
fn peak_memory_is_what_the_program_held() {
    let fill = "dd if=/dev/zero of=/dev/null bs=52428800 count=1 2>/dev/null; echo 6";
    let out = check(&one_sample("peak"), "--time-limit 60", fill)
        .expect(0, &[])
        .out;
    let megabytes = out
        .split_once(" ms ")
        .unwrap()
        .1
        .split_whitespace()
        .next()
        .unwrap();
    assert!(
        (45.0..70.0).contains(&megabytes.parse::<f64>().unwrap()),
        "{out}"
    );
}

#[cfg(target_os = "linux")]
#[test]
fn a_program_is_stopped_as_it_passes_the_memory_limit() {
    let hold = "dd if=/dev/zero bs=52428800 count=1 | sleep 600";
    check(
        &one_sample("held"),
        "--memory-limit 20 --time-limit 30",
        hold,
    )
    .expect(1, &["MLE"]);
}

#[cfg(target_os = "linux")]
#[test]
fn the_stack_may_grow_to_the_memory_limit() {
    let hard = run(Command::new("sh").args(["-c", "ulimit -Hs"])).out;
    let kilobytes = hard.trim().parse().unwrap_or(u64::MAX).min(300 * 1024);
    check(&one_sample("stack"), "--memory-limit 300", "ulimit -s")
        .expect(1, &[&format!("got:      {kilobytes}\n")]);
}

#[test]
fn colour_settings_do_not_reach_the_program() {
    let mut command = checking(
        &one_sample("colour"),
        "",
        "echo 6$FORCE_COLOR$CLICOLOR_FORCE",
    );
    run(command.env("FORCE_COLOR", "1").env("CLICOLOR_FORCE", "1")).expect(0, &[]);
}

#[test]
fn a_large_input_is_cut_and_does_not_count_as_the_programs_memory() {
    let folder = one_sample("large");
    fs::write(folder.join("a.in"), "1 ".repeat(15_000_000)).unwrap();
    let out = check(&folder, "--memory-limit 20", "echo 7")
        .expect(1, &["WA ", "1 1 ..."])
        .out;
    assert!(out.len() < 1_000);
}

#[cfg(target_os = "linux")]
#[test]
fn no_child_outlives_a_run() {
    let folder = one_sample("children");
    let spawn = "sleep 600 & a=$!; setsid sleep 600 & echo $$ $a $! > new; mv new ids";
    let all_gone = || {
        let ids = fs::read_to_string(folder.join("ids")).unwrap();
        ids.split_whitespace()
            .all(|id| !std::path::Path::new("/proc").join(id).exists())
    };
    check(&folder, "--time-limit 1", &format!("{spawn}; wait")).expect(1, &["TLE"]);
    assert!(all_gone());
    check(&folder, "", &format!("{spawn}; echo 6")).expect(0, &["AC "]);
    assert!(all_gone());
}

#[test]
fn ctrl_c_or_a_kill_stops_the_program_and_leaves_no_files() {
    const SIGINT: i32 = 2;
    const DEFAULT_ACTION: usize = 0;
    extern "C" {
        #[link_name = "signal"]
        fn set_action(signal: i32, action: usize) -> usize;
    }
    let signal = |name: &str, target: &str| {
        run(Command::new("sh").args(["-c", &format!("kill -s {name} -- {target}")])).code == Some(0)
    };
    for name in ["INT", "TERM", "KILL"] {
        let (folder, temporary) = (one_sample("killed"), folder("killed-temporary"));
        let mut command = checking(
            &folder,
            "--time-limit 600",
            "echo $$ > new; mv new id; exec sleep 100",
        );
        command
            .env("TMPDIR", &temporary)
            .stdout(Stdio::null())
            .stderr(Stdio::null());
        // A test that runs in the background ignores SIGINT, and so would its children.
        // SAFETY: this installs no handler.
        unsafe {
            command.pre_exec(|| {
                set_action(SIGINT, DEFAULT_ACTION);
                Ok(())
            })
        };
        let mut checker = command.process_group(0).spawn().unwrap();
        assert!(eventually(|| folder.join("id").exists()));
        let scratch = || fs::read_dir(&temporary).unwrap().count();
        assert_eq!(scratch(), 1);
        // To the whole group, as a terminal sends its Ctrl-C.
        assert!(signal(name, &format!("-{}", checker.id())));
        assert!(!checker.wait().unwrap().success());
        let program = fs::read_to_string(folder.join("id")).unwrap();
        assert!(eventually(|| !signal("0", &program) && scratch() == 0));
    }
}

#[test]
fn a_run_that_waited_is_told_so_and_not_to_try_pypy() {
    let folder = one_sample("waited");
    let options = "--language python --time-limit 0.3";
    let out = check(&folder, options, "cat; sleep 600")
        .expect(1, &["TLE", "it waited"])
        .out;
    assert!(!out.contains("PyPy"), "{out}");
}

#[test]
fn nodes_stack_stays_under_the_systems_limit() {
    if can_build("js") {
        let folder = folder("stack of macOS");
        fs::write(
            folder.join("a.js"),
            "const go = (n) => go(n + 1) + 1;\ngo(0);",
        )
        .unwrap();
        let mut command = Command::new("sh");
        command.args(["-c", r#"ulimit -s 65520; exec "$0" remote/example-1 a.js"#]);
        run(command
            .arg(script("check", "").get_program())
            .current_dir(folder))
        .expect(1, &["RangeError"]);
    }
}
