"""Writes small worlds in Minecraft's Anvil format."""

import gzip
import struct
import zlib

SECTOR = 4096
MODERN, FLAT_1_16, STRADDLED_1_14 = 3953, 2586, 1976
GZIP, ZLIB, PLAIN = 1, 2, 3


class Byte(int):
    pass


class Longs(list):
    pass


def _payload(value):
    """Its tag and its bytes."""
    match value:
        case Byte():
            return 1, struct.pack(">b", value)
        case int():
            return 3, struct.pack(">i", value)
        case str():
            return 8, struct.pack(">H", len(value.encode())) + value.encode()
        case Longs():
            return 12, struct.pack(f">i{len(value)}Q", len(value), *value)
        case list():
            items = [_payload(item) for item in value]
            head = struct.pack(">bi", items[0][0] if items else 0, len(items))
            return 9, head + b"".join(data for _, data in items)
    return 10, b"".join(nbt(item, key) for key, item in value.items()) + b"\0"


def nbt(value, name=""):
    tag, data = _payload(value)
    return bytes([tag]) + _payload(name)[1] + data


def _entry(state):
    name, _, properties = state.rstrip("]").partition("[")
    pairs = dict(pair.split("=") for pair in properties.split(",") if pair)
    return {"Name": f"minecraft:{name}", **({"Properties": pairs} if pairs else {})}


def _packed(indices, bits, version):
    if version == STRADDLED_1_14:
        whole = sum(index << (bits * place) for place, index in enumerate(indices))
        return Longs(whole >> (64 * n) & (2**64 - 1) for n in range(64 * bits))
    each = 64 // bits
    groups = (indices[start : start + each] for start in range(0, 4096, each))
    return Longs(sum(it << (bits * place) for place, it in enumerate(group)) for group in groups)


def chunk(blocks, version=MODERN, status="full"):
    """The NBT of a chunk with these states by cell, all between y 48 and 79."""
    sections = []
    for y in (3, 4):
        palette, indices = ["air"], [0] * 4096
        for (x, height, z), state in blocks.items():
            if height >> 4 == y:
                palette += [state] * (state not in palette)
                indices[(height & 15) << 8 | (z & 15) << 4 | x & 15] = palette.index(state)
        entries = list(map(_entry, palette))
        data = _packed(indices, max(4, (len(palette) - 1).bit_length()), version)
        if version == MODERN:
            states = {"palette": entries, **({"data": data} if palette[1:] else {})}
            sections.append({"Y": Byte(y), "block_states": states})
        else:
            sections.append({"Y": Byte(y), "Palette": entries, "BlockStates": data})
    if version == MODERN:
        return nbt({"DataVersion": version, "Status": f"minecraft:{status}", "sections": sections})
    return nbt({"DataVersion": version, "Level": {"Status": status, "Sections": sections}})


def stored(data, compression=ZLIB):
    compress = {GZIP: gzip.compress, ZLIB: zlib.compress}.get(compression, bytes)
    return bytes([compression]) + compress(data)


def region(chunks):
    """From each chunk's stored bytes by its x and z. Its end is not padded, as in real files."""
    table, body = bytearray(2 * SECTOR), b""
    for (x, z), data in chunks.items():
        body += bytes(-len(body) % SECTOR)
        sectors = -(-(len(data) + 4) // SECTOR)
        entry = (2 + len(body) // SECTOR) << 8 | sectors
        struct.pack_into(">I", table, 4 * ((z & 31) * 32 + (x & 31)), entry)
        body += struct.pack(">I", len(data)) + data
    return bytes(table) + body


FLOOR = {(x, 63, z): "stone" for x in range(16) for z in range(16)}
