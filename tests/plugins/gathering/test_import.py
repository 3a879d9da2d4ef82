import pytest

from mobwright import ForeignPlayer
from mobwright.plugins.gathering.progress import GatheringXp, Progress, import_progress
from mobwright.plugins.gathering.settings import Curve
from mobwright.storage import Database
from mobwright.testing import Arena
from tests.storage.test_imports import MINER


@pytest.fixture
def imported(mobwright, tmp_path):
    """Imports this line, and returns `/inspect` of its player."""

    def run(line, *options):
        (users := tmp_path / "mcmmo.users").write_text(line)
        result = mobwright("import", "mcmmo", users, "--state", tmp_path / "state", *options)
        assert result.exit_code == 0, result.stderr
        with Database(tmp_path / "state", "") as database:
            arena = Arena(storage=database)
            arena.command("/inspect miner")
            assert database.wait(60)
            arena.advance()
            return arena.log

    return run


def test_all_ten_skills_come_over(imported):
    lines = imported(MINER)
    assert [line for line in lines if ":" in line] == [
        "Excavation: 351 XP(7,999/8,040)",
        "Fishing: 455 XP(9,100/10,120)",
        "Herbalism: 88 XP(1,200/2,780)",
        "Mining: 412 XP(3,150/9,260)",
        "Woodcutting: 230 XP(870/5,620)",
        "Archery: 64 XP(15/2,300)",
        "Swords: 600 XP(12,000/13,020)",
        "Taming: 12 XP(500/1,260)",
        "Acrobatics: 150 XP(2/4,020)",
        "Repair: 105 XP(40/3,120)",
        "Power level: 2467",
    ]


def test_on_the_scale_of_100_a_level_is_ten_and_the_xp_goes_through_our_curve(imported):
    line = MINER.replace("Miner:412:IGNORED:IGNORED:3150", "Miner:2:IGNORED:IGNORED:3000")
    # Level 20 takes 1,420, and level 21 takes 1,440.
    assert "Mining: 22 XP(140/1,460)" in imported(line, "--scale", "100")


def test_of_the_progress_there_and_here_the_higher_stays():
    present = GatheringXp({"MINING": Progress(5, 10), "FISHING": Progress(5, 10)})
    fields = {"MINING.level": "5", "MINING.xp": "9", "FISHING.level": "5", "FISHING.xp": "10.5"}
    foreign = ForeignPlayer(id=None, name="ana", place="1", fields=fields | {"TAMING.xp": "1e300"})
    merged = import_progress(foreign, present, ["MINING", "FISHING", "TAMING"], Curve())
    assert (merged.of("MINING"), merged.of("FISHING")) == (Progress(5, 10), Progress(5, 10.5))
    assert merged.of("TAMING").level == 2**31 - 1
