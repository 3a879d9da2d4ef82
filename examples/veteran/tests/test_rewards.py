import pytest

HOARD = {
    "custombosses/hoarder.yml": "{dropsEliteMobsLoot: false, uniqueLootList: [pick.yml]}",
    "customitems/pick.yml": "{material: IRON_PICKAXE, name: Pick, itemType: UNIQUE}",
}


@pytest.mark.parametrize(("victories", "xp"), [(0, [100, 50, 40]), (10, [150, 75, 60])])
def test_victories_raise_xp_on_all_three_tracks(arena, veteran, victories, xp):
    veteran(arena, victories)
    arena.command("/em class test set ana adventurer 5")
    arena = arena.restart(difficulty="normal")  # A class learns only in an instance.
    ana = arena.join("ana", level=10)
    ana.hit(arena.spawn("training_golem", level=10), share=1)
    ana.fish()
    assert xp == [
        ana.xp_gained("SWORDS", "skills"),
        ana.xp_gained("adventurer", "classes"),
        ana.xp_gained("FISHING", "gathering"),
    ]


@pytest.mark.parametrize(("victories", "unbreakable"), [(9, False), (10, True)])
def test_gear_is_unbreakable_from_ten_victories(make_arena, veteran, victories, unbreakable):
    arena = make_arena(HOARD)
    ana = veteran(arena, victories)
    ana.hit(arena.spawn("hoarder"), share=1)
    assert [item.unbreakable for item in ana.loot] == [unbreakable]
