"""The size of each bonus's effect, worked out by hand for level 80 and a hit of 100."""

from pathlib import Path

import pytest

from mobwright import AttackKind, Cause, Damaged, Pushed, Spawned, Vec, WeatherChanged
from tests.plugins.skills.bouts import WEAPONS, Bout

approx = pytest.approx


def pulses(amount, *delays):
    return [(delay, approx(amount)) for delay in delays]


def test_every_bonus_has_a_test_here():
    ana, source = Bout("axes_timber").ana, Path(__file__).read_text()
    ids = []
    for skill in WEAPONS:
        ana.command(f"em bonus {skill}")
        ids += [entry.command.split()[-1] for entry in ana.menu.entries[:-1]]
    assert (len(ids), [it for it in ids if f'"{it}"' not in source]) == (104, [])


@pytest.mark.parametrize(
    ("bonus", "damage"),
    [
        ("axes_timber", 126),
        ("crossbows_heavy_bolts", 126),
        ("tridents_poseidons_favor", 126),
        ("hoes_grim_reach", 230),
        ("hoes_harvester", 118),
        ("hoes_deaths_embrace", 113),
        ("spears_polearm_mastery", 144),
    ],
)
def test_a_passive_bonus_adds_to_every_hit(bonus, damage):
    bout = Bout(bonus)
    assert [bout.hit(), bout.hit()] == approx([damage, damage])


@pytest.mark.parametrize(
    ("bonus", "damage"),
    [
        ("axes_devastating_blow", 230),
        ("bows_frostbite", 204),
        ("tridents_impale", 259),
        ("maces_crushing_blow", 198),
        ("spears_precision_thrust", 230),
        ("tridents_leviathan_wrath", 620),
        ("spears_impaler", 800),
        ("staves_sunfall", 330),
    ],
)
def test_a_bonus_adds_to_the_hit_on_which_it_fires(bonus, damage):
    assert Bout(bonus).until_it_fires() == approx(damage)


@pytest.mark.parametrize(
    ("bonus", "damage"), [("swords_vorpal_strike", 193), ("bows_dead_eye", 730)]
)
def test_a_bonus_waits_for_a_critical_hit(bonus, damage):
    bout = Bout(bonus)
    assert [bout.hit(critical=it) for it in (False, True, True)] == approx([100, damage, 100])


@pytest.mark.parametrize(
    ("bonus", "outside", "inside", "damage"),
    [
        ("swords_finishing_flourish", 0.301, 0.3, 230),
        ("axes_executioner", 0.401, 0.4, 204),
        ("crossbows_hunters_prey", 0.5, 0.499, 193),
        ("crossbows_first_blood", 0.989, 0.991, 263),
        ("hoes_reapers_harvest", 0.25, 0.249, 360),
        ("maces_hammer_of_wrath", 0.301, 0.3, 700),
        ("spears_first_strike", 0.9999, 1, 170),
        ("staves_immolate", 0.3, 0.299, 193),
    ],
)
def test_a_bonus_reads_the_targets_health_before_the_hit(bonus, outside, inside, damage):
    bout = Bout(bonus)
    for fraction, expected in ((outside, 100), (inside, damage)):
        bout.wound(bout.boss, fraction)
        assert bout.hit() == approx(expected)


def test_reap_what_you_sow_reads_the_players_health():
    bout = Bout("hoes_reap_what_you_sow")
    for fraction, expected in ((0.5, 100), (0.49, 230)):
        bout.wound(bout.player, fraction)
        assert bout.hit() == approx(expected)


@pytest.mark.parametrize(
    ("bonus", "far", "near", "damage"),
    [
        ("swords_duelist", (-11, 0, 0), (-9, 0, 9), 193),
        ("wands_duelists_focus", (11, 0, 9), (13, 0, 0), 149),
    ],
)
def test_a_duel_ends_when_another_elite_is_in_the_box_or_the_sphere(bonus, far, near, damage):
    bout = Bout(bonus)
    bout.spawn(*far)
    assert bout.hit() == approx(damage)
    bout.spawn(*near)
    assert bout.hit() == 100


