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

/// The position of the first space from `at` on, or else the end of the text.
#[inline(always)]
pub fn token_end(text: &[u8], mut at: usize) -> usize {
    while let Some(word) = text.get(at..at + 8) {
        let word = u64::from_le_bytes(word.try_into().expect("it has eight bytes"));
        // A byte borrows if it is a space. Only the lowest mark is sure, and only it is used.
        let spaces = word.wrapping_sub(ONES * (b' ' as u64 + 1)) & !word & (ONES * 0x80);
        if spaces != 0 {
            return at + spaces.trailing_zeros() as usize / 8;
        }
        at += 8;
    }
    at + text[at..].iter().take_while(|&&byte| !is_space(byte)).count()
}

/// The value of 1 to 16 digits. Any other token gives `None`, and is left to `str::parse`.
#[inline(always)]
pub fn digits(token: &[u8]) -> Option<u64> {
    let length = token.len();
    let four = |at: usize| Some(u32::from_le_bytes(token[at..at + 4].try_into().ok()?) as u64);
    let eight = |at: usize| Some(u64::from_le_bytes(token[at..at + 8].try_into().ok()?));
    // The first and the last bytes are loaded apart, and overlap in the middle.
    match length {
        1..=3 => {
            let byte = |at: usize| (token[at] as u64) << (8 * at);
            leading(byte(0) | byte(length / 2) | byte(length - 1), length)
        }
        4..=8 => leading(four(0)? | four(length - 4)? << (8 * (length - 4)), length),
        9..=16 => {
            Some(leading(eight(0)?, length - 8)? * 100_000_000 + leading(eight(length - 8)?, 8)?)
        }
        _ => None,
    }
}

/// The value of the first `count` bytes of `word`, if they are digits.
#[inline(always)]
fn leading(word: u64, count: usize) -> Option<u64> {
    let word = (word ^ (ONES * b'0' as u64)) << (64 - 8 * count);
    if (word.wrapping_add(ONES * (0x80 - 10)) | word) & (ONES * 0x80) != 0 {
        return None;
    }
    // Each step joins neighbours: digits into pairs, pairs into fours, and fours into one.
    let pairs = (word.wrapping_mul(10 << 8 | 1) >> 8) & 0x00ff_00ff_00ff_00ff;
    let fours = (pairs.wrapping_mul(100 << 16 | 1) >> 16) & 0x0000_ffff_0000_ffff;
    Some(fours.wrapping_mul(10_000 << 32 | 1) >> 32)
}
