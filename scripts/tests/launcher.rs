//! Alone in its process, as a launcher stops every child that it finds.
#![cfg(target_os = "linux")]

use std::path::Path;
use std::time::Duration;
use tools::launcher::{messages::decode_run, process, Kind, Limits, Task};

#[test]
fn what_the_launcher_once_held_is_not_the_programs_memory() {
    drop(std::hint::black_box(vec![1u8; 200 << 20]));
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("launcher");
    std::fs::create_dir_all(&folder).unwrap();
    std::fs::write(folder.join("stdin"), "").unwrap();
    let task = Task {
        folder,
        limits: Limits {
            time: Duration::from_secs(600),
            is_wall_time: true,
            megabytes: 1_000,
        },
        kind: Kind::Command,
        command: vec!["true".into()],
    };
    let bytes = decode_run(&process::run(&task, true).unwrap())
        .unwrap()
        .usage
        .bytes;
    assert!((1..100 << 20).contains(&bytes), "{bytes}");
}
