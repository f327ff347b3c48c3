//! Accepts any shortest way. The arguments are three files: input, actual and expected.

fn main() {
    let texts: Vec<String> =
        std::env::args().skip(1).map(|path| std::fs::read_to_string(path).unwrap()).collect();
    let [input, actual, expected] =
        [0, 1, 2].map(|file| Vec::from_iter(texts[file].split_whitespace()));
    if expected == ["NO"] {
        return assert_eq!(actual, expected);
    }
    assert!(actual.len() == 3 && actual[..2] == expected[..2], "wrong length");
    assert_eq!(actual[2].len(), expected[2].len(), "the letters are not that many");
    let rows = &input[2..];
    let mut row = rows.iter().position(|row| row.contains('A')).unwrap();
    let mut column = rows[row].find('A').unwrap();
    for letter in actual[2].chars() {
        match letter {
            'U' => row -= 1,
            'D' => row += 1,
            'L' => column -= 1,
            'R' => column += 1,
            _ => panic!("{letter} is no direction"),
        }
        assert_ne!(&rows[row][column..=column], "#", "the way meets a wall");
    }
    assert_eq!(&rows[row][column..=column], "B", "the way ends elsewhere");
}
