//! Worlds as Minecraft saves them, from 1.13 on. Nothing here writes a file.

mod chunk;
mod nbt;
mod region;

use std::collections::BTreeMap;
use std::path::Path;
use std::sync::OnceLock;

use super::geometry::{X, Y, Z};
use super::section::{Key, Section};
pub use chunk::Chunk;

/// A chunk's x and z.
pub type Column = [i32; 2];
/// What is wrong with a chunk, as the rest of a sentence about it.
pub type Damage = String;
/// A chunk as its region file holds it: one byte that names the compression, then the data.
pub type Packed = Result<Vec<u8>, Damage>;

/// None for a chunk that the game had not finished generating.
type Unpacked = Result<Option<Chunk>, Damage>;

/// Each chunk is unpacked when it is first needed.
pub struct SavedWorld(BTreeMap<Column, (Packed, OnceLock<Unpacked>)>);

impl SavedWorld {
    pub fn new(chunks: impl IntoIterator<Item = (Column, Packed)>) -> Self {
        Self(chunks.into_iter().map(|(column, it)| (column, (it, OnceLock::new()))).collect())
    }

    /// Reads those of the `wanted` chunks that a `region` folder has.
    pub fn read(folder: &Path, wanted: &[Column]) -> Self {
        let mut by_region = BTreeMap::<_, Vec<_>>::new();
        for column in wanted {
            by_region.entry(column.map(|it| it >> 5)).or_default().push(*column);
        }
        Self::new(by_region.into_iter().flat_map(|([x, z], columns)| {
            region::read(&folder.join(format!("r.{x}.{z}.mca")), &columns)
        }))
    }

    pub fn packed(&self) -> impl Iterator<Item = (Column, &Packed)> {
        self.0.iter().map(|(column, (packed, _))| (*column, packed))
    }

    /// None for a chunk that is absent or unfinished.
    pub fn chunk(&self, column: Column) -> Result<Option<&Chunk>, &Damage> {
        let Some((packed, unpacked)) = self.0.get(&column) else { return Ok(None) };
        unpacked.get_or_init(|| unpacked_from(packed)).as_ref().map(Option::as_ref)
    }

    /// What is wrong with its chunks: with all if it is to `unpack` them, or else with those used.
    /// A chunk that is unpacked only for this is not kept.
    pub fn faults(&self, unpack: bool) -> Vec<(Column, Damage)> {
        let faults = self.0.iter().flat_map(|(column, (packed, unpacked))| {
            let faults = match unpacked.get() {
                Some(known) => faults_of(known),
                None if unpack => faults_of(&unpacked_from(packed)),
                None => Vec::new(),
            };
            faults.into_iter().map(|it| (*column, it))
        });
        faults.collect()
    }

    pub fn section(&self, key: Key) -> Option<Section> {
        Some(self.chunk([key[X], key[Z]]).ok()??.section(key[Y]))
    }
}

fn unpacked_from(packed: &Packed) -> Unpacked {
    chunk::parse(&region::inflate(packed.as_ref()?)?)
}

fn faults_of(unpacked: &Unpacked) -> Vec<Damage> {
    match unpacked {
        Err(damage) => vec![damage.clone()],
        Ok(chunk) => {
            let names = chunk.iter().flat_map(|it| &it.unknown_blocks);
            names.map(|it| format!("has the unknown block {it:.64?}")).collect()
        }
    }
}
