"""How bonuses are chosen, tuned and combined."""

from pathlib import Path

import pytest

from mobwright import (
    ActionBar,
    AttackKind,
    BossBar,
    Content,
    DamageCancelled,
    ForeignPlayer,
    Label,
    Location,
    Profile,
    Record,
    Shot,
    hookimpl,
    unstyled,
)
from mobwright.check import check
from mobwright.plugins.skills.bonuses.choices import ChosenBonuses, import_choices
from tests.plugins.skills.bouts import WEAPONS, Bout

approx = pytest.approx

COOLDOWNS_S = {
    "Adrenaline Surge": 27,
    "Second Wind": 36,
    "Last Stand": 72,
    "Reactive Shielding": 18,
    "Riposte": 6,
    "Vorpal Strike": 18,
    "Devastating Blow": 1.5,
    "Dead Eye": 27,
    "Arrow Rain": 18,
    "Tidal Surge": 12,
    "Leviathan's Wrath": 36,
    "Death's Embrace": 88,
    "Spectral Scythe": 15,
    "Divine Shield": 72,
    "Shatter": 9,
    "Consecration": 15,
    "Avatar of Judgment": 54,
    "Hammer of Wrath": 18,
    "Vortex Thrust": 11,
    "Vanguard": 12,
    "Impaler": 27,
    "Phoenix Mantle": 120,
    "Sunfall": 20,
    "Spell Mirror": 15,
    "Starfall Volley": 20,
}
"""At level 80."""


def pages(ana):
    for skill in WEAPONS:
        ana.command(f"em bonus {skill}")
        yield ana.menu.entries[:-1]


def breakdown(bout, victim):
    lines = bout.arena.damage_to(victim)[-1].working
    return [(line.name, round(line.amount, 6)) for line in lines if line.by == "skills"]


def test_a_player_chooses_through_the_em_menu(arena):
    ana = arena.join("ana", level=25)
    ana.command("em")
    ana.choose("Skills")
    ana.choose("Swords 25")
    assert ana.choose("Lacerate") == ["Lacerate is on."]
    lacerate = ana.menu.entries[0]
    assert (unstyled(ana.menu.title), lacerate.marked) == ("Swords 25 (1/3 bonuses)", True)
    assert lacerate.lore == ("&7The target bleeds 10.5% of the hit, 5 times.", "&7Chance: &f20%")
    assert ana.choose("Duelist (level 50)") == ["Sorry, Duelist needs Swords 50, and yours is 25."]
    assert ana.choose("Lacerate") == ["Lacerate is off."]
    assert not any(entry.marked for entry in ana.menu.entries)


@pytest.mark.parametrize(
    ("level", "unlocked"),
    [(9, 0), (10, 29), (24, 29), (25, 59), (49, 59), (50, 84), (74, 84), (75, 104)],
)
def test_tiers_unlock_at_10_25_50_and_75(arena, level, unlocked):
    entries = [entry for page in pages(arena.join("ana", level=level)) for entry in page]
    assert sum("(level" not in entry.label for entry in entries) == unlocked
    assert not any("$" in line for entry in entries for line in entry.lore)


def test_a_spells_chance_stops_at_its_own_limit_and_any_other_at_certainty(arena):
    chances = {
        unstyled(entry.label): int(unstyled(line).split()[1].rstrip("%"))
        for page in pages(arena.join("ana", level=500))
        for entry in page
        for line in entry.lore
        if "Chance" in line
    }
    assert {name: chance for name, chance in chances.items() if chance != 100} == {
        **dict.fromkeys(("Concussive Blast", "Scorched Earth", "Echo Bolt", "Unravel"), 40),
        **dict.fromkeys(("Smolder", "Hex Brand", "Arcing Bolt"), 45),
        "Repel": 55,
        "Chilling Bolt": 10,
    }


def test_cooldowns_shrink_with_the_level_unless_they_are_fixed(arena):
    cooldowns = {
        unstyled(entry.label): float(unstyled(line).split()[1])
        for page in pages(arena.join("ana", level=80))
        for entry in page
        for line in entry.lore
        if "Cooldown" in line
    }
    assert cooldowns == COOLDOWNS_S


@pytest.mark.parametrize(("level", "ticks"), [(25, 260), (100, 160), (300, 160)])
def test_a_cooldown_falls_to_half_and_holds_until_it_ends(level, ticks):
    bout = Bout("maces_shatter", level=level)
    for wait, fired in ((10, 1), (ticks - 10, 1), (10, 2)):
        bout.hit(after=wait)
        assert len(bout.arena.effects(ActionBar)) == fired


