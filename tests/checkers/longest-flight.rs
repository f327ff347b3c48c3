//! Accepts any longest route. The arguments are three files: input, actual and expected.

use std::collections::HashSet;

fn main() {
    let texts: Vec<String> =
        std::env::args().skip(1).map(|path| std::fs::read_to_string(path).unwrap()).collect();
    let [input, actual, expected] =
        [0, 1, 2].map(|file| Vec::from_iter(texts[file].split_whitespace()));
    if actual == ["IMPOSSIBLE"] || expected == ["IMPOSSIBLE"] {
        return assert_eq!(actual, expected);
    }
    let route = &actual[1..];
    assert_eq!(actual[0], expected[0], "not the most cities");
    assert_eq!(actual[0], route.len().to_string(), "wrong number of cities");
    assert_eq!((route[0], route[route.len() - 1]), ("1", input[0]), "wrong start or end");
    let flights: HashSet<_> = input[2..].chunks(2).collect();
    for step in route.windows(2) {
        assert!(flights.contains(step), "no flight {step:?}");
    }
}
