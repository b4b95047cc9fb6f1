//! The buttons to press, and the other routes.

use super::case::START;
use super::oracle::{Route, Routes};
use crate::{Colour, Style};

/// A longer run of + or - is shown as a count.
const LONGEST_RUN: u64 = 5;

pub fn draw(target: u64, routes: &Routes, style: Style) -> String {
    let pressed = style.paint(Colour::Green, &buttons(routes.best, target));
    let mut text = format!("press: {pressed}\n\n");
    let routes = [
        ("+ and - alone", Some(Route::Walk)),
        ("nearest below", routes.below.map(Route::Type)),
        ("nearest above", routes.above.map(Route::Type)),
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
    text
}

fn buttons(route: Route, target: u64) -> String {
    let (mut keys, from): (Vec<String>, u64) = match route {
        Route::Walk if target == START => {
            return format!("nothing, as the TV is on {START} already")
        }
        Route::Walk => (Vec::new(), START),
        Route::Type(channel) => (
            channel.to_string().chars().map(String::from).collect(),
            channel,
        ),
    };
    let key = if from < target { "+" } else { "-" };
    let steps = from.abs_diff(target);
    if steps <= LONGEST_RUN {
        keys.extend((0..steps).map(|_| key.to_string()));
        keys.join(" ")
    } else if keys.is_empty() {
        format!("{key} {steps} times")
    } else {
        format!("{}, then {key} {steps} times", keys.join(" "))
    }
}
