//! Accepts any tree of roads that keeps every distance. The arguments are three files: input, actual
//! and expected.

/// From city 1, along these roads alone.
fn distances(input: &[usize], kept: &[usize]) -> Vec<Option<usize>> {
    let mut roads = vec![vec![]; input[0] + 1];
    for &number in kept {
        let &[a, b, length] = &input[3 * number - 1..3 * number + 2] else { unreachable!() };
        roads[a].push((b, length));
        roads[b].push((a, length));
    }
    let (mut distances, mut waiting) = (vec![None; input[0] + 1], vec![(1, 0)]);
    while let Some((city, distance)) = waiting.pop() {
        if distances[city].is_none() {
            distances[city] = Some(distance);
            waiting.extend(roads[city].iter().map(|&(next, length)| (next, distance + length)));
        }
    }
    distances
}

fn main() {
    let read = |path| {
        let text = std::fs::read_to_string(path).unwrap();
        text.split_whitespace().map(|word| word.parse().unwrap()).collect::<Vec<usize>>()
    };
    let files: Vec<_> = std::env::args().skip(1).map(read).collect();
    let (input, actual, expected) = (&files[0], &files[1], &files[2]);
    assert_eq!(actual.len(), input[0] - 1, "wrong number of roads");
    assert!(distances(input, actual) == distances(input, expected), "a distance has grown");
}
