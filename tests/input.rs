//! The reader that the three problems share.

mod common;

use common::for_seeds;
use state_search::problems::{cctv::Office, hide_and_seek::Walk, trap_maze::Maze, Problem};

const SAMPLES: [&str; 5] = [
    "5 17\n",
    "2 4\n0 1 0 0\n0 3 6 0\n",
    "4 1 4 3 2\n1 2 1\n3 2 1\n2 4 1\n2 3\n",
    "4, 1, 4, [[1, 2, 1], [3, 2, 1], [2, 4, 1]], [2, 3]",
    "n\tstart\n2\t1\t2\t[[1, 2, 7]]\t[]\t7\n2\t2\t1\t[[1, 2, 7]]\t[]\t-1\n",
];

/// Accepted input must parse the same with its spaces doubled, and must be solvable. Rejected input
/// must give a one-line error with a line number.
fn try_all(bytes: &[u8]) {
    fn attempt<P: Problem + PartialEq + std::fmt::Debug>(bytes: &[u8]) {
        match P::from_text(bytes) {
            Ok(cases) => {
                cases.iter().for_each(|case| _ = case.answer());
                let wider = String::from_utf8(bytes.to_vec()).unwrap().replace(' ', "  ");
                assert_eq!(P::from_text(wider), Ok(cases));
            }
            Err(error) => assert!(
                error.to_string().starts_with("line ") && !error.to_string().contains('\n'),
                "{error}"
            ),
        }
    }
    attempt::<Walk>(bytes);
    attempt::<Office>(bytes);
    attempt::<Maze>(bytes);
}

#[test]
fn arbitrary_bytes_never_panic() {
    for_seeds(3000, |rng| try_all(&(0..rng.usize(..40)).map(|_| rng.u8(..)).collect::<Vec<_>>()));
}

#[test]
fn damaged_samples_never_panic() {
    let fragments = [
        "",
        "0",
        "1",
        "6",
        "-",
        " ",
        "\n",
        "\r",
        ",",
        "[",
        "]",
        "}",
        "가",
        "\u{a0}",
        "\u{feff}",
        "4294967297",
        "18446744073709551615",
    ];
    for_seeds(10_000, |rng| {
        let mut bytes = SAMPLES[rng.usize(..SAMPLES.len())].as_bytes().to_vec();
        for _ in 0..rng.usize(1..4) {
            let at = rng.usize(..=bytes.len());
            bytes.splice(
                at..bytes.len().min(at + rng.usize(..3)),
                fragments[rng.usize(..fragments.len())].bytes(),
            );
        }
        try_all(&bytes);
    });
}

#[test]
fn the_edge_of_a_chunk_changes_neither_values_nor_lines() {
    for padding in 8170..8200 {
        let text =
            format!("\u{feff}예제 입력 1\r\n{}12345\u{a0}\r\n\r\n678\r", " ".repeat(padding - 20));
        assert_eq!(Walk::from_text(&text), Ok(vec![Walk::new(12345, 678).unwrap()]));
        for (extra, cause) in [
            (&b"9"[..], "line 5: expected no more data"),
            (b"\n\xff", "line 5: the input is not UTF-8"),
        ] {
            let error = Walk::from_text([text.as_bytes(), extra].concat()).unwrap_err().to_string();
            assert!(error.starts_with(cause), "{error}");
        }
    }
}

#[test]
fn a_title_with_no_data_is_named() {
    let error = Walk::from_text("\nsolution(5, 17)\n").unwrap_err().to_string();
    assert_eq!(
        error,
        r#"line 2: expected data, found "solution(5", and skipped that line as a title"#
    );
}

#[test]
fn a_table_has_at_most_a_thousand_rows() {
    let row = "2 1 2 [] [] -1\n";
    assert_eq!(Maze::from_text(row.repeat(1000)).map(|cases| cases.len()), Ok(1000));
    assert!(Maze::from_text(row.repeat(1001)).unwrap_err().to_string().contains("1 to 1000"));
}
