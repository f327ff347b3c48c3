//! Baekjoon 15683: turn an office's cameras so that the fewest floor cells go unwatched.
//!
//! The solver is branch and bound over the cameras' orientations, and its bound puts prices on the
//! cells. Give each cell a price from 0 to 1. However the cameras turn, the number of blind cells
//! is at least the price of all cells, less the price of each camera's dearest view. Any prices
//! give a true bound, and tuning them brings it near that of the linear relaxation.
//!
//! The source reads in this order:
//!
//! | File | Its job |
//! |---|---|
//! | `cover.rs` | Turns the grid into rays, and the patches of floor that they cover |
//! | `relaxation.rs` | Tunes the prices, and gives the bound |
//! | `sight.rs` | Counts what each camera alone sees |
//! | `guess.rs` | Finds good orientations, so that the bound has something to beat |
//! | `node.rs` | Drops the views that cannot help, and branches |
//! | `groups.rs` | Parts the cameras into groups that share no cell |
//! | `search.rs` | Backtracks over one group, in passes that raise its lower bound |
//! | `solution.rs` | Runs the passes within a budget of work, and adds up the groups |

mod cover;
mod groups;
mod guess;
mod node;
mod office;
mod problem;
mod relaxation;
mod search;
mod sight;
mod solution;

pub use office::{Camera, Facing, Office, FLOOR, MAX_CAMERAS, MAX_SIDE, WALL};
pub use solution::{Solution, Unproved, DEFAULT_BUDGET};
