//! A region file: a table of 32 by 32 chunks, and each chunk's compressed bytes.
//!
//! `fastanvil::Region` inflates a chunk without a limit, and gives no access to the packed bytes.

use std::fs::File;
use std::io::{self, ErrorKind, Read, Seek, SeekFrom};
use std::path::Path;

use fastanvil::CompressionScheme;
use flate2::read::{GzDecoder, ZlibDecoder};
use lz4_java_wrc::Lz4BlockInput;

use super::{Column, Damage, Packed};

const SECTOR_BYTES: u64 = 4096;
/// It counts the length's own bytes in a chunk's length.
const MINESTOM_SURPLUS_BYTES: u64 = 4;
const LARGEST_CHUNK_MIB: u64 = 16;
/// Set in the compression byte of a chunk that is kept in a `.mcc` file of its own.
const EXTERNAL: u8 = 128;

/// A file that is absent or empty has no chunks.
pub fn read(path: &Path, wanted: &[Column]) -> Vec<(Column, Packed)> {
    let opened = File::open(path).and_then(|file| Ok((file.metadata()?.len(), file)));
    let (mut bytes_left, mut file) = match opened {
        Ok((0, _)) => return Vec::new(),
        Ok(it) => it,
        Err(error) if error.kind() == ErrorKind::NotFound => return Vec::new(),
        Err(error) => return wanted.iter().map(|it| (*it, Err(unreadable(&error)))).collect(),
    };
    let mut one =
        |column| read_chunk(&mut file, column, &mut bytes_left).map_err(|it| unreadable(&it));
    wanted.iter().filter_map(|it| Some((*it, one(*it).transpose()?))).collect()
}

fn unreadable(error: &io::Error) -> Damage {
    match error.kind() {
        ErrorKind::UnexpectedEof => "is cut short".into(),
        _ => format!("cannot be read: {error}"),
    }
}

/// `bytes_left` keeps a damaged table, whose chunks overlap, from filling the memory.
fn read_chunk(
    file: &mut File,
    [x, z]: Column,
    bytes_left: &mut u64,
) -> io::Result<Option<Vec<u8>>> {
    let mut number_at = |offset| {
        let mut bytes = [0; 4];
        file.seek(SeekFrom::Start(offset))?;
        file.read_exact(&mut bytes).map(|()| u64::from(u32::from_be_bytes(bytes)))
    };
    let entry = number_at(4 * ((z & 31) * 32 + (x & 31)) as u64)?;
    if entry == 0 {
        return Ok(None);
    }
    let length = number_at((entry >> 8) * SECTOR_BYTES)?;
    if length > (entry & 255) * SECTOR_BYTES {
        return Err(io::Error::other("it is longer than its place in the file"));
    }
    let mut bytes = Vec::new();
    *bytes_left -= file.take(length.min(*bytes_left)).read_to_end(&mut bytes)? as u64;
    if bytes.len() as u64 + MINESTOM_SURPLUS_BYTES < length {
        return Err(ErrorKind::UnexpectedEof.into());
    }
    Ok(Some(bytes))
}

pub fn inflate(packed: &[u8]) -> Result<Vec<u8>, Damage> {
    let (&scheme, data) = packed.split_first().ok_or("is empty")?;
    let reader: Box<dyn Read> = match CompressionScheme::try_from(scheme) {
        Ok(CompressionScheme::Gzip) => Box::new(GzDecoder::new(data)),
        Ok(CompressionScheme::Zlib) => Box::new(ZlibDecoder::new(data)),
        Ok(CompressionScheme::Uncompressed) => Box::new(data),
        Ok(CompressionScheme::Lz4) => Box::new(Lz4BlockInput::new(data)),
        Err(_) if CompressionScheme::try_from(scheme ^ EXTERNAL).is_ok() => {
            return Err("is oversized: the game has moved it to a .mcc file".into());
        }
        Err(_) => return Err(format!("has the unknown compression {scheme}")),
    };
    let (limit, mut bytes) = (LARGEST_CHUNK_MIB << 20, Vec::new());
    reader.take(limit + 1).read_to_end(&mut bytes).map_err(|it| format!("is corrupt: {it}"))?;
    if bytes.len() as u64 > limit {
        return Err(format!("is oversized: it unpacks to more than {LARGEST_CHUNK_MIB} MiB"));
    }
    Ok(bytes)
}
