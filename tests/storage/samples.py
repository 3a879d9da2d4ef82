"""What the sample databases hold: one value of each kind that Mobwright stores.

`python -m tests.storage.samples` writes the present format's sample. One that has been released is
never written again, since it stands for what users have on their disks.
"""

import contextlib
import json
import tempfile
from pathlib import Path

from mobwright import GameMode, Item, ItemEffect, Location
from mobwright.bridge.pending_events import PendingPage
from mobwright.bridge.plugins.hall import Membership
from mobwright.bridge.plugins.regions import Absences
from mobwright.bridge.progress import Cursor
from mobwright.engine.loot.economy import Purse
from mobwright.engine.play.matches import Absence
from mobwright.plugins.advanced_combat.notices import Dismissal
from mobwright.plugins.advanced_combat.progress import ClassRecord
from mobwright.plugins.dungeons.lockouts import BossLockouts
from mobwright.plugins.dungeons.stakes import OpenStakes, Stake, Winnings
from mobwright.plugins.gathering.placed import Marks
from mobwright.plugins.gathering.progress import GatheringXp, Progress
from mobwright.plugins.skills.bonuses.choices import ChosenBonuses
from mobwright.plugins.skills.levels import SkillXp
from mobwright.storage import tables
from mobwright.storage.backups import back_up
from mobwright.storage.site import Site
from tests.conftest import SAMPLES
from tests.storage.servers import Place, Server

NAME, ID = "Zoë", "0b1f6c1e-7d53-4c0a-9a55-3f2f6f0c8e11"

RAKE = Item(
    "NETHERITE_HOE",
    level=12,
    enchantments={"SHARPNESS": 3, "elitemobs:critical_strikes": 1},
    effects=(ItemEffect("WITHER", 1, on_target=True, on_hit=True),),
    name="&6Zoë's Rake",
    lore=("It is still warm 🔥",),
    file="kiln_rake.yml",
    attack_speed=1.5,
    owner=ID,
    wear=40,
)
MINED = {
    "type": "block_broken",
    "seq": 16,
    "player": ID,
    "location": {"world": "wilds", "x": 3, "y": 60, "z": 0},
    "material": "COAL_ORE",
}
RECORDS = [
    Purse(250),
    Absence(Location("wilds", 8.5, 70, -3.5, 90, 10), GameMode.ADVENTURE),
    Membership(outfitted=True),
    SkillXp({"SWORDS": 12345, "ARMOR": 678}),
    ChosenBonuses(("swords_lacerate",)),
    ClassRecord("adventurer", {"adventurer": 900}, ("adventurer",), ("mobility",), fee_held=30),
    GatheringXp({"MINING": Progress(40, 12.5)}),
    BossLockouts({"kiln_warden.yml:0,64,60": 4102444800.0}),
]
PAGES = [
    ("", Cursor("f3a9", 17)),
    ("", PendingPage(((ID, json.dumps(MINED)),))),
    ("", Dismissal(dismissed=True)),
    ("", OpenStakes({4: Stake(RAKE, eligible=(ID,), needing=(ID,))})),
    (ID, Winnings((RAKE,))),
    ("0,-1,wilds", Marks({"64": "8001"})),
    ("ogre.yml", Absences({"wilds,1,64,2": 4102444800.0, "wilds,9,64,9": None})),
]
OWED = [RAKE, Item("COAL", amount=3)]


def sample_of(format_number):
    return SAMPLES / "databases" / f"format-{format_number}.db"


def write(file):
    with tempfile.TemporaryDirectory() as folder:
        with Server(Place(Path(folder))) as server:
            for name, page in PAGES:
                server.game.archive.open(type(page), name)
            player = server.join(NAME, id=ID)
            server.settle()
            for record in RECORDS:
                server.game.profiles.put(player, record)
            for name, page in PAGES:
                server.game.archive.put(page, name)
            for item in OWED:
                server.game.items.grant(player, item)
            server.settle()
        with contextlib.closing(Site(Path(folder), "")) as site:
            back_up(site, file)


if __name__ == "__main__":
    write(sample_of(tables.FORMAT))
