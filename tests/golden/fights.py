"""The golden fights, and the text that stands for each. It holds no chat, so wording is free."""

from collections import Counter, defaultdict
from pathlib import Path

import attrs

from mobwright import (
    TICKS_PER_SECOND,
    AbilityCast,
    Content,
    Damaged,
    Died,
    EliteSpawned,
    Healed,
    ItemGranted,
    MatchChanged,
    StatusApplied,
)
from mobwright.arena.bots.party import parse_party
from mobwright.arena.encounters.encounter import Encounter, Plan

FOLDER = Path(__file__).with_name("results")
STRETCH_TICKS = 10 * TICKS_PER_SECOND


@attrs.frozen
class Fight:
    target: str
    party: str = ""
    seed: int = 0
    options: dict = attrs.Factory(dict)
    """Further fields of its `Plan`."""
    bonuses: tuple = ()
    disable: tuple = ()


FIGHTS = {
    "golem_alone": Fight("training_golem"),
    "golem_without_plugins": Fight(
        "training_golem", "10,10", 1, {"level": 12}, disable=("skills", "advanced_combat")
    ),
    "warden_with_bonuses": Fight(
        "kiln_warden", "80", 2, {"level": 80}, bonuses=("swords_lacerate", "armor_evasion")
    ),
    "glazier_against_idlers": Fight("kiln_glazier", "10,10", 3, {"idle": True}),
    "golem_in_practice": Fight("training_golem", "ranger:25", 4, {"practice": True}),
    "kiln_pair": Fight("old_kiln", "paladin:12,cleric:12", 0),
    "kiln_without_classes": Fight("old_kiln", "10,10", 1),
    "kiln_hard": Fight(
        "old_kiln", "berserker:15,ranger:15,spellcaster:15,cleric:15", 2, {"difficulty": "hard"}
    ),
    "kiln_mythic": Fight(
        "old_kiln", "paladin:20,ranger:20,cleric:20,20,20,20", 3, {"difficulty": "mythic"}
    ),
    "kiln_too_weak": Fight("old_kiln", "3", 4),
    "warden": Fight("kiln_warden", "10,10,10", 0),
    "warden_mythic": Fight("kiln_warden", "paladin:12,cleric:12", 1, {"difficulty": "mythic"}),
    "warden_with_magic": Fight("kiln_warden", "mage:35,occultist:35", 2, {"level": 38}),
    "warden_with_minions": Fight("kiln_warden", "necromancer:65,summoner:65", 3, {"level": 70}),
    "glazier": Fight("kiln_glazier", "ranger:10,berserker:10", 0),
    "stoker": Fight("kiln_stoker", "spellcaster:10,10", 0, {"level": 20}),
    "ash_hound": Fight("kiln_ash_hound", "8", 0, {"level": 16}),
    "shard_slinger": Fight("kiln_shard_slinger", "8", 0),
    "necronomicon_skeleton": Fight("necronomicon_skeleton", "20", 0, {"level": 32}),
    "ember": Fight("ember", "20", 0, {"level": 32}),
    **{
        f"trial_{form}": Fight(f"class_trial_{form}", seed=seed)
        for seed, form in enumerate(
            (
                *("adventurer", "paladin", "berserker", "ranger", "cleric", "spellcaster"),
                *("guardian", "pyromancer", "lich", "trapper", "seraph", "colossus"),
            )
        )
    },
}


def transcript(name):
    fight, content = FIGHTS[name], Content.bundled()
    party = parse_party(fight.party) if fight.party else ()
    plan = Plan(
        boss=content.boss(fight.target),
        package=content.packages.get(f"{fight.target}.yml"),
        party=tuple(attrs.evolve(member, bonuses=fight.bonuses) for member in party),
        **fight.options,
    )
    encounter = Encounter.hosted(content, plan, fight.seed, disable=fight.disable)
    timeline = list(_timeline(encounter))
    result = encounter.result
    assert (result.script_faults, result.plugin_faults) == ([], [])
    heading = f"{fight.target}, seed {fight.seed}: {result.outcome} after {result.ticks} ticks"
    return "\n".join((heading, *map(_standing, result.players.values()), "", *timeline)) + "\n"


def _standing(player):
    xp = _listed(player.xp + player.class_xp) or "none"
    return (
        f"{player.name}: dealt {player.damage_dealt:.2f}, took {player.damage_taken:.2f}, "
        f"deaths {player.deaths}, coins {player.coins}, XP {xp}"
    )


def _timeline(encounter):
    """Each event with its tick, and after every ten seconds what each fighter did in them."""
    names, tallies, stretch = {}, defaultdict(Counter), 0
    for tick, effect in encounter.play():
        if tick // STRETCH_TICKS > stretch:
            yield from _summed(tallies)
            stretch = tick // STRETCH_TICKS
        names |= {it.id: it.name for it in encounter.result.players.values()}
        match effect:
            case EliteSpawned(entity, boss=boss, level=level, health=health):
                names[entity] = boss.removesuffix(".yml")
                yield f"{tick:6} {names[entity]} appears at level {level} with {health:.2f} health"
            case Died(entity, cause):
                yield f"{tick:6} {names.get(entity, 'a mob')} dies of {cause}"
            case MatchChanged(state=state):
                yield f"{tick:6} the match is {state}"
            case ItemGranted(player, item):
                details = _listed({"level": item.level or 0, **item.enchantments})
                yield f"{tick:6} {names[player]} gets {item.file or item.material}: {details}"
            case Damaged(entity, amount, cause):
                tallies[names.get(entity, "mobs")].update({"hits taken": 1, cause.lower(): amount})
            case Healed(entity, amount):
                tallies[names.get(entity, "mobs")]["healed"] += amount
            case StatusApplied(entity, status):
                tallies[names.get(entity, "mobs")][status] += 1
            case AbilityCast(player, ability):
                tallies[names[player]][ability] += 1
    yield from _summed(tallies)


def _summed(tallies):
    for name in sorted(tallies):
        yield f"         {name}: {_listed(tallies.pop(name))}"


def _listed(figures):
    return ", ".join(f"{key} {round(figure, 2)}" for key, figure in sorted(figures.items()))
