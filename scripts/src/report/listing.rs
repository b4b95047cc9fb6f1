//! check's report on a folder of samples.

use super::{explanation, progress, Tally};
use crate::error::{Error, Result};
use crate::judge::{Trial, Verdict};
use crate::problems::Problem;
use crate::program::Program;
use crate::samples::audit;
use crate::text::excerpt;

pub struct Listing<'a> {
    tally: &'a mut Tally,
    problem: &'a Problem,
    program: &'a Program,
    rows: Vec<Row>,
    shown: usize,
    /// Rows wait for as long as every sample has failed in the same way.
    are_all_alike: bool,
}

struct Row {
    name: String,
    trial: Trial,
    /// On the sample itself.
    remark: Option<String>,
}

impl<'a> Listing<'a> {
    pub fn new(
        tally: &'a mut Tally,
        problem: &'a Problem,
        program: &'a Program,
        count: usize,
    ) -> Self {
        Listing {
            tally,
            problem,
            program,
            rows: Vec::new(),
            shown: 0,
            are_all_alike: count > 1,
        }
    }

    pub fn add(&mut self, sample: &str, trial: Result<Trial>) -> Result<()> {
        let name = format!("{}/{sample}", self.problem.name);
        let row = trial.and_then(|trial| {
            let remark = match trial.verdict {
                Verdict::Accepted => None,
                _ => audit(self.problem, &trial.input, &trial.expected)?,
            };
            let name = name.clone();
            Ok(Row {
                name,
                trial,
                remark,
            })
        });
        self.are_all_alike &= row
            .as_ref()
            .is_ok_and(|row| row.fails_like(self.rows.first().unwrap_or(row)));
        let bad_case = row.map(|row| self.rows.push(row)).err();
        progress(if self.are_all_alike { &name } else { "" });
        if !self.are_all_alike {
            for Row {
                name,
                trial,
                remark,
            } in &self.rows[self.shown..]
            {
                self.tally
                    .trial(name, trial, remark.as_deref(), self.program);
            }
            self.shown = self.rows.len();
        }
        match bad_case {
            Some(error @ Error::Fatal(_)) => return Err(error),
            Some(cause) => self.tally.bad_case(&name, &cause),
            None => {}
        }
        Ok(())
    }

    /// Draws the smallest sample that got a wrong answer.
    pub fn finish(self) -> Result<()> {
        let Listing {
            problem,
            program,
            rows,
            ..
        } = self;
        progress("");
        if self.are_all_alike {
            self.tally
                .all_alike(problem.name, rows.len(), &rows[0].trial, program);
        }
        let failed = || rows.iter().filter(|row| row.is_programs_fault());
        let mut wrong = Vec::new();
        for Row { name, trial, .. } in
            failed().filter(|row| row.trial.verdict == Verdict::WrongAnswer)
        {
            let case = (problem.parse)(&String::from_utf8_lossy(&trial.input))?;
            wrong.push((case, name, &trial.input));
        }
        let smallest = wrong
            .iter()
            .min_by_key(|(case, _, input)| (case.size(), input.len()));
        if let Some((case, name, input)) = smallest {
            let too_tall = "It is too large to draw here; explain.sh draws it.\n".into();
            println!(
                "\nThe smallest sample with a wrong answer is {}:\n",
                crate::text::printable(name)
            );
            println!("{}\n", excerpt(input, 22, 100));
            println!(
                "{}",
                Some(explanation(&**case))
                    .filter(|it| it.lines().count() <= 40)
                    .unwrap_or(too_tall)
            );
        }
        Ok(())
    }
}

impl Row {
    fn is_programs_fault(&self) -> bool {
        self.trial.verdict != Verdict::Accepted && self.remark.is_none()
    }

    fn fails_like(&self, other: &Row) -> bool {
        let (a, b) = (&self.trial.run, &other.trial.run);
        self.is_programs_fault()
            && (a.ending, &self.trial.answer, &a.stderr)
                == (b.ending, &other.trial.answer, &b.stderr)
    }
}
