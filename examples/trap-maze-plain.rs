//! Programmers 81304, modelled directly: a state is the traps that are on, and a room.

use state_search::{dijkstra, input, marker::Usize1, Graph};

fn main() {
    input! {
        rooms: usize, start: Usize1, end: Usize1, m: usize, t: usize,
        roads: [(Usize1, Usize1, u32); m],
        traps: [Usize1; t],
    }
    let mut bit = vec![0u32; rooms];
    for (i, &room) in traps.iter().enumerate() {
        bit[room] = 1 << i;
    }
    // Only a road that touches a trap can ever be reversed.
    let reversible = roads.iter().filter(|&&(from, to, _)| bit[from] | bit[to] != 0);
    let forward = roads.iter().map(|&(from, to, time)| (from, to, (time, false)));
    let graph = Graph::directed(
        rooms,
        forward.chain(reversible.map(|&(from, to, time)| (to, from, (time, true)))),
    );

    let mut search = dijkstra((0..1 << t, 0..rooms), [(0, start)], |(on, room), go| {
        for (to, (time, reversed)) in graph.neighbours(room) {
            if reversed == ((on & bit[room] == 0) != (on & bit[to] == 0)) {
                go.to((on ^ bit[to], to), time.into());
            }
        }
    });
    let found = search.find(|&((_, room), _)| room == end);
    println!("{}", found.map_or(-1, |(_, time)| time as i64));
}
