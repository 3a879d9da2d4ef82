import pytest

from mobwright import (
    Cause,
    Damaged,
    Game,
    Hit,
    Item,
    MobHandedOver,
    Respawned,
    Wounded,
    XpGained,
    hookimpl,
)
from tests.plugins.gathering.trials import (
    ALWAYS,
    assert_rate,
    join,
    rising,
    still,
    told,
    toughen,
    xp,
)

BLEEDS = {"swords": {"bleed": ALWAYS}}
COUNTERS = {"swords": {"counterAttack": ALWAYS}}
MULTIPLIERS = {
    1: "COW WITCH",
    2: "ZOMBIE SPIDER SLIME MAGMA_CUBE IRON_GOLEM",
    3: "SKELETON CAVE_SPIDER SILVERFISH BLAZE GHAST ZOMBIFIED_PIGLIN",
    4: "CREEPER ENDERMAN",
    8: "ENDER_DRAGON",
}


def pulses(arena, victim):
    hits = arena.timeline(Damaged)
    return [(t, it.amount) for t, it in hits if (it.entity, it.cause) == (victim.id, Cause.CUSTOM)]


@pytest.mark.parametrize(("multiplier", "mobs"), MULTIPLIERS.items())
def test_a_sword_pays_half_the_damage_times_the_mobs_multiplier(work, multiplier, mobs):
    arena, ana = work()
    for count, mob in enumerate(mobs.split(), 1):
        arena.send(Wounded(ana.id, still(arena, mob, health=50).id, 4))
        assert xp(arena, "SWORDS") == count * 2 * multiplier, mob


def test_overkill_pays_nothing_and_nor_does_an_axe(work):
    arena, ana = work()
    ana.attack(still(arena, "CHICKEN"))
    ana.equip(Item("IRON_AXE"))
    ana.attack(still(arena, "COW"))
    assert xp(arena, "SWORDS") == 2


@pytest.mark.parametrize(("bred", "paid"), [(False, 3), (True, 0)])
def test_a_mob_that_the_server_hands_over_pays_unless_it_was_bred(work, bred, paid):
    arena, ana = work()
    arena.send(MobHandedOver("z1", "ZOMBIE", arena.at((1, 0, 0)), health=3, bred=bred))
    ana.attack(arena.game.world.entity("z1"))
    assert xp(arena, "SWORDS") == paid


def test_a_player_pays_double_but_not_just_after_a_respawn(work):
    arena, ana = work()
    ben = join(arena, "ben")
    arena.send(Wounded(ana.id, ben.id, 50))
    arena.send(Respawned(ben.id, ben.player.location), Wounded(ana.id, ben.id, 5))
    assert (ben.health, xp(arena, "SWORDS")) == (15, 20)


def test_a_sword_hit_with_both_plugins_on_lands_once_and_pays_each_track_once(work):
    arena, _ = work(options={"disable": []})
    ben, boss = arena.join("ben", level=25), arena.spawn("boss")
    ben.hit(boss, 60)
    ben.attack(boss)
    assert [hit.amount for hit in arena.damage_to(boss)] == [60, 23.33]
    gains = [(it.track, it.amount) for it in arena.effects(XpGained) if it.skill == "SWORDS"]
    # 10 health of a zombie; and a level 25 elite.
    assert gains == [("gathering", 10), ("skills", 625)]


def test_no_more_than_100_health_of_one_hit_counts(work):
    arena, ana = work()
    arena.send(Wounded(ana.id, still(arena, "COW", health=9000).id, 5000))
    assert xp(arena, "SWORDS") == 50


@pytest.mark.parametrize(("level", "percent"), [(0, 0), (200, 10), (600, 30), (1000, 30)])
def test_the_counter_attack_grows_to_thirty_percent_at_600(work, level, percent):
    arena, ana = work(steady=True, SWORDS=level)
    toughen(arena, ana.player)
    zombie = still(arena, "ZOMBIE", health=1e6)
    arena.send(*(Wounded(zombie.id, ana.id, amount) for amount in rising(800)))
    assert_rate(len(arena.damage_to(zombie)), 800, percent)


def test_a_counter_attack_returns_half_of_the_undodged_blow_and_pays_nothing(work):
    arena, ana = work(COUNTERS | {"acrobatics": {"dodge": ALWAYS}}, SWORDS=1000, ACROBATICS=1)
    zombie = still(arena, "ZOMBIE")
    arena.send(Wounded(zombie.id, ana.id, 12))
    assert (ana.health, zombie.health) == (14, 14)
    arena.advance(45)
    assert (zombie.health, xp(arena, "SWORDS")) == (14, 0)


@pytest.mark.parametrize(
    ("held", "cause"), [("IRON_AXE", Cause.ENTITY_ATTACK), ("IRON_SWORD", Cause.PROJECTILE)]
)
def test_a_counter_attack_needs_a_sword_and_a_direct_attacker(work, held, cause):
    arena, ana = work(COUNTERS, SWORDS=1)
    ana.equip(Item(held))
    arena.send(Wounded((skeleton := still(arena, "SKELETON")).id, ana.id, 4, cause))
    assert (ana.health, skeleton.health) == (16, 20)


@pytest.mark.parametrize(("level", "percent"), [(0, 0), (250, 25), (900, 90), (1000, 100)])
def test_each_level_adds_a_tenth_of_a_percent_to_the_bleed(work, level, percent):
    arena, ana = work(steady=True, SWORDS=level)
    cow = still(arena, "COW", health=1e6)
    arena.send(*(Wounded(ana.id, cow.id, amount) for amount in rising(500)))
    assert_rate(told(ana).count("*Enemy bleeding*"), 500, percent)


