//! Compares the trap-maze solver with a simulation that really reverses the roads in its list.

mod common;

use common::{for_seeds, run};
use fastrand::Rng;
use itertools::Itertools;
use state_search::cli::Explain;
use state_search::problems::trap_maze::{Maze, Move, Road};
use state_search::problems::Problem;
use std::collections::{BTreeSet, HashSet};

#[derive(Clone, Debug)]
struct Simulation {
    rooms: u32,
    start: u32,
    end: u32,
    roads: Vec<Road>,
    traps: Vec<u32>,
}

impl Simulation {
    fn random(rng: &mut Rng) -> Simulation {
        let rooms = rng.u32(2..=9);
        let (start, end, longest) =
            (rng.u32(1..=rooms), rng.u32(1..=rooms), [1, 9, 1_000_000][rng.usize(..3)]);
        let roads = (0..rng.u32(rooms..2 * rooms + 2))
            .map(|_| [rng.u32(1..=rooms), rng.u32(1..=rooms), rng.u32(..=longest)]);
        let roads = roads.filter(|road| road[0] != road[1]).collect();
        let traps =
            (0..rng.usize(..9)).map(|_| rng.u32(1..=rooms)).filter(|&room| room != start).collect();
        Simulation { rooms, start, end, roads, traps }
    }

    fn maze(&self) -> Maze {
        Maze::new(self.rooms, self.start, self.end, self.roads.clone(), self.traps.clone()).unwrap()
    }

    fn enter(&self, room: u32, roads: &mut [Road]) {
        if self.traps.contains(&room) {
            roads
                .iter_mut()
                .filter(|road| road[..2].contains(&room))
                .for_each(|road| road.swap(0, 1));
        }
    }

    fn shortest_time(&self) -> Option<u64> {
        let (mut queue, mut done) =
            (BTreeSet::from([(0, self.start, self.roads.clone())]), HashSet::new());
        while let Some((time, room, roads)) = queue.pop_first() {
            if room == self.end {
                return Some(time);
            } else if done.insert((room, roads.clone())) {
                for &[_, to, takes] in roads.iter().filter(|road| road[0] == room) {
                    let mut after = roads.clone();
                    self.enter(to, &mut after);
                    queue.insert((time + takes as u64, to, after));
                }
            }
        }
        None
    }

    /// Follows the moves, checks every field of each, and returns their total time.
    fn replay(&self, moves: impl Iterator<Item = Move>) -> u64 {
        let (mut room, mut roads, mut time, mut entered) =
            (self.start, self.roads.clone(), 0, Vec::new());
        for step in moves {
            let is_it = |(now, built): (&Road, &Road)| {
                *now == [room, step.to, step.time] && step.reversed == (now != built)
            };
            assert!(
                step.from == room && roads.iter().zip(&self.roads).any(is_it),
                "no road for {step:?}"
            );
            (room, time) = (step.to, time + step.time as u64);
            self.enter(room, &mut roads);
            entered.push(room);
            let is_on = || entered.iter().filter(|&&earlier| earlier == room).count() % 2 == 1;
            assert_eq!(step.trap_on, self.traps.contains(&room).then(is_on));
        }
        assert_eq!(room, self.end);
        time
    }

    fn text(&self) -> String {
        let Simulation { rooms, start, end, roads, traps } = self;
        let lines = roads.iter().map(|road| road.iter().join(" ") + "\n").join("");
        format!(
            "{rooms} {start} {end} {} {}\n{lines}{}\n",
            roads.len(),
            traps.len(),
            traps.iter().join(" ")
        )
    }
}

#[test]
fn answers_and_routes_match_the_simulation() {
    for_seeds(4000, |rng| {
        let simulation = Simulation::random(rng);
        let (maze, expected) = (simulation.maze(), simulation.shortest_time());
        assert_eq!(maze.answer(), expected);
        let route = maze.solve();
        assert_eq!(route.as_ref().map(|route| route.time()), expected);
        if let Some(route) = route {
            assert_eq!(simulation.replay(route.moves()), route.time());
            assert_eq!(route.moves().count() as u64, route.move_count());
        }
    });
}