def test_pack_hunter_counts_one_ally_within_ten_blocks():
    bout, damage = Bout("bows_pack_hunter"), []
    for name, x in (("ben", 13), ("cy", 11), ("di", 10)):
        bout.arena.join(name, at=(x, 0, 0))
        damage.append(bout.hit())
    assert damage == approx([100, 152, 152])


def test_wildfire_counts_up_to_four_other_elites():
    bout, damage = Bout("staves_wildfire"), []
    for z in (5, 3.9, 3, 2, 1, -1):
        bout.spawn(0, 0, z)
        damage.append(bout.hit())
    assert damage == approx([100, 118, 136, 154, 172, 172])


def test_overdraw_needs_a_draw_of_thirty_ticks():
    bout = Bout("bows_overdraw")
    assert [bout.hit(drawn=29), bout.hit(drawn=30)] == approx([100, 134])


def test_steady_aim_needs_thirty_ticks_on_one_block():
    bout = Bout("crossbows_steady_aim")
    assert bout.hit(after=30) == approx(149)
    bout.ana.move_to((2.3, 0, 0))
    assert bout.hit() == approx(149)
    bout.ana.move_to((1, 0, 0))
    assert [bout.hit(after=21), bout.hit()] == approx([100, 149])


def test_riptide_mastery_is_half_as_much_again_in_both_water_and_rain():
    bout = Bout("tridents_riptide_mastery")
    assert bout.hit() == 100
    bout.arena.send(WeatherChanged("world", "RAIN"))
    assert bout.hit() == approx(207)
    bout.game.blocks.place(bout.player.location, "WATER")
    assert bout.hit() == approx(260.5)


def test_depth_charge_reaches_only_those_in_water():
    bout = Bout("tridents_depth_charge")
    wet, dry = bout.spawn(0, 0, 3), bout.spawn(0, 0, -3)
    assert bout.hit() == 100
    for elite in (bout.boss, wet):
        bout.game.blocks.place(elite.location, "WATER")
    assert (bout.hit(), bout.extra(wet), bout.extra(dry)) == (approx(150), pulses(18, 0), [])


@pytest.mark.parametrize(
    ("bonus", "each", "most", "lasts", "left"),
    [
        ("axes_momentum", 6.2, 8, 40, 7),
        ("bows_barrage", 9.8, 5, 50, 0),
        ("bows_rangers_focus", 6.2, 8, 60, 0),
        ("tridents_returning_haste", 5.156, 5, 60, 0),
        ("maces_righteous_fury", 11, 5, 50, 0),
        ("spears_legions_discipline", 3.7, 10, 50, 0),
        ("staves_stoke_the_flames", 9.8, 5, 120, 0),
        ("wands_spellweave", 6.2, 8, 60, 0),
    ],
)
def test_stacks_build_to_their_maximum_and_then_lapse(bonus, each, most, lasts, left):
    bout = Bout(bonus)
    attack = AttackKind.PROJECTILE if bonus.startswith("tridents") else None
    waits = [10] * (most + 1) + [lasts - 1, lasts + 1]
    stacks = [*range(most + 1), most, left]
    damage = [bout.hit(after=wait, attack=attack) for wait in waits]
    assert damage == approx([100 + each * count for count in stacks])


def test_flurry_adds_attack_speed_and_loses_a_stack_every_three_seconds():
    bout = Bout("swords_flurry")
    for _ in range(6):
        bout.hit()
    for stacks in (5, 4, 3, 2, 1, 0):
        assert 1.6 * bout.player.attack_speed_factor == approx(1.6 + stacks * 0.145)
        bout.arena.advance(60)


def test_soul_siphon_stacks_on_kills_alone():
    bout = Bout("hoes_soul_siphon")
    assert [bout.hit(), bout.hit()] == [100, 100]
    for _ in range(11):
        bout.ana.hit(bout.arena.spawn("boss", level=1, at=(0, 0, 5)))
    assert [bout.hit(after=239), bout.hit()] == approx([107.8, 100])