def test_each_skill_holds_three_and_a_mistake_is_explained():
    swords = ("swords_lacerate", "swords_poise", "SWORDS_PARRY", "swords_flurry", "swords_poise")
    bout = Bout(*swords, "axes_timber", "axes_timbre")
    assert [reply[0] for reply in bout.replies[2:6]] == [
        "Parry is on.",
        "Sorry, you already have 3 Swords bonuses; remove one first.",
        "Sorry, you have already chosen Poise.",
        "Timber! is on.",
    ]
    assert "axes_timber" in bout.replies[6][0]
    assert bout.ana.command("em bonus remove axes_wound") == [
        "Sorry, you have not chosen Deep Wound."
    ]


def test_choices_survive_a_crash(make_arena):
    arena = make_arena()
    arena.join("ana", level=80).command("em bonus add swords_poise")
    ana = arena.restart(crash=True).join("ana", level=80)
    assert ana.player.knockback_resistance == approx(0.44)


def test_unknown_disabled_repeated_and_surplus_choices_are_dropped_on_load(make_arena):
    arena = make_arena({"skillbonuses/swords_parry.yml": "isEnabled: false"})
    names = ("cleave", "parry", "Flurry", "flurry", "duelist", "riposte", "poise")
    saved = Record(1, {"ids": [f"swords_{name}" for name in names]})
    ana = arena.join("ana", level=80, profile=Profile({"skill_bonuses": saved}))
    ana.command("em bonus swords")
    marked = [unstyled(entry.label) for entry in ana.menu.entries if entry.marked]
    assert (marked, len(ana.menu.entries)) == (["Flurry", "Riposte", "Duelist"], 10)
    assert "turned off" in ana.command("em bonus add swords_parry")[0]


def test_a_bonus_rests_while_its_skill_is_too_low_and_ends_when_removed():
    bout = Bout("swords_poise")
    for level, resistance in ((9, 0), (10, 0.23), (200, 0.5)):
        bout.arena.command(f"em skill set ana swords {level}")
        assert bout.player.knockback_resistance == approx(resistance)
    bout.ana.command("em bonus remove swords_poise")
    assert bout.player.knockback_resistance == 0


def test_a_held_bonus_comes_back_after_a_death():
    bout = Bout("spears_long_reach")
    bout.strike(200)
    assert bout.player.dead
    bout.game.players.revive(bout.player, bout.arena.at((6, 0, 0)))
    assert (bout.player.extra_reach, bout.hit()) == (approx(1.3), 100)


def test_boosts_add_up_and_factors_multiply_the_sum():
    bout = Bout("swords_finishing_flourish", "swords_vorpal_strike", "swords_duelist")
    bout.wound(bout.boss, 0.2)
    bout.hit(critical=True)
    assert breakdown(bout, bout.boss) == [
        ("Finishing Flourish", 230),
        ("Duelist", 323),
        ("Vorpal Strike", 623.39),
    ]


def test_what_follows_a_hit_sees_the_sum_and_is_named_in_its_working():
    bout = Bout("tridents_tidal_surge", "tridents_poseidons_favor")
    other = bout.spawn(0, 0, 3)
    bout.hit()
    line = bout.arena.damage_to(other)[0].working[0]
    assert (line.name, line.amount) == ("Tidal Surge", 98.28)


def test_a_splash_reaches_plain_mobs_but_no_player():
    bout = Bout("tridents_tidal_surge")
    cow = bout.game.spawns.entity("COW", bout.arena.at((0, 0, 2)))
    ben = bout.arena.join("ben", at=(0, 0, -2))
    bout.hit()
    assert (cow.dead, bout.arena.damage_to(ben)) == (True, [])


def test_only_the_attacks_own_skill_counts_and_direct_damage_sets_off_nothing():
    bout = Bout("axes_timber")
    assert bout.ana.hit(bout.boss, 100) == 100
    bout.ana.equip(WEAPONS["swords"])
    assert bout.hit() == 100


def test_an_arrow_has_the_bonuses_of_the_weapon_that_shot_it():
    bout = Bout("crossbows_heavy_bolts", "axes_timber")
    bout.ana.move_to((9, 0, 0))
    bout.arena.send(Shot(bout.ana.id, bout.boss.eyes - bout.player.eyes, 25))
    bout.ana.equip(WEAPONS["axes"])
    assert bout.arena.damage_to(bout.boss) == []
    bout.arena.advance(5)
    assert breakdown(bout, bout.boss) == [("Heavy Bolts", 126)]


def test_a_sweep_counts_as_a_hit():
    bout = Bout("swords_finishing_flourish")
    bout.wound(other := bout.spawn(0, 0, 1), 0.1)
    bout.hit()
    assert breakdown(bout, other) == [("Finishing Flourish", 230)]


