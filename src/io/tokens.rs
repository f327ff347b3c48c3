//! Finding where tokens end, and their values as numbers, eight bytes at a time.

const ONES: u64 = u64::MAX / 255;

#[inline(always)]
pub fn is_space(byte: u8) -> bool {
    byte <= b' '
}

/// White space in any script, or a byte-order mark.
fn is_blank(character: char) -> bool {
    character <= ' ' || character.is_whitespace() || character == '\u{feff}'
}

/// The length of the white space that `bytes` begins with, up to the first line break. The rest of a
/// wide space that was cut in two counts too.
#[inline]
pub fn blank_prefix(bytes: &[u8]) -> usize {
    let mut at = 0;
    while let Some(&byte) = bytes.get(at) {
        match byte.leading_ones() as usize {
            0 if byte == b'\n' => return at + 1,
            0 if is_space(byte) => at += 1,
            1 => at += 1,
            width if bytes.get(at..at + width).is_some_and(is_wide_space) => at += width,
            _ => break,
        }
    }
    at
}

fn is_wide_space(character: &[u8]) -> bool {
    std::str::from_utf8(character).is_ok_and(|text| text.starts_with(is_blank))
}

/// Overwrites each blank character beyond ASCII with as many spaces as it has bytes.
///
/// # Panics
/// At a zero byte, which UTF-16 has between digits.
#[inline]
pub fn blank_wide_spaces(bytes: &mut [u8]) {
    if bytes.iter().fold(true, |plain, &byte| plain & (byte as i8 > 0)) {
        return;
    }
    assert!(!bytes.contains(&0), "the input is not UTF-8");
    for at in 0..bytes.len() {
        let width = bytes[at].leading_ones() as usize;
        let Some(character) = bytes.get_mut(at..at + width) else { continue };
        if is_wide_space(character) {
            character.fill(b' ');
        }
    }
}

/// A text ends with this many spaces, so that reading a fixed number of bytes never passes its end.
pub const PADDING: usize = 24;

#[inline(always)]
fn eight_bytes(text: &[u8], at: usize) -> u64 {
    u64::from_le_bytes(text[at..at + 8].try_into().expect("it has eight bytes"))
}

/// The position of the first space from `at` on.
#[inline]
pub fn token_end(text: &[u8], mut at: usize) -> usize {
    loop {
        // The subtraction sets the top bit of each space. Bits after the first space may be wrong.
        let word = eight_bytes(text, at);
        let spaces = word.wrapping_sub(ONES * (b' ' as u64 + 1)) & !word & (ONES * 0x80);
        if spaces != 0 {
            return at + spaces.trailing_zeros() as usize / 8;
        }
        at += 8;
    }
}

/// The value and the end of the token after the first byte, if it has 1 to 15 digits. Any other token is
/// left to `str::parse`.
#[inline(always)]
pub fn short_integer(text: &[u8; PADDING], is_signed: bool) -> Option<(i64, usize)> {
    let is_negative = is_signed && text[1] == b'-';
    let start = 1 + usize::from(is_negative);
    let first = eight_bytes(text, start);
    let (value, end) = match leading_digits(first) {
        0 => return None,
        length @ 1..=7 => (value(first, length), start + length),
        _ => {
            let more = leading_digits(eight_bytes(text, start + 8)).min(7);
            let last = value(eight_bytes(text, start + more), 8);
            (value(first << 8, more + 1) * 100_000_000 + last, start + 8 + more)
        }
    };
    is_space(text[end]).then_some((if is_negative { -value } else { value }, end))
}

#[inline(always)]
fn leading_digits(word: u64) -> usize {
    let word = word ^ (ONES * b'0' as u64);
    ((word.wrapping_add(ONES * (0x80 - 10)) | word) & (ONES * 0x80)).trailing_zeros() as usize / 8
}

/// The value of the first `count` bytes of `word`, which are digits or zero bytes.
#[inline(always)]
fn value(word: u64, count: usize) -> i64 {
    let digits = (word & (ONES * 0x0f)) << (64 - 8 * count);
    // Each step joins neighbours: digits into pairs, pairs into fours, and fours into one.
    let pairs = (digits.wrapping_mul(10 << 8 | 1) >> 8) & 0x00ff_00ff_00ff_00ff;
    let fours = (pairs.wrapping_mul(100 << 16 | 1) >> 16) & 0x0000_ffff_0000_ffff;
    (fours.wrapping_mul(10_000 << 32 | 1) >> 32) as i64
}
