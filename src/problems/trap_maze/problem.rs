//! Reads a maze in either input form: numbers with the counts first, or function arguments with
//! brackets.

use super::map::Map;
use super::shortcuts::shortest_path;
use super::{Maze, MAX_ROADS, MAX_ROOMS, MAX_TIME, MAX_TRAPS};
use crate::problems::error::{Error, Result};
use crate::problems::reader::Input;
use crate::problems::{Following, Judged, Problem};

const OPEN: [&str; 2] = ["[", "{"];
const CLOSE: [&str; 2] = ["]", "}"];

impl Judged for Maze {
    fn read(input: &mut Input) -> Result<(Maze, Following)> {
        let rooms = input.number("the number of rooms", 1..=MAX_ROOMS)?;
        let first_line = input.line();
        let start = input.number("the start room", 1..=rooms)? as u32;
        let end = input.number("the end room", 1..=rooms)? as u32;
        let mut maze =
            Maze { rooms: rooms as u32, start, end, roads: Vec::new(), traps: Vec::new() };
        let following = if input.skip_if(OPEN)? {
            bracketed(input, &mut maze)?
        } else {
            counted(input, &mut maze, first_line)?
        };
        Ok((maze, following))
    }

    fn data_in(line: &str) -> Option<usize> {
        if !is_text(line) {
            return Some(0);
        }
        let console = || line.strip_prefix("입력값").filter(|_| holds_arguments(line));
        let arguments = line.split_once("solution(").map(|(_, rest)| rest).or_else(console);
        let data = arguments.map(|rest| rest.trim_start_matches([' ', '\t', '〉', '>', ':']));
        // A letter here starts a parameter name, as in a function definition. A line that holds a
        // maze in an unknown form still counts as data, so that it gives an error instead of being
        // skipped.
        let data = data.filter(|data| !data.starts_with(char::is_alphabetic));
        data.map(|data| line.len() - data.len()).or(holds_arguments(line).then_some(0))
    }
}

/// Whether the line is a title, a comment, a prompt, the end of a call, or a line from the judge's
/// console such as `1개 중 1개 성공`.
fn is_text(line: &str) -> bool {
    let is_counted = line.trim_start_matches(char::is_numeric).starts_with('개');
    is_counted || line.starts_with(|first: char| first.is_alphabetic() || "#/>)".contains(first))
}

/// Whether the line has at least three numbers before its first bracket.
fn holds_arguments(line: &str) -> bool {
    line.split_once(['[', '{']).is_some_and(|(before, _)| {
        before
            .split(|next: char| !next.is_ascii_digit())
            .filter(|number| !number.is_empty())
            .count()
            >= 3
    })
}

impl Problem for Maze {
    const MAX_MIB: usize = 128;

    fn answer(&self) -> Option<u64> {
        shortest_path(&Map::new(self)?).map(|(time, _)| time)
    }
}

fn counted(input: &mut Input, maze: &mut Maze, first_line: usize) -> Result<Following> {
    let roads = input.number("the number of roads", 0..=MAX_ROADS)?;
    // A trap may be listed twice, so only distinct traps count against the limit.
    let traps = input.any_number("the number of traps", &(0..=MAX_TRAPS))?;
    if input.line() > first_line && !input.ends_line()? {
        return Err(Error(format!(
            "line {first_line}: only some of the five counts are on this line"
        )));
    }
    for number in 1..=roads {
        let before = input.line();
        let [first, second, third] = road(input, maze)?;
        // A short line followed by a long line has the right total count, but puts numbers in the
        // wrong road.
        if first < third
            && !(before < first && first < second && second < third && input.ends_line()?)
        {
            let found = if first == second { "two" } else { "one" };
            return Err(Error(format!(
                "line {first}: road {number} has only {found} of its three numbers on this line"
            )));
        }
    }
    (0..traps).try_for_each(|_| trap(input, maze, "a trap room"))?;
    Ok(Following::Nothing)
}

fn bracketed(input: &mut Input, maze: &mut Maze) -> Result<Following> {
    while !input.skip_if(CLOSE)? {
        bracket(input, OPEN, "[ to open a road, or ] to end the roads")?;
        road(input, maze)?;
        bracket(input, CLOSE, "] after the three numbers of a road")?;
    }
    bracket(input, OPEN, "[ to open the traps")?;
    while !input.skip_if(CLOSE)? {
        trap(input, maze, "] or a trap room")?;
    }
    if input.peek_in_line()?.is_some_and(|result| result.parse::<i64>().is_ok()) {
        input.skip();
        return Ok(Following::Rows);
    } else if Maze::data_in(input.rest_of_line()).is_none() {
        input.skip_rest_of_line();
    }
    Ok(Following::Cases)
}

fn bracket(input: &mut Input, brackets: [&str; 2], expected: &str) -> Result<()> {
    input.skip_if(brackets)?.then_some(()).ok_or_else(|| input.unexpected(expected))
}

/// Reads one road. Returns the line number of each of its three numbers.
fn road(input: &mut Input, maze: &mut Maze) -> Result<[usize; 3]> {
    let (road, rooms) = (maze.roads.len() + 1, 1..=maze.rooms as u64);
    let from = input.any_number(format_args!("the start of road {road}"), &rooms)?;
    let first = input.line();
    let to = input.any_number(format_args!("the end of road {road}"), &rooms)?;
    let second = input.line();
    let time = input.any_number(format_args!("the time of road {road}"), &(0..=MAX_TIME))?;
    input.locate(maze.add_road([from, to, time]))?;
    Ok([first, second, input.line()])
}

fn trap(input: &mut Input, maze: &mut Maze, what: &str) -> Result<()> {
    let room = input.any_number(what, &(1..=maze.rooms as u64))?;
    input.locate(maze.add_trap(room))
}