def test_a_weapons_defence_needs_that_weapon_held():
    bout = Bout("spears_phalanx")
    bout.ana.equip(WEAPONS["swords"])
    assert bout.strike() == 100


def test_reductions_multiply_in_the_order_chosen_down_to_fifteen_percent():
    bout = Bout("spears_phalanx", "armor_battle_hardened", "armor_iron_stance", "armor_last_stand")
    bout.strike()
    assert breakdown(bout, bout.player) == [("Battle Hardened", 48), ("Phalanx", 33.12)]
    bout.strike(after=20)
    assert breakdown(bout, bout.player) == [("Battle Hardened", 48), ("Iron Stance", 15)]


def test_one_reduction_takes_at_most_four_fifths():
    assert Bout("armor_battle_hardened", level=200).strike() == approx(20)


def test_a_weapon_cheats_death_only_if_the_hit_is_still_fatal():
    bout = Bout("maces_divine_shield", "armor_battle_hardened")
    assert [bout.strike(400), bout.strike(420)] == approx([192, 0])
    assert [it.by for it in bout.arena.effects(DamageCancelled)] == ["skills"]


def test_a_hit_that_another_plugin_cancels_costs_no_cooldown():
    class FirstMisses:
        missed = False

        @hookimpl
        def before_elite_hit(self, hit):
            if not self.missed:
                self.missed = True
                hit.cancel()

    bout = Bout("spears_impaler", plugins=[FirstMisses])
    bout.ana.attack(bout.boss)
    assert bout.hit() == approx(800)


def test_a_new_bleed_replaces_the_last():
    bout = Bout("axes_wound", files={"skillbonuses/axes_wound.yml": "procChance: 1"})
    bout.hit()
    bout.hit()
    assert [delay for delay, _ in bout.extra(bout.boss, 100)] == [0, 20, 40, 60]


def test_a_bleed_is_named_in_each_working_and_its_kill_pays_the_weapons_skill():
    files = {"skillbonuses/axes_wound.yml": "procChance: 1"}
    bout = Bout("axes_wound", files=files)
    bout.game.combat.set_health(bout.boss, 150)
    bout.hit()
    bout.arena.advance(40)
    names = [damage.working[0].name for damage in bout.arena.damage_to(bout.boss)[1:]]
    assert (names, bout.ana.xp_gained("AXES")) == (["Deep Wound"] * 3, 6400)


def test_all_targets_of_a_fireball_share_one_stack_and_one_sunfall():
    bout = Bout("staves_stoke_the_flames", "staves_sunfall")
    targets = (bout.boss, bout.spawn(0, 0, 1))
    damage = [bout.hit(target, cast=cast) for cast in (1, 2) for target in targets]
    assert damage == approx([330, 330, 109.8, 109.8])


def test_rangers_focus_starts_again_on_another_target():
    bout = Bout("bows_rangers_focus")
    boss, other = bout.boss, bout.spawn(2, 0, 2)
    assert [bout.hit(it) for it in (boss, boss, other, other)] == approx([100, 106.2, 100, 106.2])


def test_spellweave_moves_on_only_after_a_cast_that_missed_its_target():
    bout = Bout("wands_spellweave")
    boss, other = bout.boss, bout.spawn(2, 0, 2)
    hits = ((1, boss), (2, other), (2, boss), (3, boss), (4, other), (5, other), (6, other))
    damage = [bout.hit(target, cast=cast) for cast, target in hits]
    assert damage == approx([100, 100, 106.2, 112.4, 100, 100, 106.2])


def test_a_thrown_tridents_bonus_ignores_a_thrust():
    bout = Bout("tridents_returning_haste")
    assert [bout.hit(attack=AttackKind.MELEE) for _ in range(2)] == [100, 100]


def test_the_action_bar_names_what_fired_but_no_passive_bonus():
    bout = Bout("axes_timber", "axes_executioner", "axes_momentum")
    bout.wound(bout.boss, 0.1)
    bout.hit()
    assert [it.text for it in bout.arena.effects(ActionBar)] == [
        "&6Executioner!",
        "&6Momentum &7(1/8)",
    ]


def test_a_file_sets_the_name_tier_value_and_cooldown_and_a_reload_applies_it():
    path = "skillbonuses/maces_hammer_of_wrath.yml"
    text = "name: '&cGavel'\nunlockTier: 1\nbaseValue: 2\nscalingPerLevel: 0.1\ncooldownSeconds: 1"
    bout = Bout("maces_hammer_of_wrath", level=10, files={path: text})
    bout.wound(bout.boss, 0.2)
    assert [bout.hit(), bout.hit(), bout.hit()] == approx([300, 100, 300])
    assert breakdown(bout, bout.boss) == [("Gavel", 300)]
    bout.arena.reload({path: "unlockTier: 1\nbaseValue: 50"})
    assert bout.hit(after=20) == approx(1000)


