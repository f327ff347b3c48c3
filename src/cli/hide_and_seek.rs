//! A route as a list of positions and a list of moves.

use super::{Explain, Style};
use crate::problems::hide_and_seek::Walk;
use itertools::Itertools;

/// For a longer straight walk, only the first and last positions are shown.
const LONGEST_STRAIGHT: u64 = 8;
const SHOWN_AT_EACH_END: usize = 2;
const LINE_WIDTH: usize = 80;

impl Explain for Walk {
    const NAME: &'static str = "hide-and-seek";
    const ABOUT: &'static str = "\
Prints the shortest time from position N to position K. Each second you move
from x to x - 1, x + 1 or 2x. (Baekjoon 1697)

Input: N K, each from 0 to 10^18. For example, this gives 4:

    5 17
";
    const PROMPT: &'static str = "Type the start N and the target K, such as: 5 17";

    fn explain(&self, colour: bool) -> String {
        let route = self.solve();
        let (seconds, straight) = (route.seconds(), route.straight());
        if seconds == 0 {
            return "0\nThe start is the target.\n".into();
        }
        let hidden = if straight > LONGEST_STRAIGHT {
            straight + 1 - 2 * SHOWN_AT_EACH_END as u64
        } else {
            0
        };
        let head = route.positions().take(SHOWN_AT_EACH_END).collect_vec();
        let after = (seconds + 1 - hidden) as usize - head.len();
        let mut tail = route.positions().rev().take(after).collect_vec();
        tail.reverse();

        let gap = (hidden > 0).then(|| format!("({hidden} more positions)"));
        let chain =
            head.iter().map(u64::to_string).chain(gap).chain(tail.iter().map(u64::to_string));
        // The move across the gap represents all the hidden steps.
        let moves =
            head.iter().chain(&tail).tuple_windows().enumerate().map(|(index, (&from, &to))| {
                let crosses_gap = hidden > 0 && index + 1 == head.len();
                let name = match to {
                    _ if to < from => "-1",
                    _ if to == from + 1 || crosses_gap => "+1",
                    _ => "×2",
                };
                (name, if crosses_gap { hidden + 1 } else { 1 })
            });
        let runs =
            moves.coalesce(|a, b| if a.0 == b.0 { Ok((a.0, a.1 + b.1)) } else { Err((a, b)) });
        let runs = runs.map(|(name, times)| match times {
            1 => name.to_string(),
            _ => format!("{name} ({times} times)"),
        });
        let chain = Style::Bold.paint(colour, wrap("", chain, " →"));
        format!("{seconds}\n{chain}\n{}\n", wrap("Moves: ", runs, ","))
    }
}

/// Joins `items` after `label`, and breaks lines between them.
fn wrap(label: &str, items: impl Iterator<Item = String>, separator: &str) -> String {
    let mut lines = vec![label.to_string()];
    for (index, item) in items.enumerate() {
        let line = lines.last_mut().expect("there is a line");
        if index > 0 {
            *line += separator;
            if line.chars().count() + item.len() + separator.len() >= LINE_WIDTH {
                lines.push(item);
                continue;
            }
            line.push(' ');
        }
        *line += &item;
    }
    lines.join("\n")
}