#[test]
fn zero_cost_roads_that_use_up_the_first_budget_change_nothing() {
    for_seeds(100, |rng| {
        let mut simulation = Simulation::random(rng);
        let expected = simulation.shortest_time();
        // Zero-cost cycles through the start. The search settles these rooms before it takes any
        // road with a positive time.
        for room in simulation.rooms + 1..=simulation.rooms + 4200 {
            simulation.roads.extend([[simulation.start, room, 0], [room, simulation.start, 0]]);
        }
        simulation.rooms += 4200;
        let route = simulation.maze().solve();
        assert_eq!(route.as_ref().map(|route| route.time()), expected);
        assert_eq!(route.map(|route| simulation.replay(route.moves())), expected);
    });
}

#[test]
fn rooms_that_no_road_mentions_change_nothing() {
    for_seeds(1000, |rng| {
        let mut simulation = Simulation::random(rng);
        let (expected, spread) = (simulation.shortest_time(), rng.u32(1..100_000));
        simulation
            .roads
            .iter_mut()
            .for_each(|[from, to, _]| (*from, *to) = (*from * spread, *to * spread));
        simulation.traps.iter_mut().for_each(|trap| *trap *= spread);
        (simulation.rooms, simulation.start, simulation.end) =
            (1_000_000, simulation.start * spread, simulation.end * spread);
        assert_eq!(
            simulation.maze().solve().map(|route| simulation.replay(route.moves())),
            expected
        );
    });
}

#[test]
fn a_reduced_cost_may_need_more_than_32_bits() {
    // Trap 2 seems to lead to the end, which makes the potentials low. But no path can enter it.
    let corridor = (5..5005).map(|room| [room, if room == 5004 { 4 } else { room + 1 }, 1_000_000]);
    let roads = [[1, 3, 0], [2, 3, 0], [2, 4, 0], [1, 5, 7]].into_iter().chain(corridor).collect();
    let simulation = Simulation { rooms: 5004, start: 1, end: 4, roads, traps: vec![2] };
    let route = simulation.maze().solve().unwrap();
    assert_eq!((route.time(), simulation.replay(route.moves())), (5_000_000_007, 5_000_000_007));
}

#[test]
fn the_explained_table_replays_to_the_printed_answer() {
    for_seeds(1000, |rng| {
        let simulation = Simulation::random(rng);
        let text = simulation.maze().explain(false);
        let (answer, mut total) = (text.lines().next().unwrap().parse::<u64>().ok(), 0);
        assert_eq!(answer, simulation.shortest_time());
        let moves = text.lines().skip(2).map(|row| {
            let numbers = row.split_whitespace().take(5).map(|word| word.parse::<u32>().unwrap());
            let (_, from, to, time, running) = numbers.collect_tuple().unwrap();
            total += time;
            assert_eq!(running, total);
            let trap_on = row.contains(&format!(" {to} turns")).then(|| row.ends_with("on"));
            Move { from, to, time, reversed: row.contains("reversed"), trap_on }
        });
        assert_eq!(answer.is_some().then(|| simulation.replay(moves)), answer);
    });
}

#[test]
fn every_form_reads_as_the_same_maze() {
    for_seeds(200, |rng| {
        let simulation = Simulation::random(rng);
        let Simulation { rooms, start, end, roads, traps } = &simulation;
        let arguments = format!("{rooms}, {start}, {end}, {roads:#?}, {traps:?}");
        for gap in [" ", "\n"] {
            let text = simulation.text().split_whitespace().join(gap);
            assert_eq!(Maze::from_text(text), Ok(vec![simulation.maze()]));
        }
        assert_eq!(Maze::from_text(simulation.text()), Ok(vec![simulation.maze()]));
        for text in [
            arguments.replace('[', "{").replace(']', "}"),
            format!("print(solution({arguments})) # 5"),
            format!("테스트 1\n입력값 〉\t{arguments}\n기댓값 〉\t5\n실행 결과 〉\t테스트를 통과하였습니다."),
            format!("def solution(n, start, end, roads, traps):\nsolution(\n{arguments}\n);"),
            arguments,
        ] {
            assert_eq!(Maze::from_text(format!("{text}\n{text}")), Ok(vec![simulation.maze(); 2]));
        }
    });
}

