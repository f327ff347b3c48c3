//! Accepts any simple shortest path. The arguments are three files: input, actual and expected.

use std::collections::HashSet;

fn main() {
    let read = |path| {
        let text = std::fs::read_to_string(path).unwrap();
        text.split_whitespace().map(|word| word.parse().unwrap()).collect::<Vec<i64>>()
    };
    let files: Vec<_> = std::env::args().skip(1).map(read).collect();
    let (input, actual, expected) = (&files[0], &files[1], &files[2]);
    assert_eq!(actual[0], expected[0], "wrong cost");
    if actual[0] == -1 {
        return assert_eq!(actual.len(), 1, "output after -1");
    }
    assert_eq!(actual.len() as i64, 2 + 2 * actual[1], "wrong number of edges");
    let (mut at, mut cost, mut visited) = (input[2], 0, HashSet::from([input[2]]));
    for step in actual[2..].chunks(2) {
        assert_eq!(step[0], at, "the path has a gap");
        let edges = input[4..].chunks(3).filter(|edge| edge[..2] == *step);
        cost += edges.map(|edge| edge[2]).min().expect("no such edge");
        at = step[1];
        assert!(visited.insert(at), "the path is not simple");
    }
    assert_eq!((at, cost), (input[3], actual[0]), "wrong end or cost of the path");
}
