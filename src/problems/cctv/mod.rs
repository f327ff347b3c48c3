//! Baekjoon 15683: turn the cameras of an office to minimise the number of *blind* cells, the floor
//! cells that no camera watches.
//!
//! The solver is branch and bound over the cameras' orientations. Its lower bound is a Lagrangian
//! relaxation. Give each cell a *price* (a Lagrange multiplier) from 0 to 1, and let the price of
//! an orientation be the total price of the cells that it watches. Then the number of blind cells
//! is at least the total price of all cells, minus the price of each camera's most expensive
//! orientation. This holds for any prices. Optimising them brings the bound close to that of the
//! linear programming (LP) relaxation.
//!
//! Read the source in this order:
//!
//! | File | What it does |
//! |---|---|
//! | `cover.rs` | Turns the grid into a covering problem: rays, and the cells that they watch |
//! | `relaxation.rs` | Optimises the prices, and gives the lower bound |
//! | `coverage.rs` | Counts the cells that only one camera watches |
//! | `heuristic.rs` | Finds good orientations quickly, which gives the upper bound |
//! | `node.rs` | Removes dominated orientations, and branches |
//! | `groups.rs` | Splits the cameras into independent groups |
//! | `search.rs` | Searches one group, in passes that raise its lower bound |
//! | `solution.rs` | Runs the passes within a budget of work, and adds up the groups |

mod cover;
mod coverage;
mod groups;
mod heuristic;
mod node;
mod office;
mod problem;
mod relaxation;
mod search;
mod solution;

pub use office::{Camera, Facing, Office, FLOOR, MAX_CAMERAS, MAX_SIDE, WALL};
pub use solution::{Solution, Unproved, DEFAULT_BUDGET};
