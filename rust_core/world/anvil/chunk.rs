//! The blocks in a chunk's NBT, in the layouts of 1.13 to 1.17 and of 1.18 onward.

use std::collections::{BTreeMap, BTreeSet};

use fastanvil::{bits_per_block, expand_generic_1_15, expand_generic_1_16};
use fastnbt::LongArray;
use serde::Deserialize;

use super::{Damage, nbt};
use crate::world::blocks::{AIR, BARRIER, State};
use crate::world::section::{CELLS, Section};

/// Data versions.
const MINECRAFT_1_13: i32 = 1519;
const FIRST_WITH_PADDED_LONGS: i32 = 2529;

const FINISHED: [&str; 3] = ["full", "fullchunk", "postprocessed"];

#[derive(Deserialize)]
struct Root {
    #[serde(rename = "DataVersion", default)]
    version: i32,
    /// Before 1.18 the other fields are in here.
    #[serde(rename = "Level")]
    level: Option<Box<Root>>,
    /// Minestom saves it in lower case.
    #[serde(rename = "Status", alias = "status", default)]
    status: String,
    #[serde(alias = "Sections", default)]
    sections: Vec<Layer>,
}

#[derive(Deserialize)]
struct Layer {
    #[serde(rename = "Y", default)]
    y: i8,
    /// From 1.18 the other fields are in here.
    block_states: Option<Box<Layer>>,
    #[serde(alias = "Palette", default)]
    palette: Vec<Entry>,
    #[serde(alias = "BlockStates")]
    data: Option<LongArray>,
}

#[derive(Deserialize)]
#[serde(rename_all = "PascalCase")]
struct Entry {
    name: String,
    #[serde(default)]
    properties: BTreeMap<String, String>,
}

#[derive(Default)]
pub struct Chunk {
    sections: BTreeMap<i32, Section>,
    /// The names that are no block. Each is read as a barrier.
    pub unknown_blocks: BTreeSet<String>,
}

impl Chunk {
    pub fn section(&self, y: i32) -> Section {
        self.sections.get(&y).cloned().unwrap_or(Section::Uniform(AIR))
    }

    fn state_of(&mut self, entry: &Entry) -> State {
        let properties = entry.properties.iter().map(|(key, it)| (key.as_str(), it.as_str()));
        State::named(&entry.name, properties).unwrap_or_else(|| {
            self.unknown_blocks.insert(entry.name.clone());
            *BARRIER
        })
    }
}

/// None if the game had not finished generating it.
pub fn parse(bytes: &[u8]) -> Result<Option<Chunk>, Damage> {
    if !nbt::is_sound(bytes) {
        return Err("is corrupt: its data is not whole".into());
    }
    let root: Root = fastnbt::from_bytes(bytes).map_err(|_| "is corrupt: its data is no chunk")?;
    if root.version < MINECRAFT_1_13 {
        return Err("is from before Minecraft 1.13".into());
    }
    let level = root.level.as_deref().unwrap_or(&root);
    if !FINISHED.contains(&level.status.trim_start_matches("minecraft:")) {
        return Ok(None);
    }
    let (mut chunk, mut seen) = (Chunk::default(), BTreeSet::new());
    for layer in level.sections.iter().filter(|it| seen.insert(it.y)) {
        let blocks = layer.block_states.as_deref().unwrap_or(layer);
        let palette: Vec<_> = blocks.palette.iter().map(|it| chunk.state_of(it)).collect();
        let section = match palette[..] {
            [] => continue,
            [only] => Some(Section::Uniform(only)),
            _ => blocks.data.as_ref().and_then(|it| unpack(it, &palette, root.version)),
        };
        let section = section.ok_or("is corrupt: its blocks do not match their palette")?;
        chunk.sections.insert(layer.y.into(), section);
    }
    Ok(Some(chunk))
}

fn unpack(longs: &[i64], palette: &[State], version: i32) -> Option<Section> {
    let bits = bits_per_block(palette.len());
    let indices = match version < FIRST_WITH_PADDED_LONGS {
        _ if bits > 16 => return None,
        true if longs.len() == CELLS * bits / 64 => expand_generic_1_15(longs, bits),
        false if longs.len() == CELLS.div_ceil(64 / bits) => expand_generic_1_16(longs, bits),
        _ => return None,
    };
    let states = indices.iter().take(CELLS).map(|it| palette.get(usize::from(*it)).copied());
    Section::of(states.collect::<Option<_>>()?)
}
