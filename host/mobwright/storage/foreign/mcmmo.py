"""mcMMO's `flatfile/mcmmo.users`: a player a line, with fields between colons."""

from collections.abc import Mapping
from pathlib import Path

from mobwright.model.imports import ForeignPlayer, ImportSource
from mobwright.storage.errors import StorageError, failing_as
from mobwright.storage.foreign.ledger import Ledger, uuid_in

_FEWEST_FIELDS = 36
_UUID_FIELD = 41
_LAST_LOGIN_FIELDS = ((44, 1), (37, 1000))
"""The present field and the old one, each with the milliseconds in its unit."""
_MOST_LOGIN_DIGITS = 13
_LEVEL_AND_XP_FIELDS = {
    "MINING": (1, 4),
    "WOODCUTTING": (5, 6),
    "REPAIR": (7, 15),
    "UNARMED": (8, 16),
    "HERBALISM": (9, 17),
    "EXCAVATION": (10, 18),
    "ARCHERY": (11, 19),
    "SWORDS": (12, 20),
    "AXES": (13, 21),
    "ACROBATICS": (14, 22),
    "TAMING": (24, 25),
    "FISHING": (34, 35),
    "ALCHEMY": (39, 40),
    "CROSSBOWS": (46, 45),
    "TRIDENTS": (48, 47),
    "MACES": (53, 52),
    "SPEARS": (56, 55),
}


def read_mcmmo(file: Path, level_scale: int, uuids: Mapping[str, str]) -> Ledger:
    """`uuids` are for the lines that have none, by the player's name in lower case."""
    with failing_as(f"{file} cannot be read"):
        data = file.read_bytes()
    try:
        text = data.decode("utf-8-sig")
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        raise StorageError(f"{file}:{line}: not UTF-8 text; save a copy as UTF-8") from None
    ledger, mapped = Ledger(ImportSource.MCMMO), []
    for number, row in enumerate(text.splitlines(), 1):
        if not row.strip() or row.lstrip().startswith("#"):
            continue
        cells = [cell.strip() for cell in row.strip().removesuffix(":").split(":")]
        if len(cells) < _FEWEST_FIELDS:
            reason = f"it has {len(cells)} of the {_FEWEST_FIELDS} fields that a player needs"
            ledger.skipped.append((f"line {number}", reason))
            continue
        player = _player(cells, f"line {number}", level_scale)
        # With no date to go by, the first line keeps a repeated name, as it does in mcMMO.
        recency = _last_login(cells) or -number
        if player.id is None and (known := uuids.get(player.name.lower())):
            player.id = known
            mapped.append((player, recency))
        else:
            ledger.add(player, recency)
    # Last, so that a line with a UUID of its own wins over one that was matched by name.
    for player, recency in mapped:
        ledger.add(player, recency)
    if ledger.skipped and not ledger.players:
        raise StorageError(f"{file} is not a mcmmo.users file: no line of it holds a player")
    return ledger


def _last_login(cells: list[str]) -> int:
    """In milliseconds since the epoch; 0 if the line does not say."""
    for index, unit in _LAST_LOGIN_FIELDS:
        written = cells[index] if index < len(cells) else ""
        if written.isdecimal() and len(written) <= _MOST_LOGIN_DIGITS and int(written):
            return int(written) * unit
    return 0


def _player(cells: list[str], place: str, level_scale: int) -> ForeignPlayer:
    fields = {
        f"{skill}.{part}": cells[index]
        for skill, indexes in _LEVEL_AND_XP_FIELDS.items()
        for part, index in zip(("level", "xp"), indexes, strict=True)
        if index < len(cells)
    }
    own_id = uuid_in(cells[_UUID_FIELD]) if len(cells) > _UUID_FIELD else None
    return ForeignPlayer(
        id=own_id, name=cells[0], place=place, fields=fields, level_scale=level_scale
    )
