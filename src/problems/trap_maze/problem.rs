//! The maze as a judge's problem, in two input forms: counts first, or bracketed arguments.

use super::escape::fastest;
use super::map::Map;
use super::{Maze, MAX_ROADS, MAX_ROOMS, MAX_TIME, MAX_TRAPS};
use crate::error::Result;
use crate::problems::{Judged, Problem};
use crate::reader::Input;

const OPEN: [&str; 2] = ["[", "{"];
const CLOSE: [&str; 2] = ["]", "}"];

impl Judged for Maze {
    fn read(input: &mut Input) -> Result<(Maze, bool)> {
        let rooms = input.number("the number of rooms", 1..=MAX_ROOMS)?;
        let start = input.number("the start room", 1..=rooms)? as u32;
        let end = input.number("the end room", 1..=rooms)? as u32;
        let mut maze =
            Maze { rooms: rooms as u32, start, end, roads: Vec::new(), traps: Vec::new() };
        if !input.skip_if(OPEN)? {
            let roads = input.number("the number of roads", 0..=MAX_ROADS)?;
            // A trap may be listed twice, so only distinct traps count against the limit.
            let traps = input.any_number("the number of traps", &(0..=MAX_TRAPS))?;
            (0..roads).try_for_each(|_| road(input, &mut maze))?;
            (0..traps).try_for_each(|_| trap(input, &mut maze, "a trap room"))?;
            return Ok((maze, false));
        }
        while !input.skip_if(CLOSE)? {
            bracket(input, OPEN, "[ to open a road, or ] to end the roads")?;
            road(input, &mut maze)?;
            bracket(input, CLOSE, "] after the three numbers of a road")?;
        }
        bracket(input, OPEN, "[ to open the traps")?;
        while !input.skip_if(CLOSE)? {
            trap(input, &mut maze, "] or a trap room")?;
        }
        let has_result = input.peek_in_line()?.is_some_and(|token| token.parse::<i64>().is_ok());
        if has_result {
            input.skip();
        }
        Ok((maze, has_result))
    }
}

impl Problem for Maze {
    const MAX_MIB: usize = 128;

    fn answer(&self) -> Option<u64> {
        fastest(&Map::new(self)?).map(|(time, _)| time)
    }
}

fn bracket(input: &mut Input, brackets: [&str; 2], expected: &str) -> Result<()> {
    input.skip_if(brackets)?.then_some(()).ok_or_else(|| input.unexpected(expected))
}

fn road(input: &mut Input, maze: &mut Maze) -> Result<()> {
    let (road, rooms) = (maze.roads.len() + 1, 1..=maze.rooms as u64);
    let from = input.any_number(format_args!("the start of road {road}"), &rooms)?;
    let to = input.any_number(format_args!("the end of road {road}"), &rooms)?;
    let time = input.any_number(format_args!("the time of road {road}"), &(0..=MAX_TIME))?;
    input.locate(maze.add_road([from, to, time]))
}

fn trap(input: &mut Input, maze: &mut Maze, what: &str) -> Result<()> {
    let room = input.any_number(what, &(1..=maze.rooms as u64))?;
    input.locate(maze.add_trap(room))
}
