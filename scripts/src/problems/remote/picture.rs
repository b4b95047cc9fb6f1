//! The buttons to press, and the routes that they beat.

use super::submission::{parse, solve, Route, START};
use crate::style::{Colour, Style};
use std::io::Read;

/// A longer run of + or - is counted, not spelt out.
const LONGEST_RUN: u64 = 5;

pub fn explain(input: &mut dyn Read, style: Style) -> Result<(String, i64), String> {
    let (target, remote) = parse(input)?;
    let best = solve(target, &remote);
    let pressed = style.paint(Colour::Green, &buttons(best, target));
    let mut text = format!("press: {pressed}\n\n");
    let routes = [
        ("+ and - alone", Some(Route::FromStart)),
        (
            "nearest below",
            remote.at_most(target).map(Route::FromTyped),
        ),
        (
            "nearest above",
            remote.at_least(target).map(Route::FromTyped),
        ),
    ];
    let costs = routes.iter().filter_map(|(_, route)| *route);
    let longest = costs.map(|route| route.presses(target)).max().unwrap_or(0);
    let width = longest.to_string().len().max("presses".len());
    text += &format!("{:13}  {:>width$}  buttons\n", "route", "presses");
    for (name, route) in routes {
        let (cost, way) = match route {
            Some(route) => (route.presses(target).to_string(), buttons(route, target)),
            None => ("-".into(), "no such channel can be typed".into()),
        };
        text += &format!("{name}  {cost:>width$}  {way}\n");
    }
    Ok((text, best.presses(target) as i64))
}

fn buttons(route: Route, target: u64) -> String {
    let (mut keys, from) = match route {
        Route::FromStart => (Vec::new(), START),
        Route::FromTyped(channel) => (
            channel.to_string().chars().map(String::from).collect(),
            channel,
        ),
    };
    let (key, steps) = (if from < target { "+" } else { "-" }, from.abs_diff(target));
    match (keys.is_empty(), steps) {
        (true, 0) => format!("nothing, as the TV is on {START} already"),
        (_, 0..=LONGEST_RUN) => {
            keys.extend((0..steps).map(|_| key.to_string()));
            keys.join(" ")
        }
        (true, _) => format!("{key} {steps} times"),
        (false, _) => format!("{}, then {key} {steps} times", keys.join(" ")),
    }
}
