//! Inputs for the solvers and the older examples: hard ones of the judge's size, and others up to
//! the limits.

use crate::Work;
use fastrand::Rng;
use itertools::Itertools;
use state_search::{lines, spaced};

const GATE: &str = include_str!("../../tests/cases/trap-maze/gate.in");
const COUNTER: &str = include_str!("../../tests/cases/trap-maze/counter-over-31-bits.in");
const COUNTER_16: &str = include_str!("../../tests/cases/trap-maze/counter-16-traps.in");
const HARD_OFFICE: &str = include_str!("../../tests/cases/cctv/hard-gain.in");

pub const WORK: [Work; 22] = [
    ("trap-maze", "1,000 rooms, every mask", |_| GATE.into()),
    ("trap-maze", "1,000 rooms, a million moves", |_| COUNTER.into()),
    ("trap-maze", "1,000 rooms, 16 traps", |_| COUNTER_16.into()),
    ("trap-maze", "100,000 rooms, random", |rng| maze(rng, 100_000)),
    ("trap-maze", "1,000,000 rooms, random", |rng| maze(rng, 1_000_000)),
    ("trap-maze", "1,000,000 rooms, the slowest known", slowest_maze),
    ("hide-and-seek", "up to 100,000", |rng| walk(rng, 100_000)),
    ("hide-and-seek", "up to 10^18", |rng| walk(rng, 10u64.pow(18))),
    ("cctv", "8 × 8, hard for simple bounds", |_| HARD_OFFICE.into()),
    ("cctv", "64 × 64, 80 cameras, 10% walls", |rng| office(rng, 410)),
    ("cctv", "64 × 64, 80 cameras, no walls", |rng| office(rng, 0)),
    ("trap-maze-plain", "1,000 rooms, random", |rng| maze(rng, 1000)),
    ("trap-maze-plain", "1,000 rooms, every mask", |_| GATE.into()),
    ("hide-and-seek-ways", "up to 100,000", |rng| walk(rng, 100_000)),
    ("hide-and-seek-free-jump", "up to 100,000", |rng| walk(rng, 100_000)),
    ("hide-and-seek-moving", "up to 100", |rng| walk(rng, 100)),
    ("hide-and-seek-moving", "up to 500,000", |rng| walk(rng, 500_000)),
    ("cctv-plain", "8 × 8, 8 cameras", |_| HARD_OFFICE.into()),
    ("sliding-puzzle", "3 slides", |_| "1 0 3 4 2 5 7 8 6".into()),
    ("sliding-puzzle", "31 slides", |_| "8 6 7 2 5 4 3 0 1".into()),
    ("n-queens", "8 queens", |_| "8".into()),
    ("n-queens", "14 queens", |_| "14".into()),
];

/// Three edges out of each node, none of them a loop.
fn edges(rng: &mut Rng, nodes: usize) -> String {
    let mut sources = (0..3 * nodes).map(|edge| edge / 3).collect_vec();
    rng.shuffle(&mut sources);
    let line = |from: usize| {
        let to = (from + rng.usize(1..nodes)) % nodes;
        format!("{} {} {}\n", from + 1, to + 1, rng.u32(1..=3000))
    };
    sources.into_iter().map(line).collect()
}

fn maze(rng: &mut Rng, rooms: usize) -> String {
    format!("{rooms} 1 2 {} 10\n{}{}\n", 3 * rooms, edges(rng, rooms), (3..13).join(" "))
}

/// The exit seems near to every room but cannot be reached, so each trap has to search all of a
/// field of random roads, both when it is on and when it is off.
fn slowest_maze(rng: &mut Rng) -> String {
    let (start, exit, porch, hub, lock) = (1, 2, 3, 4, 5);
    let (traps, field) = (6..21, 21..1_000_001);
    let mut roads = vec![(start, porch, 0), (lock, porch, 0), (lock, exit, 0), (start, hub, 0)];
    roads.push((field.start, start, 1_000_000));
    for trap in traps.clone() {
        roads.extend([(hub, trap, 1), (trap, hub, 1)]);
        roads
            .extend([(trap, rng.u32(field.clone()), 1), (rng.u32(field.clone()), trap, 1_000_000)]);
    }
    for _ in 0..3 {
        let mut ring = field.clone().collect_vec();
        rng.shuffle(&mut ring);
        roads
            .extend(ring.into_iter().tuple_windows().map(|(from, to)| (from, to, rng.u32(..1000))));
    }
    roads.truncate(3_000_000);
    format!(
        "1000000 {start} {exit} {} 16\n{}\n{lock} {}\n",
        roads.len(),
        lines(roads),
        spaced(traps)
    )
}

fn walk(rng: &mut Rng, last: u64) -> String {
    format!("{} {}\n", rng.u64(..16), rng.u64(last / 2..=last))
}

fn office(rng: &mut Rng, walls: usize) -> String {
    let mut cells = (0..80).map(|_| [1, 3, 4][rng.usize(..3)]).collect_vec();
    cells.resize(80 + walls, 6);
    cells.resize(64 * 64, 0);
    rng.shuffle(&mut cells);
    format!("64 64\n{}\n", cells.chunks(64).map(|row| row.iter().join(" ")).join("\n"))
}