#[test]
fn a_line_break_inside_a_road_is_rejected() {
    for_seeds(300, |rng| {
        let simulation = Simulation::random(rng);
        let mut lines = simulation.text().lines().map(String::from).collect_vec();
        let short = rng.usize(..=simulation.roads.len());
        if lines[short + 1].is_empty() {
            return;
        }
        let (kept, moved) =
            lines[short].rsplit_once(' ').map(|(a, b)| (a.to_string(), b.to_string())).unwrap();
        (lines[short], lines[short + 1]) = (kept, format!("{moved} {}", lines[short + 1]));
        let error = Maze::from_text(lines.join("\n")).unwrap_err().to_string();
        assert!(
            error.starts_with(&format!("line {}: ", short + 1)) && error.contains("on this line"),
            "{error}"
        );
    });
}

#[test]
fn no_maze_is_skipped_as_a_title() {
    let (one, other) = ("2, 1, 2, [[1, 2, 7]], []", "2, 1, 2, [], []");
    let answers = |text: String| {
        Maze::from_text(text).map(|mazes| mazes.iter().map(Maze::answer).collect_vec())
    };
    for text in [
        format!("solution({one}); solution({other});"),
        format!("# Two tests\n>>> solution({one})\n// and\n>>> solution({other})"),
        format!("입력값 1\n{one}\n입력값 #2\n입력값 〉 {other}\n2개 중 2개 성공"),
    ] {
        assert_eq!(answers(text), Ok(vec![Some(7), None]));
    }
    for (text, line) in [
        (format!("{one}\nsolve({other})"), 2),
        (format!("solution ({one})\n{other}"), 1),
        (format!("solution(n={one})\n{other}"), 1),
        (format!("solution({one}); solve({other})"), 1),
    ] {
        let error = answers(text).unwrap_err().to_string();
        assert!(
            error.starts_with(&format!("line {line}: expected the number of rooms")),
            "{error}"
        );
    }
}

#[test]
fn the_plain_example_matches_the_simulation() {
    for_seeds(150, |rng| {
        let simulation = Simulation::random(rng);
        let expected = simulation.shortest_time().map_or(-1, |time| time as i64);
        assert_eq!(run("trap-maze-plain", &[], simulation.text()).stdout, format!("{expected}\n"));
    });
}

#[test]
fn the_constructor_rejects_what_the_reader_rejects() {
    let error = |maze: Result<Maze, _>| format!("{}", maze.unwrap_err());
    assert_eq!(
        error(Maze::new(0, 1, 1, [], [])),
        "the number of rooms is 0, but must be 1 to 1000000"
    );
    assert_eq!(error(Maze::new(2, 3, 1, [], [])), "the start room is 3, but must be 1 to 2");
    assert_eq!(error(Maze::new(2, 1, 0, [], [])), "the end room is 0, but must be 1 to 2");
    assert_eq!(
        error(Maze::new(2, 1, 2, [[0, 2, 1]], [])),
        "road 1 starts at room 0, but rooms are 1 to 2"
    );
    assert!(error(Maze::new(2, 1, 2, [[1, 2, 1_000_001]], [])).contains("0 to 1000000"));
    assert!(error(Maze::new(2, 1, 2, std::iter::repeat([1, 2, 1]), [])).contains("0 to 3000000"));
    assert!(error(Maze::new(99, 1, 2, [], 2..)).contains("0 to 16"));
}
