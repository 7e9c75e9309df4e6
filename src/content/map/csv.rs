//! Reading millions of comma-separated numbers quickly.
//!
//! A loop over the digits mispredicts a branch at the end of nearly every number. Here a bit mask
//! marks where the numbers end in each block of 64 bytes, and each is then converted from the
//! eight bytes before its end with three multiplications.

const BLOCK: usize = 64;
/// The digits of the largest tile id, rounded up to whole words.
const LOOK_BACK: usize = 16;
const EACH_BYTE: u64 = 0x0101_0101_0101_0101;

/// The numbers in a text, which may be parted by commas and white space. Reading stops soon after
/// `expected` of them.
pub fn numbers(text: &str, expected: usize) -> Result<Vec<u32>, String> {
    let bytes = text.as_bytes();
    let mut numbers = Vec::with_capacity(expected.min(bytes.len()) + BLOCK);
    let mut padded = [b' '; LOOK_BACK + BLOCK];
    let mut ended_in_digit = 0;
    for start in (0..=bytes.len()).step_by(BLOCK) {
        let inside = bytes.get(start.wrapping_sub(LOOK_BACK)..start + BLOCK);
        let window = match inside.and_then(<[u8]>::first_chunk) {
            Some(window) => window,
            None => {
                let from = start.saturating_sub(LOOK_BACK);
                let part = &bytes[from..bytes.len().min(start + BLOCK)];
                padded.fill(b' ');
                padded[LOOK_BACK + from - start..][..part.len()].copy_from_slice(part);
                &padded
            }
        };
        let digits = digit_mask(&window[LOOK_BACK..]).ok_or_else(|| first_bad_entry(text))?;
        let mut ends = (digits << 1 | ended_in_digit) & !digits;
        ended_in_digit = digits >> (BLOCK - 1);
        let mut largest = 0;
        numbers.extend((0..ends.count_ones()).map(|_| {
            let number = number_before(window, ends.trailing_zeros() as usize % BLOCK);
            ends &= ends.wrapping_sub(1);
            largest |= number;
            number as u32
        }));
        if largest > u64::from(u32::MAX) {
            return Err(first_bad_entry(text));
        }
        if numbers.len() > expected {
            break;
        }
    }
    Ok(numbers)
}

fn is_separator(byte: u8) -> bool {
    (byte == b',') | (byte <= b' ')
}

/// One bit for each byte that is a digit, unless some byte has no place in a list of numbers.
#[inline]
fn digit_mask(block: &[u8]) -> Option<u64> {
    let is_allowed = |byte: &u8| byte.is_ascii_digit() | is_separator(*byte);
    let is_clean = block.iter().fold(true, |all, byte| all & is_allowed(byte));
    let words = block.as_chunks().0.iter().rev();
    let gather = |flags: u64| flags.wrapping_mul(0x0102_0408_1020_4080) >> 56;
    is_clean.then(|| {
        words.fold(0, |mask, word| {
            mask << 8 | gather(digit_flags(u64::from_le_bytes(*word)))
        })
    })
}

/// 1 in each byte that is a digit. Of the allowed bytes, only digits have both bits 4 and 5.
#[inline]
fn digit_flags(word: u64) -> u64 {
    word >> 4 & word >> 5 & EACH_BYTE
}

/// The number that ends just before byte `end` of the window's block, or the largest there is if
/// it is longer than the window shows.
#[inline]
fn number_before(window: &[u8; LOOK_BACK + BLOCK], end: usize) -> u64 {
    let word =
        |at: usize| u64::from_le_bytes(window[at..].first_chunk().copied().unwrap_or_default());
    match last_digits(word(end + 8)) {
        (low, false) => low,
        (low, true) => match last_digits(word(end)) {
            (high, false) => high * 100_000_000 + low,
            (_, true) => u64::MAX,
        },
    }
}

/// The value of the digits at the end of eight bytes, and whether all eight are digits.
#[inline]
fn last_digits(word: u64) -> (u64, bool) {
    let others = digit_flags(word) ^ EACH_BYTE;
    let dropped = u64::MAX.unbounded_shr((others << 7).leading_zeros());
    let digits = word & !dropped & (0x0f * EACH_BYTE);
    let pairs = digits.wrapping_mul(10 << 8 | 1) >> 8 & 0x00ff_00ff_00ff_00ff;
    let fours = pairs.wrapping_mul(100 << 16 | 1) >> 16 & 0x0000_ffff_0000_ffff;
    (fours.wrapping_mul(10_000 << 32 | 1) >> 32, others == 0)
}

#[cold]
fn first_bad_entry(text: &str) -> String {
    let entries = text.split(|letter| u8::try_from(letter).is_ok_and(is_separator));
    let is_id = |entry: &str| {
        entry.len() < LOOK_BACK && !entry.starts_with('+') && entry.parse::<u32>().is_ok()
    };
    let mut entries = entries.filter(|entry| !entry.is_empty()).zip(1_usize..);
    let (entry, place) = entries.find(|(entry, _)| !is_id(entry)).unwrap_or_default();
    format!("entry {place} of the data, \"{entry:.20}\", is not a tile id")
}
