//! Baekjoon 15683, modelled directly: try every orientation of every camera, on up to 8 × 8 cells.

use state_search::{backtrack, input, read, GridCell};
use std::iter::successors;

const FLOOR: u8 = 0;
const WALL: u8 = 6;
/// The directions that each kind of camera watches before it is turned.
const DIRECTIONS: [&[usize]; 6] = [&[], &[0], &[0, 2], &[0, 1], &[0, 1, 2], &[0, 1, 2, 3]];

fn main() {
    input! { h: usize, w: usize, office: with read::grid_of::<u8>(h, w) }
    let bit = |(row, column): GridCell| 1u64 << (8 * row + column);
    let ray = |camera: GridCell, direction: usize| {
        let cells = successors(Some(camera), |&cell| office.step(cell, direction));
        cells.take_while(|&cell| office[cell] != WALL).map(bit).sum::<u64>()
    };
    // For each camera, the cells that it watches in each of its four orientations.
    let orientations: Vec<[u64; 4]> = (office.cells())
        .filter(|&cell| ![FLOOR, WALL].contains(&office[cell]))
        .map(|camera| {
            let directions = DIRECTIONS[office[camera] as usize].iter();
            [0, 1, 2, 3].map(|turn| {
                directions.clone().fold(0, |all, facing| all | ray(camera, (facing + turn) % 4))
            })
        })
        .collect();

    let floor: u64 = office.find_all(FLOOR).map(bit).sum();
    let outcomes = backtrack(orientations.len(), floor, |camera, blind, go| {
        for watched in orientations[camera] {
            go.choose((), blind & !watched);
        }
    });
    println!("{}", outcomes.map(u64::count_ones).min().unwrap());
}
