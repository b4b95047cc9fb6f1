//! Which of the usual mistakes a program behaves like.

use crate::error::{Error, Result};
use crate::judge::{Judge, Trial};
use crate::problems::{Mistake, Model, Outcome, Problem};
use crate::samples;
use crate::system::Ending;
use std::path::Path;

/// No answer is near this, and whatever stands for infinity is.
const INFINITY: i64 = 999_999;

/// The one mistake whose results equal the program's, on the `trials` and on every
/// sample in `folder`. A match on only some would mislead.
pub fn name_mistake(
    problem: &Problem,
    folder: &Path,
    judge: &mut Judge,
    trials: &[Trial],
) -> Result<Option<&'static Mistake>> {
    let Ok(folder) = samples::list(folder) else {
        return Ok(None);
    };
    let models =
        |mistake: &'static Mistake| mistake.models.iter().map(move |&model| (mistake, model));
    let mut suspects: Vec<(&Mistake, Model)> = problem.mistakes.iter().flat_map(models).collect();
    // Whether any suspect is left after this trial.
    let mut narrow = |trial: &Trial| {
        let input = String::from_utf8_lossy(&trial.input);
        if (problem.parse)(&input).is_ok_and(|case| case.broken_promise().is_none()) {
            suspects.retain(|(_, model)| model(&input) == outcome(trial));
        }
        !suspects.is_empty()
    };
    let mut trials: Vec<&Trial> = trials.iter().collect();
    trials.sort_by_key(|trial| trial.input.len());
    if !trials.iter().all(|trial| narrow(trial)) {
        return Ok(None);
    }
    let mut untried: Vec<_> = folder
        .samples
        .iter()
        .flat_map(samples::Sample::load)
        .collect();
    untried.retain(|(input, _)| trials.iter().all(|trial| trial.input != *input));
    untried.sort_by_key(|(input, _)| input.len());
    judge.each(
        untried.len(),
        |runner, i| runner.try_input(untried[i].0.clone(), untried[i].1.clone()),
        |_, trial| match trial {
            Err(error @ Error::Trouble(_)) => Err(error),
            trial => Ok(trial.map_or(true, |trial| narrow(&trial))),
        },
    )?;
    suspects.dedup_by_key(|(mistake, _)| mistake.sentence);
    Ok((suspects.len() == 1).then(|| suspects[0].0))
}

fn outcome(trial: &Trial) -> Outcome {
    let number = String::from_utf8_lossy(&trial.run.answer)
        .trim_end()
        .parse();
    match (trial.run.ending, number) {
        (Ending::OverTime | Ending::OverMemory, _) => Outcome::Runaway,
        (Ending::Exit(0), Ok(number)) if number < INFINITY => Outcome::Answer(number),
        _ => Outcome::NoAnswer,
    }
}
