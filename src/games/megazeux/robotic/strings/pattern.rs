//! The patterns of `?=` and `?==`.

use crate::games::megazeux::tick::Tick;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Sign {
    Literal(u8),
    AnyByte,
    AnyRun,
}

/// The first sign, and the rest of the pattern.
fn first_sign(pattern: &[u8]) -> Option<(Sign, &[u8])> {
    Some(match pattern {
        [b'\\', byte @ (b'?' | b'%' | b'\\'), rest @ ..] => (Sign::Literal(*byte), rest),
        [b'?', rest @ ..] => (Sign::AnyByte, rest),
        [b'%', rest @ ..] => (Sign::AnyRun, rest),
        [byte, rest @ ..] => (Sign::Literal(*byte), rest),
        [] => return None,
    })
}

fn has_run(mut pattern: &[u8]) -> bool {
    while let Some((sign, rest)) = first_sign(pattern) {
        if sign == Sign::AnyRun {
            return true;
        }
        pattern = rest;
    }
    false
}

pub fn matches(game: &Tick, mut string: &[u8], mut pattern: &[u8], respects_case: bool) -> bool {
    // What follows the latest run, and the earliest place in the string that it has yet to try.
    let mut retry: Option<(&[u8], &[u8])> = None;
    let mut work = 0;
    let is_match = loop {
        work += 1;
        match (first_sign(pattern), string) {
            (None, []) => break true,
            (Some((Sign::AnyRun, _)), _) => {
                while let Some((sign @ (Sign::AnyRun | Sign::AnyByte), rest)) = first_sign(pattern)
                {
                    let Some(later) = string.get(usize::from(sign == Sign::AnyByte)..) else {
                        return false;
                    };
                    (pattern, string) = (rest, later);
                }
                // QUIRK(a_pattern_seeks_one_byte_in_its_exact_case): the byte after the first of
                // two runs, even where case is ignored. Evidence: the recording string-patterns.
                if let (None, Some((Sign::Literal(byte), rest))) = (retry, first_sign(pattern))
                    && has_run(rest)
                {
                    string = &string[super::text::before(string, byte).len()..];
                }
                retry = Some((pattern, string));
            }
            (Some((Sign::AnyByte, rest)), [_, later @ ..]) => (pattern, string) = (rest, later),
            (Some((Sign::Literal(wanted), rest)), [byte, later @ ..])
                if wanted == *byte || (!respects_case && wanted.eq_ignore_ascii_case(byte)) =>
            {
                (pattern, string) = (rest, later);
            }
            _ => {
                let Some((rest, [_, later @ ..])) = retry else { break false };
                (pattern, string, retry) = (rest, later, Some((rest, later)));
                if work > RECKONED_AFTER && !game.spend_on(std::mem::take(&mut work)) {
                    break false;
                }
            }
        }
    };
    game.spend_on(work);
    is_match
}

/// A match can take the product of both lengths, so it meets the budget on its way.
const RECKONED_AFTER: usize = 4096;