def test_check_names_the_mistakes_in_bonus_files():
    files = {
        "skillbonuses/axes_timbre.yml": "isEnabled: false",
        "skillbonuses/axes_wound.yml": "skillType: AXES\nprocChance: 15",
        "skillbonuses/swords_parry.yml": "isEnabled: true\nbaseValue: 3",
    }
    found = check(Content.from_texts(files)).diagnostics
    assert [(it.file, it.line) for it in found] == list(zip(files, (1, 2, 2), strict=True))
    for problem, words in zip(found, ("axes_timber", "procChance", "no use for"), strict=True):
        assert words in problem.message


@pytest.mark.parametrize(
    "switch", ["skillSystemEnabled: false", "skillWorldExclusions: [WORLD]", None]
)
def test_with_skills_off_there_is_no_bonus_or_message_and_progress_is_kept(make_arena, switch):
    def fight(arena):
        golem, ana = arena.spawn("training_golem", level=80), arena.join("ana")
        ana.attack(golem)
        lines = [line.name for line in arena.damage_to(golem)[0].working if line.by == "skills"]
        ana.hit(golem)
        labels = [label.text for label in arena.effects(Label)]
        shown = any([*arena.effects(ActionBar), *arena.effects(BossBar), *labels, *ana.messages])
        return lines, ana.player.knockback_resistance > 0, ana.xp_gained("ARMOR") > 0, shown

    arena = make_arena(disable=["gathering"])
    ana = arena.join("ana")
    arena.command("em skill setAll ana 80")
    for bonus in ("swords_duelist", "swords_poise"):
        ana.command(f"em bonus add {bonus}")
    off = {"content": {"skills.yml": switch}} if switch else {"disable": ["gathering", "skills"]}
    arena = arena.restart(**off)
    assert fight(arena) == ([], False, False, False)
    back_on = arena.restart(content=None, disable=["gathering"])
    assert fight(back_on) == (["Duelist"], True, True, True)


def test_in_an_excluded_world_bonuses_rest_and_cannot_be_changed():
    bout = Bout("swords_poise", files={"skills.yml": "skillWorldExclusions: [event]"})
    bout.ana.move_to(Location("event", 0, 64, 0))
    assert bout.player.knockback_resistance == 0
    assert bout.ana.command("em bonus") == ["Sorry, skills are turned off here."]


@pytest.mark.parametrize(
    ("written", "ids", "warnings"),
    [
        ('{"SWORDS":["SWORDS_Lacerate","swords_parry"]}', ["lacerate", "parry"], 0),
        (b'{"SWORDS":["swords_poise","swords_parry"],"FLAILS":["flails_spin"]}', ["parry"], 1),
        (
            '{"SWORDS":["swords_x","swords_parry","swords_flurry","swords_duelist"]}',
            ["parry", "flurry"],
            2,
        ),
        (None, [], 0),
        ("", [], 0),
        ("[1]", [], 1),
        (b"\xff{", [], 1),
        ('{"SWORDS":7}', [], 1),
    ],
)
def test_imported_choices_fill_the_places_that_are_left(written, ids, warnings):
    foreign = ForeignPlayer(
        id=None, name="ana", place="1", fields={"SkillBonusSelections": written}
    )
    merged = import_choices(foreign, ChosenBonuses(("swords_poise",)))
    assert merged.ids == tuple(f"swords_{name}" for name in ("poise", *ids))
    assert len(foreign.warnings) == warnings


def manual_rows(arena):
    novice, master = (
        [entry for page in pages(arena.join(name, level=level)) for entry in page]
        for name, level in (("ana", 1), ("ben", 100))
    )
    for locked, entry in zip(novice, master, strict=True):
        level = locked.label.split()[-1].rstrip(")")
        lore = " ".join(unstyled(line).rstrip(".") + "." for line in entry.lore)
        yield [f"`{entry.command.split()[-1]}`", unstyled(entry.label), level, lore]


def test_the_manual_lists_each_bonus_as_the_menu_does(arena):
    page = (Path(__file__).parents[3] / "docs/skill-bonuses.md").read_text(encoding="utf-8")
    rows = [line.strip("| ").split(" | ") for line in page.splitlines() if line.startswith("| `")]
    assert rows == list(manual_rows(arena))
