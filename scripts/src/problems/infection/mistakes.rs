//! The usual mistakes, each planted in the usual search with a queue.

use super::case::{Outbreak, Person};
use crate::problems::{Mistake, Outcome};
use std::collections::VecDeque;
use Flaw::*;

pub const MISTAKES: &[Mistake] = &[
    Mistake {
        sentence:
            "Spreading from the first source only. Queue all the sick before the search starts.",
        samples: &["two-sources"],
        models: &[|input| search(input, FirstSourceOnly)],
    },
    Mistake {
        sentence: "Searching depth-first. Take seats from the front of the queue, not the back.",
        samples: &["two-ways-round"],
        models: &[|input| search(input, DepthFirst)],
    },
    Mistake {
        sentence:
            "Marking a seat when it leaves the queue. Mark it as it joins, or it joins many times.",
        samples: &["neighbouring-sources"],
        models: &[
            |input| search(input, MarksLate),
            |input| search(input, MarksLateButSkips),
        ],
    },
    Mistake {
        sentence: "Spreading diagonally. Only the four side neighbours catch it.",
        samples: &["diagonal-wall"],
        models: &[|input| search(input, Diagonals)],
    },
    Mistake {
        sentence: "Never answering -1. After the search, look for anyone still healthy.",
        samples: &["diagonal-wall"],
        models: &[|input| search(input, NeverMinusOne)],
    },
    Mistake {
        sentence:
            "Wrapping from a row's end to the next row. Test the column, not only the flat index.",
        samples: &["row-end"],
        models: &[|input| search(input, WrapsAtRowEnd)],
    },
    Mistake {
        sentence: "Spreading through the immune. Treat them as walls.",
        samples: &["detour"],
        models: &[|input| search(input, ThroughTheImmune)],
    },
    Mistake {
        sentence: "Counting the last day, on which nobody new falls sick. The sources are day 0.",
        samples: &["one-day"],
        models: &[|input| search(input, CountsTheQuietDay)],
    },
    Mistake {
        sentence: "Answering -1 when nobody was healthy to begin with. That takes 0 days.",
        samples: &["nobody-healthy"],
        models: &[|input| search(input, MinusOneIfNothingSpreads)],
    },
    Mistake {
        sentence: "Swapping m and n. The office has m rows of n seats.",
        samples: &["one-column"],
        models: &[|input| search(input, SidesSwapped)],
    },
    Mistake {
        sentence: "Keeping days in a signed 16-bit integer. They pass 32,767, so use 32 bits.",
        samples: &["serpentine"],
        models: &[|input| search(input, DaysIn16Bits)],
    },
];

#[derive(Clone, Copy, PartialEq)]
enum Flaw {
    FirstSourceOnly,
    DepthFirst,
    MarksLate,
    /// It passes over a seat that comes up again, but has counted its day by then.
    MarksLateButSkips,
    Diagonals,
    NeverMinusOne,
    WrapsAtRowEnd,
    ThroughTheImmune,
    CountsTheQuietDay,
    MinusOneIfNothingSpreads,
    SidesSwapped,
    DaysIn16Bits,
}

/// The four sides, and then the diagonals.
const DOWN: [i64; 8] = [-1, 1, 0, 0, 1, 1, -1, -1];
const RIGHT: [i64; 8] = [0, 0, -1, 1, 1, -1, 1, -1];

fn search(input: &str, flaw: Flaw) -> Outcome {
    let mut case = Outbreak::parse(input).expect("models get legal input");
    if flaw == SidesSwapped {
        (case.m, case.n) = (case.n, case.m);
        let mut seats = case.sick.iter().chain(&case.immune);
        if seats.any(|&(r, c)| r >= case.m || c >= case.n) {
            return Outcome::NoAnswer;
        }
    }
    let (m, n) = (case.m as i64, case.n as i64);
    let marks_late = matches!(flaw, MarksLate | MarksLateButSkips);
    let sources = &case.sick[..if flaw == FirstSourceOnly {
        1
    } else {
        case.sick.len()
    }];
    let mut queue: VecDeque<_> = sources
        .iter()
        .map(|&(r, c)| (r as i64 * n + c as i64, 0))
        .collect();
    if marks_late {
        case.sick.clear();
    }
    let mut office = case.office().cells;
    let (mut last, mut steps_left) = (0, 5 * m * n + 100_000);
    while let Some((seat, day)) = match flaw {
        DepthFirst => queue.pop_back(),
        _ => queue.pop_front(),
    } {
        steps_left -= 1;
        if steps_left == 0 {
            return Outcome::Runaway;
        }
        last = last.max(if flaw == DaysIn16Bits {
            (day as i16).into()
        } else {
            day
        });
        let before = std::mem::replace(&mut office[seat as usize], Person::Sick);
        if flaw == MarksLateButSkips && before == Person::Sick {
            continue;
        }
        for way in 0..if flaw == Diagonals { 8 } else { 4 } {
            let next = seat + DOWN[way] * n + RIGHT[way];
            let is_in_its_row = flaw == WrapsAtRowEnd || (0..n).contains(&(seat % n + RIGHT[way]));
            let Some(person) = office.get_mut(next as usize).filter(|_| is_in_its_row) else {
                continue;
            };
            if *person == Person::Healthy || (*person == Person::Immune && flaw == ThroughTheImmune)
            {
                queue.push_back((next, day + 1));
                if !marks_late {
                    *person = Person::Sick;
                }
            }
        }
    }
    Outcome::Answer(match flaw {
        NeverMinusOne => last,
        _ if office.contains(&Person::Healthy) => -1,
        MinusOneIfNothingSpreads if last == 0 => -1,
        CountsTheQuietDay => last + 1,
        _ => last,
    })
}
