"""A small dungeon, and the ways into it."""

import json

from mobwright import Harmed, Location, Teleported, unstyled
from tests.packs import boss

LOBBY, START = Location("crypt_1", 0.5, 64, 0.5), Location("crypt_1", 20.5, 64, 0.5)
DIFFICULTIES = [{"name": name, "id": id_} for id_, name in enumerate(("normal", "hard", "mythic"))]
OTHERS = ("advanced_combat", "class_loot", "gathering")
"""The plugins that are off unless a test says otherwise. Classes would change health."""
BLADE = "material: DIAMOND_SWORD\nname: Blade\nitemType: UNIQUE"


class Unanswering:
    """Storage from which no player's data ever comes."""

    def request(self, request):
        return None

    def answers(self):
        return ()


def dweller(*xs, **keys):
    """A boss file of the crypt: level 25, with 70 health and no AI."""
    places = [f"crypt,{x},64,0.5" for x in xs]
    own = {"isRegionalBoss": True, "instanced": True, "ai": False, "spawnLocations": places}
    return boss(**own | keys)


def crypt(files=None, lich=None, **keys):
    """Two rats, and a lich to slay. `keys` go into the package, and `lich` into its file."""
    package = {
        "contentType": "INSTANCED_DUNGEON",
        "name": "Crypt",
        "worldName": "crypt",
        "teleportLocation": "crypt,0.5,64,0.5",
        "startLocation": "crypt,20.5,64,0.5",
        "difficulties": DIFFICULTIES,
        "dungeonObjectives": ["filename=lich.yml"],
    }
    return {
        "content_packages/crypt.yml": json.dumps(package | keys),
        "custombosses/rat.yml": dweller(40.5, 45.5, name="Rat"),
        "custombosses/lich.yml": dweller(80.5, **{"name": "Lich"} | (lich or {})),
        "customitems/blade.yml": BLADE,
        **(files or {}),
    }


def gather(arena, count, **options):
    """A party of so many, who stand in a row."""
    names = ("ana", "ben", "cleo", "dan", "eve")[:count]
    party = [arena.join(it, at=(x, 0, 3), **{"level": 25} | options) for x, it in enumerate(names)]
    for guest in party[1:]:
        party[0].command(f"em party invite {guest.player.name}")
        guest.command("em party accept")
    return party


def enter(arena, party, words="normal"):
    """Takes them into the lobby, and returns the match."""
    party[0].command(f"em dungeon enter crypt {words}")
    for guest in party[1:]:
        guest.choose("Ready")
    arena.advance(2)
    return arena.game.matches.of(party[0].player)


def begin(arena, party, words="normal"):
    """As `enter`, and on to the end of the countdown."""
    match = enter(arena, party, words)
    party[0].command("em start")
    arena.advance(60)
    return match


def bosses(arena, file):
    return [it for it in arena.entities("ZOMBIE") if it.first_phase.id == f"{file}.yml"]


def kill(arena, fighter):
    """Returns the banners that stand afterwards."""
    arena.advance(10)
    arena.send(Harmed(fighter.id, 10_000))
    return arena.entities("INTERACTION")


def heard(fighter):
    return "\n".join(map(unstyled, fighter.messages))


def teleports(arena, fighter):
    return [it.location for it in arena.effects(Teleported) if it.entity == fighter.id]
