//! Programmers 81304, modelled directly: a state is the traps that are on, and a room.

use proconio::{input, marker::Usize1};
use state_search::dijkstra;

fn main() {
    input! {
        rooms: usize, start: Usize1, end: Usize1, m: usize, t: usize,
        roads: [(Usize1, Usize1, u64); m],
        traps: [Usize1; t],
    }
    let mut bit = vec![0u32; rooms];
    for (i, &room) in traps.iter().enumerate() {
        bit[room] = 1 << i;
    }
    let mut ways = vec![vec![]; rooms];
    for (from, to, time) in roads {
        ways[from].push((to, time, false));
        // Only a road that touches a trap can ever be reversed.
        if bit[from] | bit[to] != 0 {
            ways[to].push((from, time, true));
        }
    }

    let mut search = dijkstra((0..1 << t, 0..rooms), [(0, start)], |(on, room), go| {
        for &(to, time, reversed) in &ways[room] {
            if reversed == ((on & bit[room] == 0) != (on & bit[to] == 0)) {
                go.to((on ^ bit[to], to), time);
            }
        }
    });
    let exit = search.find(|&((_, room), _)| room == end);
    println!("{}", exit.map_or(-1, |(_, time)| time as i64));
}