@pytest.mark.parametrize(
    ("bonus", "damage", "ticks", "for_all", "glows"),
    [
        ("swords_expose_weakness", 126, 100, True, False),
        ("bows_hunters_mark", 127, 200, False, True),
        ("hoes_death_mark", 230, 300, False, True),
        ("maces_judgment", 180, 200, False, True),
        ("wands_hex_brand", 127, 120, False, False),
        ("wands_unravel", 118, 100, True, False),
    ],
)
def test_a_mark_helps_later_hits_with_any_weapon(bonus, damage, ticks, for_all, glows):
    bout = Bout(bonus)
    ben = bout.arena.join("ben", at=(-2, 0, 0))
    assert bout.until_it_fires() == 100
    assert ("GLOWING" in bout.boss.statuses) == glows
    bout.ana.equip(None)
    bout.arena.advance(10)
    ben.attack(bout.boss)
    assert bout.arena.damage_to(bout.boss)[-1].amount == approx(damage if for_all else 100)
    late = [bout.hit(after=wait, attack=AttackKind.MELEE) for wait in (ticks - 13, 10)]
    assert late == approx([damage, 100])


@pytest.mark.parametrize(
    ("bonus", "amount", "delays"),
    [
        ("swords_lacerate", 10.67, (0, 20, 40, 60, 80)),
        ("axes_wound", 14.67, (0, 20, 40, 60)),
        ("spears_impaling_strike", 10, (0, 20, 40, 60, 80)),
        ("staves_smolder", 15.33, (20, 40, 60, 80)),
        ("staves_scorched_earth", 20.67, (20, 40, 60, 80)),
        ("tridents_storm_caller", 130, (0,)),
        ("wands_echo_bolt", 100, (10,)),
        ("maces_shatter", 11.4, (1,)),
        ("maces_consecration", 3, (0, 20, 40, 60, 80)),
        ("hoes_spectral_scythe", 5.2, (2,)),
        ("spears_vanguard", 14.56, (1,)),
    ],
)
def test_the_target_takes_more_and_a_bleed_leaves_out_the_critical_factor(bonus, amount, delays):
    bout = Bout(bonus)
    bout.until_it_fires(critical=True)
    assert bout.extra(bout.boss, 125) == pulses(amount, *delays)


@pytest.mark.parametrize(
    ("bonus", "radius", "amount", "delay", "only_nearest"),
    [
        ("bows_ricochet", 5, 95, 0, True),
        ("wands_arcing_bolt", 5, 95, 0, True),
        ("crossbows_explosive_tip", 5.6, 95, 0, False),
        ("tridents_tidal_surge", 5, 78, 0, False),
        ("tridents_leviathan_wrath", 6, 620, 0, False),
        ("hoes_scythe_sweep", 3, 93, 0, False),
        ("maces_shatter", 5, 11.4, 1, False),
        ("maces_consecration", 4, 3, 0, False),
        ("staves_scorched_earth", 2.5, 31, 20, False),
    ],
)
def test_those_within_the_radius_take_a_share(bonus, radius, amount, delay, only_nearest):
    bout = Bout(bonus)
    second, nearest, outside = (bout.spawn(0, 0, radius + off) for off in (-0.1, -0.2, 0.4))
    bout.until_it_fires()
    bout.arena.advance(delay)
    share = pulses(amount, delay)
    assert (bout.extra(nearest), bout.extra(outside)) == (share, [])
    assert bout.extra(second) == ([] if only_nearest else share)


def test_starfall_volley_goes_round_the_four_nearest():
    bout = Bout("wands_starfall_volley")
    others = [bout.spawn(0, 0, z) for z in (2, 4, 6, 8)]
    bout.hit()
    assert bout.extra(bout.boss, 20) == pulses(102, 2, 10)
    expected = [pulses(102, 4, 12), pulses(102, 6, 14), pulses(102, 8, 16), []]
    assert [bout.extra(other) for other in others] == expected


