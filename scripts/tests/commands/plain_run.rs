//! A verdict is the one that the plain command gives, whatever a program does with its output.

use crate::shell::{can_build, script};
use crate::support::{folder, run, run_on};
use std::fs;
use std::process::Command;

/// Each is judged on a sample whose answer is 6. The pauses give a helper the time to act.
const PYTHON: [(&str, &str); 12] = [
    ("AC", "print(6)"),
    ("AC", "held = sys.stdout = io.StringIO()\natexit.register(lambda: sys.__stdout__.write(held.getvalue()))\nprint(6)"),
    ("AC", "atexit.register(print, 6)"),
    ("AC", "sys.stdout = open(1, 'w')\nprint(6)"),
    ("AC", "sys.stdout = io.TextIOWrapper(sys.stdout.detach())\ntime.sleep(0.3)\nprint(6)"),
    ("AC", "print(end='\\n')\ntime.sleep(0.3)\nsys.stdout.buffer.write(b'6')"),
    ("WA", "print(end='6')\ntime.sleep(0.3)\nos.write(1, b'\\n')"),
    ("WA", "print(6)\ntime.sleep(0.3)\nos._exit(0)"),
    ("AC", "print(6, flush=True)\nos._exit(0)"),
    ("AC", "import resource\ntry: resource.setrlimit(resource.RLIMIT_AS, (400 << 20, 400 << 20))\nexcept ValueError: pass\nprint(6 + bytearray(50 << 20)[0])"),
    ("AC", "print(5 + len(sys._current_frames()))"),
    ("RE", "print(6)\nsys.exit(1)"),
];

const NODE: [(&str, &str); 7] = [
    ("AC", "console.log(6);"),
    ("AC", "process.stdout.write('6'); process.exit(0);"),
    ("AC", "require('fs').writeSync(1, '6');"),
    ("AC", "process.on('exit', () => console.log(6));"),
    ("WA", "setTimeout(() => console.log(6), 300).unref();"),
    (
        "WA",
        "process.stdout.cork(); console.log(6); setTimeout(() => process.exit(0), 300);",
    ),
    ("RE", "console.log(6); process.exitCode = 1;"),
];

fn assert_as_the_plain_command(runtime: &str, file: &str, start: &str, habits: &[(&str, &str)]) {
    if !can_build(file) {
        return;
    }
    let folder = folder(&format!("habits {file}"));
    for (verdict, habit) in habits {
        fs::write(folder.join(file), format!("{start}{habit}")).unwrap();
        // That variable turns the buffer off, which would hide a flush of ours.
        let mut plain = Command::new(runtime);
        plain.arg(file).env_remove("PYTHONUNBUFFERED");
        let plain = run_on(plain.current_dir(&folder), b"5457\n3\n6 7 8\n");
        let of_the_plain_command = match plain.code {
            Some(0) if plain.out.trim_end() == "6" => "AC",
            Some(0) => "WA",
            _ => "RE",
        };
        assert_eq!(of_the_plain_command, *verdict, "{habit}\n{plain:?}");

        let mut check = script("check", "remote/example-1");
        check.arg(file).env_remove("PYTHONUNBUFFERED");
        let out = run(check.current_dir(&folder)).out;
        assert!(
            out.contains(&format!("\n{verdict}  remote/example-1")),
            "{habit}\n{out}"
        );
    }
}

#[test]
fn python() {
    let imports = "import atexit, io, os, sys, time\n";
    assert_as_the_plain_command("python3", "habit.py", imports, &PYTHON);
}

#[test]
#[ignore = "slow"]
fn node() {
    assert_as_the_plain_command("node", "habit.js", "", &NODE);
}
