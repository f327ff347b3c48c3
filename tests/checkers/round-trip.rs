//! Accepts any simple cycle. The arguments are three files: input, actual and expected.

use std::collections::HashSet;

fn main() {
    let texts: Vec<String> =
        std::env::args().skip(1).map(|path| std::fs::read_to_string(path).unwrap()).collect();
    let [input, actual, expected] =
        [0, 1, 2].map(|file| Vec::from_iter(texts[file].split_whitespace()));
    if actual == ["IMPOSSIBLE"] || expected == ["IMPOSSIBLE"] {
        return assert_eq!(actual, expected);
    }
    let trip = &actual[1..];
    assert_eq!(actual[0], trip.len().to_string(), "wrong number of cities");
    assert!(trip.len() >= 4, "a cycle needs three different cities");
    assert_eq!(trip.first(), trip.last(), "the trip does not return");
    assert_eq!(HashSet::<_>::from_iter(trip).len(), trip.len() - 1, "a city is repeated");
    let roads: HashSet<_> = input[2..].chunks(2).collect();
    for step in trip.windows(2) {
        assert!(
            roads.contains(step) || roads.contains(&[step[1], step[0]][..]),
            "no road {step:?}"
        );
    }
}
