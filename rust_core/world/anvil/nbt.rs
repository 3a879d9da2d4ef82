//! A check of NBT's outline. `fastnbt` recurses without a limit, and trusts the lengths it reads.

/// Minecraft's own limit.
const DEEPEST: usize = 512;
const END: u8 = 0;
const COMPOUND: u8 = 10;

/// Whether the bytes hold one whole compound that is not nested too deeply.
pub fn is_sound(mut bytes: &[u8]) -> bool {
    number(&mut bytes, 1) == Some(COMPOUND.into())
        && skip_run(&mut bytes, 2, 1).and_then(|()| skip(&mut bytes, COMPOUND, 0)).is_some()
}

fn number(bytes: &mut &[u8], width: usize) -> Option<usize> {
    Some(bytes.split_off(..width)?.iter().fold(0, |sum, it| sum << 8 | usize::from(*it)))
}

/// A count of `width` bytes, and then so many items.
fn skip_run(bytes: &mut &[u8], width: usize, item_bytes: usize) -> Option<()> {
    let length = number(bytes, width)?.checked_mul(item_bytes)?;
    bytes.split_off(..length).map(drop)
}

fn skip(bytes: &mut &[u8], tag: u8, depth: usize) -> Option<()> {
    match tag {
        _ if depth > DEEPEST => None,
        1..=6 => bytes.split_off(..[1, 2, 4, 8, 4, 8][usize::from(tag) - 1]).map(drop),
        7 => skip_run(bytes, 4, 1),
        8 => skip_run(bytes, 2, 1),
        9 => {
            let item = number(bytes, 1)? as u8;
            (0..number(bytes, 4)?).try_for_each(|_| skip(bytes, item, depth + 1))
        }
        COMPOUND => loop {
            match number(bytes, 1)? as u8 {
                END => return Some(()),
                field => skip_run(bytes, 2, 1).and_then(|()| skip(bytes, field, depth + 1))?,
            }
        },
        11 => skip_run(bytes, 4, 4),
        12 => skip_run(bytes, 4, 8),
        _ => None,
    }
}
