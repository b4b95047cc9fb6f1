//! The one run that explains the failure that is shown.

use crate::shell::{can_build, script};
use crate::support::{folder, run};
use std::fs;

/// The report on a C program that does `body` before it reads, and how often it was started.
fn report_and_starts(args: &str, body: &str) -> (String, usize) {
    let folder = folder("starts");
    let log = folder.join("log");
    let source = format!(
        r#"#include <stdio.h>
        #include <stdlib.h>
        #include <string.h>
        char *volatile memory;
        int main() {{
            FILE *log = fopen("{}", "a"); fputc('x', log); fclose(log);
            {body}
        }}"#,
        log.display()
    );
    fs::write(folder.join("a.c"), source).unwrap();
    let args = format!("remote/example-1 remote/example-2 a.c --jobs 1 {args}");
    let out = run(script("check", &args).current_dir(folder))
        .expect(1, &[])
        .out;
    (out, fs::read(log).unwrap().len())
}

#[test]
fn input_txt_is_tried_once_and_only_after_a_crash() {
    if !can_build("c") {
        return;
    }
    let hog = "memory = malloc(50 << 20); memset(memory, 1, 50 << 20);";
    for (args, without_the_file, verdict, starts) in [
        ("", "abort();", "RE ", 3),
        ("--time-limit 1", "for (;;);", "TLE", 2),
        ("--memory-limit 20", hog, "MLE", 2),
    ] {
        let body = format!(r#"if (!fopen("input.txt", "r")) {{ {without_the_file} }}"#);
        let (out, started) = report_and_starts(args, &body);
        assert!(out.contains(&format!("failure is {verdict}")), "{out}");
        assert!(out.ends_with("0 passed, 2 failed\n"), "{out}");
        assert_eq!(started, starts, "{out}");
        assert_eq!(out.contains("input.txt"), verdict == "RE ", "{out}");
    }
    // A second run that never ends is stopped, and has found nothing.
    let endless = r#"if (fopen("input.txt", "r")) for (;;); abort();"#;
    let (out, _) = report_and_starts("--time-limit 86400", endless);
    assert!(!out.contains("note:"), "{out}");
}
