//! The solutions' readers, and the tools' parsers beside them.

use crate::SOLUTIONS;
use std::io::{self, Read};
use tools::problems::Bounds;
use tools::problems::Size;
use tools::rng::Rng;

/// Hands over one byte at a time.
struct Trickle<'a>(&'a [u8]);

impl Read for Trickle<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.0.read(&mut buffer[..1])
    }
}

fn mutate(rng: &mut Rng, input: &mut Vec<u8>) {
    let extras = [
        "0",
        "1",
        "9",
        "-",
        " ",
        "\n",
        "\r",
        ",",
        "[",
        "]",
        "\u{a0}",
        "\u{feff}",
        "\x1a",
        "입력값 〉",
        "99999999999999999999",
    ];
    let at = rng.within(0..=input.len());
    let end = input.len().min(at + rng.within(0..=2));
    let new = match rng.within(0..=9) {
        0 => return input.truncate(at),
        1 => vec![rng.bits() as u8],
        2 | 3 => Vec::new(),
        _ => rng.pick(&extras).into(),
    };
    input.splice(at..end, new);
}

#[test]
fn mutated_input_reads_the_same_whole_a_byte_at_a_time_and_in_the_tools() {
    let mut rng = Rng::new(1);
    for (problem, read) in SOLUTIONS {
        let (mut answered, mut refused) = (0, 0);
        for _ in 0..20_000 {
            let mut input = (problem.random)(&mut rng, Size::Tiny)
                .to_string()
                .into_bytes();
            for _ in 0..rng.within(0..=3) {
                mutate(&mut rng, &mut input);
            }
            let whole = read(&mut &input[..]);
            let by_the_tools = problem.parse(&String::from_utf8_lossy(&input), Bounds::Solution);
            let by_the_tools = by_the_tools.map(|case| case.answer()).ok();
            assert_eq!(by_the_tools, whole.clone().ok(), "{input:?}");
            let mut trickle = Trickle(&input);
            let trickled = read(&mut trickle);
            match &whole {
                Ok(_) => answered += 1,
                Err(message) => {
                    assert!(message.starts_with("expected ") && message.contains(", found "));
                    assert!(!message.contains(char::is_control), "{message:?}");
                    refused += 1;
                }
            }
            if trickled != whole {
                // Like a terminal, a trickle is not read past the case's last line.
                let (taken, rest) = input.split_at(input.len() - trickle.0.len());
                assert!(taken.ends_with(b"\n") && !rest.is_empty(), "{input:?}");
                assert!(whole
                    .unwrap_err()
                    .starts_with("expected the end of the input"));
                assert_eq!(trickled, read(&mut &taken[..]), "{input:?}");
            }
        }
        assert!(answered > 2_000 && refused > 2_000, "{}", problem.name);
    }
}

struct Broken;

impl Read for Broken {
    fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
        Err(io::Error::other("the disk is gone"))
    }
}

#[test]
fn a_read_error_after_the_last_number_is_not_taken_for_the_end() {
    for (problem, read) in SOLUTIONS {
        let text = (problem.random)(&mut Rng::new(1), Size::Tiny).to_string();
        let message = read(&mut text.trim_end().as_bytes().chain(Broken)).unwrap_err();
        assert!(message.contains("the disk is gone"), "{message}");
    }
}
