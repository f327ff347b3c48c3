//! Programmers 81304: the shortest path through a maze of one-way roads, where entering a trap
//! reverses its roads.
//!
//! The direct model is Dijkstra on (trap mask, room), which searches every room once for each mask.
//! But the mask matters only when a path enters a trap. So the solver first finds *shortcuts*:
//! shortest paths from one trap to the next that cross only ordinary rooms. Then it runs Dijkstra
//! on (trap mask, trap), with the shortcuts as edges.
//!
//! Read the source in this order:
//!
//! | File | What it does |
//! |---|---|
//! | `nodes.rs` | Gives each trap two nodes, off and on, so that no edge ever changes |
//! | `map.rs` | Searches backwards from the end room, to get potentials and to remove dead ends |
//! | `shortcuts.rs` | Finds shortcuts when they are needed, and the shortest path over them |
//! | `route.rs` | Expands that path into moves |

mod map;
mod nodes;
mod problem;
mod route;
mod shortcuts;

pub use route::{Move, Route};

use crate::problems::error::{within, Error, Result};

/// The most rooms in a maze.
pub const MAX_ROOMS: u64 = 1_000_000;
/// The most roads in a maze.
pub const MAX_ROADS: u64 = 3_000_000;
/// The longest time that a road may take.
pub const MAX_TIME: u64 = 1_000_000;
/// The most traps in a maze.
pub const MAX_TRAPS: u64 = 16;

/// A one-way road: the room it starts at, the room it ends at, and the time it takes.
pub type Road = [u32; 3];

/// A maze: its rooms, which are numbered from 1, its roads and its traps.
///
/// ```
/// use state_search::problems::{trap_maze::Maze, Problem};
///
/// let maze = Maze::new(3, 1, 3, [[1, 2, 2], [3, 2, 3]], [2])?;
/// assert_eq!(maze.answer(), Some(5));
///
/// let route = maze.solve().unwrap();
/// assert!(route.moves().map(|step| (step.to, step.reversed)).eq([(2, false), (3, true)]));
/// # Ok::<(), state_search::problems::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Maze {
    rooms: u32,
    start: u32,
    end: u32,
    roads: Vec<Road>,
    traps: Vec<u32>,
}

impl Maze {
    /// Builds a maze and checks it, in linear time. The arguments are in the judge's order. A trap
    /// that is listed twice counts once.
    ///
    /// # Errors
    /// If it exceeds a limit, a room does not exist, a road ends where it starts, or `start` is a
    /// trap.
    pub fn new(
        rooms: u32,
        start: u32,
        end: u32,
        roads: impl IntoIterator<Item = Road>,
        traps: impl IntoIterator<Item = u32>,
    ) -> Result<Maze> {
        within("the number of rooms", rooms.into(), 1..=MAX_ROOMS)?;
        within("the start room", start.into(), 1..=rooms.into())?;
        within("the end room", end.into(), 1..=rooms.into())?;
        let mut maze = Maze { rooms, start, end, roads: Vec::new(), traps: Vec::new() };
        roads.into_iter().try_for_each(|road| maze.add_road(road.map(u64::from)))?;
        traps.into_iter().try_for_each(|room| maze.add_trap(room.into()))?;
        Ok(maze)
    }

    fn add_road(&mut self, [from, to, time]: [u64; 3]) -> Result<()> {
        let (road, rooms) = (self.roads.len() as u64 + 1, self.rooms as u64);
        for (verb, room) in [("starts", from), ("ends", to)] {
            if room < 1 || room > rooms {
                return Err(Error(format!(
                    "road {road} {verb} at room {room}, but rooms are 1 to {rooms}"
                )));
            }
        }
        if from == to {
            return Err(Error(format!(
                "road {road} starts and ends at room {to}, but must join two rooms"
            )));
        }
        within(format_args!("the time of road {road}"), time, 0..=MAX_TIME)?;
        within("the number of roads", road, 0..=MAX_ROADS)?;
        self.roads.push([from as u32, to as u32, time as u32]);
        Ok(())
    }

    fn add_trap(&mut self, room: u64) -> Result<()> {
        let room = within("a trap room", room, 1..=self.rooms.into())? as u32;
        if room == self.start {
            return Err(Error(format!("room {room} is the start, so it cannot be a trap")));
        }
        if !self.traps.contains(&room) {
            self.traps.push(room);
        }
        within("the number of traps", self.traps.len() as u64, 0..=MAX_TRAPS).map(drop)
    }
}