@pytest.mark.parametrize(
    ("bonus", "arrows", "damage", "height"),
    [("bows_multishot", 4, 50, 1.62), ("crossbows_arrow_rain", 15, 26.4, 10)],
)
def test_extra_arrows_deal_their_share_and_set_off_nothing(bonus, arrows, damage, height):
    bout = Bout(bonus, scale=3)
    bout.until_it_fires()
    bout.boss.immune_until_tick = 0
    known = len(bout.arena.effects(Damaged))
    bout.arena.advance(40)
    extra = [it for it in bout.arena.effects(Spawned) if it.velocity.length == approx(2)]
    assert [it.location.y - 64 for it in extra] == approx([height] * arrows)
    assert {round(it.amount, 6) for it in bout.arena.effects(Damaged)[known:]} == {damage}


@pytest.mark.parametrize(
    ("bonus", "potions"),
    [
        ("axes_stagger", {"SLOWNESS": (3, 48), "WEAKNESS": (2, 48)}),
        ("bows_frostbite", {"SLOWNESS": (4, 60), "MINING_FATIGUE": (3, 60)}),
        ("crossbows_suppressing_fire", {"WEAKNESS": (3, 80), "SLOWNESS": (2, 80)}),
        ("tridents_snare", {"SLOWNESS": (6, 60), "JUMP_BOOST": (129, 60)}),
        ("maces_concussion", {"WEAKNESS": (3, 60)}),
        ("maces_shatter", {"SLOWNESS": (2, 60)}),
        ("spears_vortex_thrust", {"SLOWNESS": (2, 40)}),
        ("spears_impaler", {"SLOWNESS": (128, 60)}),
        ("staves_concussive_blast", {"SLOWNESS": (2, 40)}),
        ("staves_repel", {"SLOWNESS": (1, 40)}),
        ("wands_chilling_bolt", {"SLOWNESS": (2, 40)}),
    ],
)
def test_the_target_gets_potion_effects(bonus, potions):
    bout = Bout(bonus)
    bout.until_it_fires(attack=AttackKind.STAFF_STRIKE if bonus.endswith("repel") else None)
    bout.arena.advance()
    assert bout.potions(bout.boss) == potions


@pytest.mark.parametrize(
    ("bonus", "potions"),
    [
        ("bows_wind_runner", {"SPEED": (3, 100)}),
        ("maces_avatar_of_judgment", {"GLOWING": (1, 200), "SPEED": (1, 200)}),
        (
            "tridents_poseidons_favor",
            {"WATER_BREATHING": (1, 200), "CONDUIT_POWER": (1, 200), "DOLPHINS_GRACE": (3, 200)},
        ),
    ],
)
def test_the_player_gets_potion_effects(bonus, potions):
    bout = Bout(bonus)
    bout.hit()
    assert bout.potions(bout.player) == potions


def test_avatar_of_judgment_helps_the_hits_of_the_next_ten_seconds():
    bout = Bout("maces_avatar_of_judgment")
    assert [bout.hit(), bout.hit(after=199), bout.hit()] == approx([100, 440, 100])


def test_impaler_waits_for_a_target_that_is_not_pinned():
    bout = Bout("spears_impaler")
    bout.game.statuses.apply_potion(bout.boss, "SLOWNESS", 15, 127)
    assert [bout.hit(), bout.hit()] == approx([100, 800])


@pytest.mark.parametrize(
    ("bonus", "target", "bystander"),
    [
        ("crossbows_heavy_bolts", (-2, 0.6, 0), (0, 0, 0)),
        ("maces_stunning_force", (-3.1, 0.93, 0), (0, 0, 0)),
        ("tridents_undertow", (3.6, 0.2, 0), (0, 0, 0)),
        ("tridents_tidal_surge", (0, 0, 0), (0, 0.5, 3.1)),
        ("spears_vortex_thrust", (1.2, 0.2, 0), (0, 0.2, -1.2)),
        ("staves_concussive_blast", (-0.7, 0.3, 0), (0, 0, 0)),
        ("staves_repel", (-1.6, 0.35, 0), (0, 0, 0)),
    ],
)
def test_a_bonus_throws_the_target_or_those_near_it(bonus, target, bystander):
    bout = Bout(bonus)
    other = bout.spawn(0, 0, 4)
    act = bout.hit if bonus.endswith(("bolts", "force")) else bout.until_it_fires
    act(attack=AttackKind.STAFF_STRIKE if bonus.endswith("repel") else None)
    assert [*bout.velocity(bout.boss), *bout.velocity(other)] == approx([*target, *bystander])


