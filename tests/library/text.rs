//! Reading graphs and grids, and printing values, against `parse` and `format!`.

use crate::common::for_seeds;
use itertools::Itertools;
use proconio::source::once::OnceSource;
use state_search::{input, lines, marker::Usize1, read, spaced, Grid, Total};
use std::panic::catch_unwind;

#[test]
fn a_token_reads_as_it_parses() {
    for_seeds(3000, |rng| {
        let mut token = (0..rng.usize(1..22)).map(|_| rng.digit(10)).collect_vec();
        let at = rng.usize(..token.len()) * rng.usize(..2);
        token[at] = *rng
            .choice(&['-', '+', '/', ':', '.', 'a', '²', '0', '0', '0', '1', '7', '9', '9'])
            .unwrap();
        let token = String::from_iter(token);
        macro_rules! compare {
            ($($type:ty)*) => {$(
                let read = catch_unwind(|| {
                    input! { from OnceSource::from(&*token), grid: with read::grid_of::<$type>(1, 1) }
                    grid[(0, 0)]
                });
                assert_eq!(read.ok(), token.parse::<$type>().ok(), "{token}");
            )*};
        }
        compare!(u32 u64 i64);
    });
}

#[test]
fn graphs_and_grids_read_as_written() {
    input! {
        from OnceSource::from("1 2 3 1  0 1 -7 a  1 2 3 4  ab cd  xyz .#."),
        bare: with read::directed::<Usize1, ()>(3, 2),
        rich: with read::undirected::<usize, (i32, char)>(2, 1),
        numbers: with read::grid_of::<u8>(2, 2),
        letters: with read::grid(2, 2),
        rest: with read::grid_to_end(),
    }
    assert_eq!((0..3).map(|v| bare.neighbours(v).collect_vec()).concat(), [(1, ()), (0, ())]);
    assert_eq!(
        (0..2).map(|v| rich.neighbours(v).collect_vec()).concat(),
        [(1, (-7, 'a')), (0, (-7, 'a'))]
    );
    assert_eq!(numbers, Grid::new([[1, 2], [3, 4]]));
    assert_eq!((letters, rest), (Grid::new([*b"ab", *b"cd"]), Grid::new([*b"xyz", *b".#."])));
}

#[test]
fn numbers_print_as_they_format() {
    for_seeds(100, |rng| {
        let wide = (0..rng.usize(..50)).map(|_| rng.u64(..) >> rng.u32(..64));
        let powers = (0..20).flat_map(|power| [10u64.pow(power) - 1, 10u64.pow(power)]);
        let wide = wide.chain(powers).chain([u64::MAX, 1 << 63]).collect_vec();
        assert_eq!(spaced(&wide), wide.iter().join(" "));
        assert_eq!(
            lines(wide.iter().map(|&n| n as i64)),
            wide.iter().map(|&n| n as i64).join("\n")
        );
        assert_eq!(lines(wide.iter().map(|&n| n as i8)), wide.iter().map(|&n| n as i8).join("\n"));
    });
}

#[test]
fn parts_print_with_spaces_between() {
    assert_eq!(lines([(1, "é", 0.5), (-2, "", 3.0)]), "1 é 0.5\n-2  3");
    assert_eq!(lines([vec![Some(('a', 1u8)), None], vec![]]), "a 1 -1\n");
    assert_eq!(spaced([Total::Finite(-4), Total::Unbounded]), "-4 -inf");
    assert_eq!(spaced([0u8; 0]), "");
    assert_eq!(Grid::new([*b"a#", *b".0"]).to_string(), "a#\n.0");
}
