"""A wrong argument to `Host`, an input or `Item` is told at once, with what to write."""

import attrs
import pytest
from hypothesis import given
from hypothesis import strategies as st

import mobwright
from mobwright import (
    Attacked,
    BlockBroken,
    BossPlaced,
    Content,
    ContentReloaded,
    Equipment,
    Equipped,
    GameMode,
    GameModeChanged,
    Host,
    HotbarPressed,
    Input,
    Item,
    Joined,
    Location,
    MemoryStorage,
    Moved,
    PlayerInfo,
    Profile,
    Record,
    RefusedError,
    Shot,
    Slot,
    Vec,
    stored,
)
from mobwright.bridge.codec import input_of

HERE = Location("world", 0, 64, 0)
ANA = PlayerInfo("ana")
MISSPELT = {
    "material": "minecraft:diamond sword",
    "amount": 0,
    "enchantments": {"sharpness": 5, "hunter": 1},
}
RESPELT = Item("DIAMOND_SWORD", enchantments={"SHARPNESS": 5, "elitemobs:hunter": 1})
UNKNOWN = {"material": "RUBY_GLAIVE", "enchantments": {"GALE": 2, "runes:Frost-Bite": 1}}


def host(**options):
    return Host(Content.bundled(), **{"installed": False} | options)


@pytest.mark.parametrize(
    ("mistake", "told"),
    [
        (lambda: Host("data"), "content must be a Content, not 'data'; write Content.load('data')"),
        (lambda: host(seed="1"), "Host: seed must be a whole number, not '1'; write the number"),
        (lambda: host(disable="skills"), "not 'skills'; write ['skills']"),
        (lambda: host(enable=[7]), "each of enable must be text, not 7"),
        (lambda: host(plugins=MemoryStorage), "not MemoryStorage; write [MemoryStorage]"),
        (lambda: host(plugins=["skills"]), "write enable=['skills']"),
        (lambda: host(storage="progress.db"), "storage must be a Storage, not 'progress.db'"),
        (lambda: host(storage=MemoryStorage), "make one, as in MemoryStorage(...)"),
        (lambda: host(explain="no"), "explain must be True or False"),
        (lambda: host().step(Joined(ANA)), "not Joined(...); write [Joined(...)]"),
        (lambda: host().step([ANA]), "each of inputs must be an Input, not PlayerInfo(...)"),
        (lambda: host().step(iter(["ana"])), "'ana' is not an input"),
        (lambda: host().complete("ana", "/em"), "Host.complete: player must be a Player"),
        (lambda: Joined("ana"), "must be a PlayerInfo, not 'ana'; write PlayerInfo('ana')"),
        (lambda: PlayerInfo(7), "PlayerInfo: name must be text, not 7"),
        (lambda: PlayerInfo("ana", permissions="em.fly"), "write ['em.fly']"),
        (lambda: Attacked(ANA, "golem"), "not PlayerInfo(...); give its id, as in player.id"),
        (lambda: Moved("ana", (0, 64, 0)), "not (0, 64, 0); write Location(world, x, y, z)"),
        (lambda: Moved("ana", HERE, (0, 1, 0)), "write Vec(x, y, z)"),
        (lambda: Equipped("ana", Item("BOW")), "write Equipment(main_hand, off_hand"),
        (lambda: GameModeChanged("ana", "creativ"), "did you mean GameMode.CREATIVE?"),
        (lambda: HotbarPressed("ana", "7"), "HotbarPressed: key must be a whole number"),
        (lambda: BossPlaced("golem", level=2.5), "not 2.5; round it"),
        (lambda: BlockBroken("ana", HERE, "STONE", drops=["DIRT"]), "write Item('DIRT')"),
        (lambda: ContentReloaded("data"), "write Content.load('data')"),
        (lambda: Item("BOW", level="5"), "Item: level must be a whole number, not '5'"),
        (lambda: Item("BOW", True), "amount must be a whole number, not True"),
        (lambda: Item("BOW", enchantments=["POWER"]), "write {<text>: <a whole number>}"),
        (lambda: Item("BOW", enchantments=[]), "enchantments must be a dict"),
        (lambda: Item("BOW", enchantments={"POWER": "V"}), "enchantments['POWER'] must be a whole"),
        (lambda: Item("BOW", lore="Old"), "write ['Old']"),
        (lambda: Equipment("BOW"), "main_hand must be an Item, not 'BOW'; write Item('BOW')"),
    ],
)
def test_an_argument_of_the_wrong_type_is_told_with_what_to_write(mistake, told):
    # The second time, the classes of the arguments have been seen before.
    for _ in range(2):
        with pytest.raises(TypeError) as raised:
            mistake()
        assert told in str(raised.value)