def test_stunning_force_roots_on_a_third_of_hits():
    bout, roots = Bout("maces_stunning_force"), []
    for _ in range(150):
        bout.boss.immune_until_tick = 0
        bout.hit(after=5)
        roots += bout.potions(bout.boss).values()
        bout.game.statuses.clear(bout.boss, "SLOWNESS")
    assert (set(roots), len(roots) / 150) == ({(128, 40)}, approx(0.35, abs=0.1))


def test_vanguard_drives_the_player_on_until_a_wall():
    for wall, pushes in ((None, 10), ((1, 0, 0), 0)):
        bout = Bout("spears_vanguard")
        bout.hit()
        if wall:
            bout.game.blocks.place(bout.arena.at(wall), "STONE")
        bout.arena.advance(15)
        speeds = [push.velocity.dot(Vec(x=-1)) for push in bout.arena.effects(Pushed)]
        assert speeds == approx([2] * pushes)


@pytest.mark.parametrize(
    ("bonus", "stat", "held", "put_away"),
    [
        ("swords_poise", "knockback_resistance", 0.44, 0),
        ("swords_swift_strikes", "speed", 0.165, 0.1),
        ("hoes_grim_reach", "extra_reach", 2, 0),
        ("spears_long_reach", "extra_reach", 1.3, 0),
        ("spears_polearm_mastery", "attack_speed_factor", 1.8, 1),
    ],
)
def test_an_attribute_lasts_while_the_weapon_is_held(bonus, stat, held, put_away):
    bout = Bout(bonus)
    assert getattr(bout.player, stat) == approx(held)
    bout.ana.equip(WEAPONS["axes"])
    assert getattr(bout.player, stat) == approx(put_away)


def test_quick_reload_adds_speed_once_for_three_seconds():
    bout = Bout("crossbows_quick_reload")
    bout.hit()
    bout.hit()
    for ticks, speed in ((59, 0.21), (1, 0.1)):
        bout.arena.advance(ticks)
        assert bout.player.speed == approx(speed)


def test_soul_drain_heals_at_most_a_tenth():
    bout = Bout("hoes_soul_drain", files={"skillbonuses/hoes_soul_drain.yml": "procChance: 1"})
    bout.wound(bout.player, 0.5)
    bout.hit()
    assert bout.player.health == 120


@pytest.mark.parametrize(("level", "coins"), [(80, 1180), (150, 1200)])
def test_harvester_adds_up_to_a_fifth_to_the_coins_of_a_kill(level, coins):
    bout = Bout("hoes_harvester", level=level, uniqueLootList=[{"currencyAmount": 1000}])
    bout.ana.hit(bout.boss)
    assert (bout.game.items.coins(bout.player), bout.game.items.pay_coins(bout.player, 100)) == (
        coins,
        100,
    )


def test_riposte_answers_a_block_within_three_seconds():
    bout = Bout("swords_riposte")
    bout.strike()
    assert bout.hit() == 100
    bout.strike(block=True)
    assert bout.hit(after=61) == 100
    bout.strike(block=True)
    assert [bout.hit(after=59), bout.hit()] == approx([263, 100])
    bout.strike(block=True)
    assert bout.hit() == 100


@pytest.mark.parametrize(
    ("bonus", "met", "unmet", "taken"),
    [
        ("armor_iron_stance", {"after": 20}, {}, 22),
        ("swords_parry", {"block": True}, {}, 40),
        ("wands_arcane_ward", {"cause": Cause.PROJECTILE}, {}, 82),
        ("armor_grit", {"health": 150}, {"health": 200}, 67.5),
    ],
)
def test_a_defence_has_its_condition(bonus, met, unmet, taken):
    bout = Bout(bonus)
    assert [bout.strike(**unmet), bout.strike(**met)] == approx([100, taken])


