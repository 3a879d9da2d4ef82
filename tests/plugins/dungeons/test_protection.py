import pytest

from mobwright import Cause, Location, Wounded
from tests.plugins.dungeons.crypt import START, begin


@pytest.mark.parametrize("protect", [True, False])
def test_a_protected_dungeon_forbids_breaking_and_placing_blocks(camp, protect):
    arena, (ana,) = camp(1, protect=protect)
    begin(arena, [ana])
    planks, ore = START.shifted(x=1), START.shifted(x=2)
    arena.game.blocks.place(ore, "COAL_ORE")
    ana.place("OAK_PLANKS", planks)
    ana.mine("COAL_ORE", ore)
    left = [arena.game.blocks.material(at) for at in (planks, ore)]
    assert left == (["AIR", "COAL_ORE"] if protect else ["OAK_PLANKS", "AIR"])


@pytest.mark.parametrize(("protect", "taken"), [(True, 2), (False, 4)])
def test_an_open_dungeon_is_travelled_to_and_protected_too(camp, protect, taken):
    arena, (ana,) = camp(1, contentType="OPEN_DUNGEON", protect=protect)
    assert "is not loaded" in ana.command("em dungeontp crypt")[0]
    arena.spawn("rat", at=Location("crypt", 9, 64, 9))
    ana.command("em dungeontp crypt")
    assert (ana.player.world, arena.game.combat.hurt(ana.player, 4, Cause.WITHER)) == (
        "crypt",
        taken,
    )


@pytest.mark.parametrize("allowed", [True, False])
def test_players_hurt_each_other_only_with_friendly_fire(camp, allowed):
    arena, (ana, ben) = camp(2, {"dungeons.yml": f"friendlyFireInDungeons: {allowed}"})
    begin(arena, [ana, ben])
    arena.send(Wounded(ana.id, ben.id, 4, Cause.ENTITY_ATTACK))
    assert bool(arena.damage_to(ben)) is allowed
