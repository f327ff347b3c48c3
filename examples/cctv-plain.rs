//! Baekjoon 15683, modelled directly: try every orientation of every camera, on up to 8 × 8 cells.

use state_search::{backtrack, input, read, GridCell};
use std::iter::successors;

const FLOOR: u8 = 0;
const WALL: u8 = 6;
/// The directions that each kind of camera watches before it is turned.
const LOOKS: [&[usize]; 6] = [&[], &[0], &[0, 2], &[0, 1], &[0, 1, 2], &[0, 1, 2, 3]];

fn main() {
    input! { h: usize, w: usize, office: with read::grid_of::<u8>(h, w) }
    let bit = |(row, column): GridCell| 1u64 << (8 * row + column);
    let ray = |camera: GridCell, direction: usize| {
        let cells = successors(Some(camera), |&cell| office.step(cell, direction));
        cells.take_while(|&cell| office[cell] != WALL).map(bit).sum::<u64>()
    };
    // For each camera, the cells that it sees in each of its four orientations.
    let views: Vec<[u64; 4]> = (office.cells())
        .filter(|&cell| ![FLOOR, WALL].contains(&office[cell]))
        .map(|camera| {
            let looks = LOOKS[office[camera] as usize].iter();
            [0, 1, 2, 3].map(|turn| {
                looks.clone().fold(0, |seen, look| seen | ray(camera, (look + turn) % 4))
            })
        })
        .collect();

    let floor: u64 = office.find_all(FLOOR).map(bit).sum();
    let outcomes = backtrack(views.len(), floor, |camera, blind, go| {
        for view in views[camera] {
            go.choose((), blind & !view);
        }
    });
    println!("{}", outcomes.map(u64::count_ones).min().unwrap());
}