@pytest.mark.parametrize(
    ("bonus", "taken", "elsewhere", "taken_there"),
    [
        ("armor_battle_hardened", 48, (9, 0, 0), 48),
        ("spears_phalanx", 69, (2.1, 0, 3), 100),
        ("staves_battlemages_guard", 82, (-2.1, 0, 0), 100),
    ],
)
def test_a_defence_may_depend_on_where_the_attacker_is(bonus, taken, elsewhere, taken_there):
    bout = Bout(bonus)
    assert bout.strike() == approx(taken)
    bout.game.bodies.teleport(bout.boss, bout.arena.at(elsewhere))
    assert bout.strike() == approx(taken_there)


def test_fortify_stacks_on_hits_taken():
    bout = Bout("armor_fortify")
    taken = [bout.strike(after=wait) for wait in (10, 10, 10, 10, 10, 10, 199, 201)]
    assert taken == approx([100, 87, 74, 61, 48, 35, 35, 100])


@pytest.mark.parametrize(
    ("bonus", "taken", "returned"),
    [("armor_evasion", 0, None), ("armor_retaliation", 100, 50), ("wands_spell_mirror", 0, 200)],
)
def test_a_hit_is_dodged_or_returned(bonus, taken, returned):
    bout = Bout(bonus)
    assert (bout.until_it_fires(bout.strike), bout.player.health) == (taken, 200 - taken)
    assert bout.extra(bout.boss) == (pulses(returned, 0) if returned else [])


def test_adrenaline_surge_guards_against_later_hits():
    bout = Bout("armor_adrenaline_surge")
    assert (bout.strike(139), bout.potions(bout.player)) == (139, {})
    assert bout.strike(140) == 140
    assert bout.potions(bout.player) == {"SPEED": (3, 204), "STRENGTH": (3, 204)}
    assert [bout.strike(after=203), bout.strike()] == approx([80, 100])


def test_reactive_shielding_starts_with_a_hit_of_a_tenth():
    bout = Bout("armor_reactive_shielding")
    taken = [bout.strike(19), bout.strike(20), bout.strike(10, after=99), bout.strike()]
    assert taken == approx([19, 4, 2, 100])


def test_second_wind_heals_after_the_hit_and_so_saves_nobody_from_a_fatal_one():
    for amount, health in ((149, 51), (150, 50 + 92), (200, 0)):
        bout = Bout("armor_second_wind")
        bout.strike(amount)
        assert bout.player.health == approx(health)


@pytest.mark.parametrize(
    ("bonus", "health", "cooldown_s"),
    [
        ("armor_last_stand", 2, 72),
        ("hoes_deaths_embrace", 20, 88),
        ("maces_divine_shield", 4, 72),
        ("staves_phoenix_mantle", 2, 120),
    ],
)
def test_death_is_cheated_once(bonus, health, cooldown_s):
    bout = Bout(bonus)
    assert bout.strike(199) == 199
    assert (bout.strike(200), bout.player.health) == (0, health)
    assert bout.game.clock.cooldown(bout.player, bonus) == cooldown_s * 20
    bout.strike(200, after=41)
    assert bout.player.dead


def test_divine_shield_gives_two_seconds_of_invulnerability():
    bout = Bout("maces_divine_shield")
    assert [bout.strike(200), bout.strike(after=39), bout.strike(after=1)] == [0, 0, 100]


def test_phoenix_mantle_throws_near_elites_alight():
    bout = Bout("staves_phoenix_mantle")
    far = bout.spawn(-2.1, 0, 0)
    bout.strike(200)
    assert (bout.potions(bout.boss), bout.potions(far)) == ({"BURNING": (1, 60)}, {})
    assert (bout.boss.vx, far.vx) == (approx(-1.2), 0)