@pytest.mark.parametrize(
    ("fields", "told"),
    [
        ({"material": "diamond sword"}, "write the material 'diamond sword' as 'DIAMOND_SWORD'"),
        ({"material": "minecraft:bow"}, "as 'BOW'"),
        ({"material": ""}, "the material is empty"),
        ({"amount": 0}, "amount must be 1 or more, not 0"),
        ({"enchantments": {"power": 1}}, "write the enchantment 'power' as 'POWER'"),
        ({"enchantments": {"CRITICAL_STRIKES": 1}}, "as 'elitemobs:critical_strikes'"),
    ],
)
def test_an_item_that_would_count_for_nothing_is_refused(fields, told):
    with pytest.raises(RefusedError, match=told):
        Item(**{"material": "BOW"} | fields)


def test_every_public_input_checks_its_fields():
    names = (getattr(mobwright, name) for name in mobwright.__all__)
    kinds = [it for it in names if isinstance(it, type) and issubclass(it, Input)]
    for kind in filter(attrs.fields, kinds):
        with pytest.raises(TypeError, match=f"^{kind.__name__}: .* must be "):
            kind(**{field.name: object() for field in attrs.fields(kind)})


def test_a_wrong_step_runs_no_part_of_its_tick():
    running = host()
    with pytest.raises(TypeError):
        running.step([Joined(ANA), "ben"])
    assert (running.game.clock.tick, list(running.game.world.players())) == (0, [])


def test_what_plainly_means_the_same_will_do():
    running = host(disable={"skills"}, plugins=iter(()))
    ana = PlayerInfo("ana", base_health=30, permissions=["em.fly"], game_mode="CREATIVE")
    running.step(each for each in [Joined(ana)])
    assert running.game.world.entity(ana.id).game_mode is GameMode.CREATIVE
    assert Shot("ana", Vec(z=1), hand="off_hand").hand is Slot.OFF_HAND


@stored("chest")
@attrs.frozen
class Chest:
    items: tuple[Item, ...] = ()


def sent(item):
    event = {"type": "equipped", "player": "ana", "equipment": {"main_hand": item}}
    return input_of(event).equipment.main_hand


def kept(item):
    running = host()
    running.step([Joined(ANA, Profile({"chest": Record(1, {"items": [item]})}))])
    return running.game.profiles.get(running.game.world.entity(ANA.id), Chest).items[0]


@pytest.mark.parametrize("read", [sent, kept])
def test_an_item_from_a_server_or_from_storage_loads_whatever_its_names(read):
    assert read(MISSPELT) == RESPELT
    assert read(UNKNOWN) == Item(**UNKNOWN)


VALUES = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text("aA :-ßǆ\t", max_size=6),
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(st.text("aß: "), inner, max_size=2),
    max_leaves=3,
)


@given(VALUES | st.dictionaries(st.sampled_from(list(attrs.fields_dict(Item))), VALUES, max_size=3))
def test_any_item_in_a_frame_is_read_or_refused(written):
    try:
        item = sent({"material": "BOW"} | written if isinstance(written, dict) else written)
    except RefusedError as refusal:
        told = str(refusal)
    else:
        told = None
        assert item is None or attrs.evolve(item) == item
    assert told is None or "event is wrong" in told


def test_a_loot_entry_for_no_items_drops_none(make_arena):
    loot = "[{material: DIAMOND, amount: 0}, {material: EMERALD, amount: 2}]"
    arena = make_arena({"custombosses/miser.yml": f"{{level: 5, uniqueLootList: {loot}}}"})
    ana = arena.join("ana", level=5)
    ana.hit(arena.spawn("miser"))
    assert [item for item in ana.loot if item.level is None] == [Item("EMERALD", 2)]
