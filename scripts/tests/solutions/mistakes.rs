//! The usual mistakes that the pages list and the tools name.

use crate::support::{cases, samples};
use std::time::Duration;
use tools::problems::{Case, Model, Outcome, PROBLEMS};
use tools::stress::shrink;

fn fails(model: Model, case: &dyn Case) -> bool {
    model(&case.to_string()) != Outcome::Answer(case.answer())
}

#[test]
fn each_is_caught_by_its_sample_and_told_from_all_others() {
    let mut faults = Vec::new();
    for problem in PROBLEMS {
        let samples = samples(problem);
        let mut seen = Vec::new();
        for mistake in problem.mistakes {
            for (i, model) in mistake.models.iter().enumerate() {
                let results: Vec<Outcome> = samples.iter().map(|sample| model(&sample.1)).collect();
                let mut named = samples
                    .iter()
                    .zip(&results)
                    .filter(|(sample, _)| mistake.samples.contains(&&*sample.0));
                if named.all(|(sample, &result)| result == Outcome::Answer(sample.2)) {
                    faults.push(format!("model {i} is not caught: {}", mistake.sentence));
                }
                for (other, theirs) in &seen {
                    if *theirs == results && *other != mistake.sentence {
                        faults.push(format!("alike: {other} / {}", mistake.sentence));
                    }
                }
                seen.push((mistake.sentence, results));
            }
        }
    }
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn stress_finds_each_and_shrinks_it_to_80_bytes() {
    for problem in PROBLEMS {
        for mistake in problem.mistakes {
            let needs_a_large_case = ["serpentine", "solid-50"].contains(&mistake.samples[0]);
            for (&model, seed) in mistake
                .models
                .iter()
                .flat_map(|model| [(model, 1), (model, 2)])
            {
                let found = cases(problem, seed, 200).find(|case| fails(model, &**case));
                let found = found.expect(mistake.sentence);
                if !needs_a_large_case {
                    let shrunk = shrink(found, Duration::from_secs(3_600), |case| {
                        Ok(fails(model, case))
                    });
                    let case = shrunk.unwrap().case;
                    assert!(fails(model, &*case) && case.broken_promise().is_none());
                    assert!(case.to_string().len() <= 80, "{}\n{case}", mistake.sentence);
                }
            }
        }
    }
}
