"""`Host` by inputs alone, on content held in memory, with no arena."""

import math

import pytest

from mobwright import (
    Attacked,
    BossPlaced,
    Content,
    ContentReloaded,
    Cosmetic,
    Damaged,
    Died,
    EliteSpawned,
    Equipment,
    Harmed,
    Host,
    InputRefused,
    Item,
    ItemGranted,
    Joined,
    Location,
    Moved,
    PlayerInfo,
    RefusedError,
    Removed,
    Save,
    TimeSet,
    XpGained,
    hookimpl,
)
from tests.packs import lua_pack, pack, power

GOLEM = """
name: Golem
level: 10
ai: false
dropsEliteMobsLoot: false
uniqueLootList: ['material=CLAY_BALL:amount=3']
"""
ANA = PlayerInfo("ana", base_level=10, equipment=Equipment(Item("IRON_SWORD", level=10)))


def only(kind, effects):
    return [effect for effect in effects if isinstance(effect, kind)]


def fight(host):
    (spawn,) = only(EliteSpawned, host.step([BossPlaced("golem")]))
    effects = host.step([Joined(ANA), Attacked(by=ANA.id, target=spawn.entity)])
    for tick in range(1, 27):
        effects += host.step([Attacked(ANA.id, spawn.entity)] if tick % 13 == 0 else [])
    return effects


def test_inputs_alone_play_a_fight_to_its_xp_loot_and_save():
    effects = fight(Host(Content.from_texts({"custombosses/golem.yml": GOLEM}), seed=7))
    assert [hit.amount for hit in only(Damaged, effects)] == [2.92] * 3
    gains = [xp for xp in only(XpGained, effects) if xp.track == "skills"]
    assert [(xp.skill, xp.amount) for xp in gains] == [("SWORDS", 100), ("ARMOR", 33)]
    assert [grant.item for grant in only(ItemGranted, effects)] == [Item("CLAY_BALL", 3)]
    last = [type(effect) for effect in effects if not isinstance(effect, Cosmetic)][-6:]
    assert last == [Died, XpGained, XpGained, ItemGranted, Save, Removed]


def test_without_cosmetics_the_other_effects_are_the_same():
    content = Content.from_texts({"custombosses/golem.yml": GOLEM})
    shown, bare = fight(Host(content)), fight(Host(content, cosmetics=False))
    assert only(Cosmetic, shown)
    assert [effect for effect in shown if not isinstance(effect, Cosmetic)] == bare


def test_two_hosts_share_nothing():
    source = "count = (count or 0) + 1\n" + power(on_spawn="print(count, math.random())")
    content = Content.from_texts(lua_pack(source))
    first, second = Host(content, seed=3), Host(content, seed=3)
    assert first.step([BossPlaced("boss")]) == second.step([BossPlaced("boss")])


def test_a_tick_runs_inputs_timers_statuses_mobs_tick_hooks_and_removals_in_order():
    order = []

    class Witness:
        @hookimpl
        def after_damage(self, damage):
            order.append(damage.cause)

        @hookimpl
        def after_tick(self):
            order.append("tick hook")

        @hookimpl
        def after_elite_remove(self):
            order.append("removal")

    host = Host(Content.from_texts(pack()), plugins=[Witness])
    host.step(
        [Joined(ANA), BossPlaced("boss", id="boss"), BossPlaced("training_golem", id="golem")]
    )
    game = host.game
    game.combat.taunt(game.world.entity("boss"), game.world.entity(ANA.id), 1)
    game.statuses.apply_potion(game.world.entity("boss"), "INSTANT_HEALTH", 1)
    game.clock.after(1, lambda: order.append("timer"))
    order.clear()
    host.step([Harmed("golem", 1000)])
    assert order == ["CUSTOM", "timer", "MAGIC", "ENTITY_ATTACK", "tick hook", "removal"]


def test_timers_that_fall_due_together_run_in_the_order_of_their_making():
    host, ran = Host(Content.bundled()), []
    clock = host.game.clock
    clock.every(1, lambda: ran.append("a"))
    clock.after(2, lambda: (ran.append("b"), doomed.cancel()))
    doomed = clock.after(2, lambda: ran.append("c"))
    clock.after(0, lambda: ran.append("d"))
    host.step()
    host.step()
    assert ran == ["a", "d", "a", "b"]


@pytest.mark.parametrize(
    ("sent", "reason"),
    [
        (Attacked(ANA.id, "e99"), "no entity with the id 'e99'"),
        (Moved("nobody", Location("world", 0, 64, 0)), "no player with the id 'nobody'"),
        (Joined(ANA), "ana is already here"),
        (BossPlaced("trainig_golem"), "did you mean 'training_golem.yml'?"),
        (BossPlaced("training_golem", level=0), "level must be from 1"),
        (Harmed(ANA.id, math.nan), "must be a finite number"),
    ],
)
def test_an_input_that_makes_no_sense_is_refused_and_the_tick_goes_on(sent, reason):
    effects = Host(Content.bundled()).step([Joined(ANA), sent, BossPlaced("training_golem")])
    assert [reason in refusal.reason for refusal in only(InputRefused, effects)] == [True]
    assert len(only(EliteSpawned, effects)) == 1


def test_a_place_that_is_not_finite_cannot_be_made():
    with pytest.raises(RefusedError, match="finite"):
        Location("world", math.inf, 0, 0)


def test_the_wall_clock_is_an_input_and_follows_the_ticks():
    host = Host(Content.bundled())
    host.step([TimeSet(1000.0)])
    for _ in range(10):
        host.step()
    assert host.game.clock.epoch_seconds == pytest.approx(1000.5)


def test_reloaded_settings_apply_at_once():
    host = Host(Content.bundled())
    host.step([Joined(ANA)])
    ana = host.game.world.entity(ANA.id)
    assert ana.max_health == 38
    host.step(
        [ContentReloaded(Content.from_texts({"skills.yml": "armorSkillHealthBonusEnabled: false"}))]
    )
    assert ana.max_health == 20
