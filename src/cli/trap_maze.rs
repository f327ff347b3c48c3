//! A route as a table of moves.

use super::{Explain, Style};
use crate::problems::trap_maze::{Maze, Move};
use itertools::Itertools;

/// For a longer route, only the first and last moves are shown.
const LONGEST_ROUTE: u64 = 40;
const SHOWN_AT_EACH_END: u64 = 12;

const HEADER: [&str; 7] = ["move", "from", "to", "time", "total", "road", "trap"];

impl Explain for Maze {
    const NAME: &'static str = "trap-maze";
    const ABOUT: &'static str = "\
Prints the shortest time from the start room to the end room, or -1 if the end
is unreachable. Roads are one-way, and entering a trap reverses every road that
touches it. (Programmers 81304)

Input, in either form; these both give 4:

    4 1 4 3 2    rooms, start, end, number of roads, number of traps
    1 2 1        a line for each road: from, to, time
    3 2 1
    2 4 1
    2 3          the trap rooms

    4, 1, 4, [[1, 2, 1], [3, 2, 1], [2, 4, 1]], [2, 3]

Limits: 1000000 rooms, 3000000 roads, times of 0 to 1000000, 16 traps.
";
    const PROMPT: &'static str =
        "Type n, start, end, roads, traps, such as: 3, 1, 3, [[1, 2, 2], [3, 2, 3]], [2]";

    fn explain(&self, colour: bool) -> String {
        let Some(route) = self.solve() else {
            return "-1\nThe end is unreachable from the start.\n".into();
        };
        let (time, count) = (route.time(), route.move_count());
        if count == 0 {
            return "0\nThe start is the end.\n".into();
        }
        let hidden = if count > LONGEST_ROUTE { count - 2 * SHOWN_AT_EACH_END } else { 0 };
        let head = route.moves().take(SHOWN_AT_EACH_END as usize).collect_vec();
        let mut tail =
            route.moves().rev().take((count - hidden) as usize - head.len()).collect_vec();
        tail.reverse();
        let time_of = |moves: &[Move]| moves.iter().map(|step| step.time as u64).sum::<u64>();
        let before_tail = time - time_of(&tail);

        let mut rows = vec![HEADER.map(String::from)];
        rows.extend(cells(&head, 0, 0));
        rows.extend(cells(&tail, count - tail.len() as u64, before_tail));
        let mut lines = align(&rows, colour);
        if hidden > 0 {
            let taken = before_tail - time_of(&head);
            let gap = format!("… {hidden} moves left out, which take {taken} …");
            lines.insert(1 + head.len(), Style::Dim.paint(colour, gap));
        }
        format!("{time}\n{}\n", lines.join("\n"))
    }
}

/// The table rows for `moves`. Before them come `earlier` moves, whose time is `total`.
fn cells(moves: &[Move], earlier: u64, mut total: u64) -> impl Iterator<Item = [String; 7]> + '_ {
    moves.iter().zip(earlier + 1..).map(move |(step, number)| {
        total += step.time as u64;
        let [number, from, to, time, total] =
            [number, step.from.into(), step.to.into(), step.time.into(), total]
                .map(|n| n.to_string());
        let road = if step.reversed { "reversed" } else { "as built" };
        let switch = step.trap_on.map(|on| format!("{to} turns {}", if on { "on" } else { "off" }));
        [number, from, to, time, total, road.into(), switch.unwrap_or_default()]
    })
}

fn align(rows: &[[String; 7]], colour: bool) -> Vec<String> {
    let width = |column: usize| rows.iter().map(|row| row[column].len()).max().unwrap_or(0);
    let line = |row: &[String; 7]| {
        let [numbers @ .., road, trap] = row;
        let numbers = numbers
            .iter()
            .enumerate()
            .map(|(i, number)| format!("{number:>0$}", width(i)))
            .join("  ");
        if *row == HEADER {
            return Style::Bold.paint(colour, format!("{numbers}  {road:8}  {trap}"));
        }
        let road = Style::Yellow.paint(colour && road == "reversed", road);
        match trap.as_str() {
            "" => format!("{numbers}  {road}"),
            _ => format!("{numbers}  {road}  {}", Style::Cyan.paint(colour, trap)),
        }
    };
    rows.iter().map(line).collect()
}