@pytest.mark.parametrize(("level", "after"), [(999, [40, 80]), (1000, [40, 80, 120])])
def test_a_bleed_takes_two_hearts_and_three_from_level_1000(work, level, after):
    arena, ana = work(BLEEDS, SWORDS=level)
    ana.attack(cow := still(arena, "COW", health=50))
    start, paid = arena.tick, xp(arena, "SWORDS")
    arena.advance(210)
    assert pulses(arena, cow) == [(start + ticks, 2) for ticks in after]
    assert (xp(arena, "SWORDS"), told(ana)) == (paid, ["*Enemy bleeding*"])


@pytest.mark.parametrize("gap", [15, 38, 39, 40, 41, 79, 80, 100])
def test_a_second_cut_adds_its_pulses_whenever_it_comes(work, gap):
    arena, ana = work(BLEEDS, SWORDS=1)
    ana.attack(cow := still(arena, "COW", health=50))
    arena.advance(gap - 1)
    ana.attack(cow)
    arena.advance(170)
    assert len(pulses(arena, cow)) == 4


def test_at_most_ten_pulses_wait(work):
    arena, ana = work(BLEEDS, SWORDS=1)
    cow = still(arena, "COW", health=500)
    arena.send(*(Wounded(ana.id, cow.id, amount) for amount in rising(8)))
    arena.advance(500)
    assert len(pulses(arena, cow)) == 10


def test_bleeding_kills_a_mob_but_never_a_player(work):
    arena, ana = work(SWORDS=1000)
    ben, cow = join(arena, "ben"), still(arena, "COW")
    arena.send(Wounded(ana.id, ben.id, 17), Wounded(ana.id, cow.id, 7))
    arena.advance(130)
    assert (cow.alive, ben.player.alive, len(pulses(arena, ben))) == (False, True, 1)


def test_a_party_member_does_not_bleed(work):
    class Friends:
        @hookimpl(tryfirst=True)
        def party_members(self, player):
            return ana.player, ben.player

    arena, ana = work(plugins=[Friends], SWORDS=1000)
    ben = join(arena, "ben")
    arena.send(Wounded(ana.id, ben.id, 2))
    arena.advance(45)
    assert pulses(arena, ben) == []


def test_two_duellists_counter_attacks_and_bleeding_come_to_an_end(work):
    arena, ana = work(COUNTERS, SWORDS=1000)
    ben = join(arena, "ben", SWORDS=1000)
    arena.send(Wounded(ana.id, ben.id, 4))
    arena.advance(300)
    assert [hit.amount for hit in arena.damage_to(ben)] == [4, 2, 2, 2]
    assert [hit.amount for hit in arena.damage_to(ana)] == [2]


def test_a_boss_that_answers_every_hit_is_countered_once_for_each_blow_and_pulse(work):
    class Spiteful:
        def __init__(self, game: Game):
            self.game = game

        @hookimpl
        def after_damage(self, damage):
            if isinstance(damage, Hit):
                self.game.combat.strike_exactly(damage.victim, damage.attacker, 1)

    arena, ana = work(COUNTERS, plugins=[Spiteful], SWORDS=1000)
    ana.attack(boss := arena.spawn("boss"))
    arena.advance(300)
    causes = [hit.cause for hit in arena.damage_to(boss)]
    assert causes == [Cause.ENTITY_ATTACK, Cause.THORNS] + [Cause.CUSTOM, Cause.THORNS] * 3
    assert len(arena.damage_to(ana)) == 8


@pytest.mark.parametrize(("level", "bonus"), [(0, 0), (1, 0.005), (400, 2), (1000, 5), (2000, 5)])
@pytest.mark.parametrize("target", ["COW", "boss"])
def test_each_level_of_archery_adds_damage_up_to_five(work, level, bonus, target):
    arena, ana = work(ARCHERY=level)
    at = (-4, 0, 0)
    mob = arena.spawn("boss", at=at) if target == "boss" else still(arena, "COW", at, health=50)
    ana.equip(Item("BOW"))
    ana.shoot(mob)
    arena.advance(5)
    (hit,) = arena.damage_to(mob)
    without = [line.amount for line in hit.working if line.name != "archery"][-1]
    assert hit.amount - without == pytest.approx(bonus)
    assert xp(arena, "ARCHERY") == int(hit.amount * (1 if target == "boss" else 0.5))


@pytest.mark.parametrize(("level", "percent"), [(0, 0), (400, 20), (1000, 50), (2000, 50)])
def test_an_arrow_may_daze_a_player_but_no_mob(work, level, percent):
    arena, ana = work(steady=True, ARCHERY=level)
    ben, cow = join(arena, "ben"), still(arena, "COW", health=1e6)
    toughen(arena, ben.player)
    ana.equip(Item("BOW"))
    for target in (ben, cow):
        arena.send(*(Wounded(ana.id, target.id, n, Cause.PROJECTILE) for n in rising(400)))
    assert told(ana).count("*Enemy dazed*") == len(told(ben))
    assert_rate(len(told(ben)), 400, percent)


def test_the_dazed_look_up_or_down_and_cannot_move_for_three_seconds(work):
    arena, ana = work({"archery": {"daze": ALWAYS}}, ARCHERY=1)
    ben, pitches = join(arena, "ben", at=(3, 0, 3)), set()
    yaw = ben.player.yaw
    toughen(arena, ben.player)
    ana.equip(Item("BOW"))
    for amount in rising(12):
        arena.send(Wounded(ana.id, ben.id, amount, Cause.PROJECTILE))
        pitches.add(round(ben.player.pitch))
    assert (pitches, ben.player.yaw) == ({-90, 90}, pytest.approx(yaw))
    arena.advance(59)
    assert ben.player.speed == 0
    arena.advance()
    assert ben.player.speed > 0
