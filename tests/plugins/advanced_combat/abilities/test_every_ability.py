"""Each bundled ability, cast through the controls.

Ana has 40 of her 50 health, and her ally 15. A boss with 40% of its health stands 4 blocks ahead,
and has just hit them both. Both are hungry, which a cleanse cures.
"""

import pytest

from mobwright import AbilitySlot, Mob
from tests.conftest import SAMPLES
from tests.plugins.advanced_combat.abilities.field import Field, factors

LINES = (SAMPLES / "classes/abilities.txt").read_text().splitlines()
ROWS = {line.split()[0]: line.split()[1:] for line in LINES if not line.startswith("#")}
CAST_FIRST = {
    "bannerlord.utility": "signature",
    "champion.signature": "utility",
    "colossus.utility": "signature",
    "siegebreaker.utility": "signature",
}
DISTANCES = {"sniper.signature": 12, "berserker.mobility": 9, "cleric.mobility": 10}
FOE_STATUSES = {
    "SLOWNESS": "slowed",
    "INTERRUPTED": "interrupted",
    "SCARED": "scared",
    "TAUNTED": "taunted",
    "GLOWING": "glows",
    "BURNING": "burns",
}
STEPS = {
    "weakened": "foe.weakened",
    "class mark": "foe.marked",
    "class strength": "{}.strength",
    "frenzy": "{}.frenzy",
    "class protection": "{}.protected",
    "class vulnerability": "{}.vulnerable",
    "planted guard": "{}.planted",
    "redirect": "{}.redirected",
    "shared damage": "{}.shared",
}


class Stage:
    def __init__(self, ability, level):
        form, self.slot = ability.split(".")
        distance = DISTANCES.get(ability, 4)
        # Two casts may cost more than a full pool, and a lobby's stays full.
        field = Field(form, level, allies=[(0.4, 0, distance - 1)], start=ability not in CAST_FIRST)
        self.field, self.ana, (self.ben,) = field, field.ana, field.allies
        self.people = {"self": self.ana, "ally": self.ben}
        if ability == "necromancer.signature":
            field.hit(field.foe(distance), amount=1e30)
        self.foe = field.foe(distance, health=0.4)
        for player, health in ((self.ana, 40), (self.ben, 15)):
            field.strike(self.foe, player, 0.01)
            field.set_health(player, health)
            field.game.statuses.apply_potion(player, "HUNGER", 1000)
        (card,) = [it for it in field.game.abilities.cards(self.ana) if it.slot == self.slot]
        field.look_at(self.foe, 0 if card.ability.target == "AIMED_LOCATION" else 1)
        if ability in CAST_FIRST:
            # Only the strongest weakness counts, so the first cast's would hide the second's.
            field.spared = {"WEAKEN"}
            field.cast(CAST_FIRST[ability])
            field.spared = set()
        if ability == "raincaller.signature":
            # Its 24 arrows fall at random over the disc, and often miss a lone target.
            for x in (-4, -2, 2, 4):
                field.foe(distance, x)
        if ability == "skirmisher.signature":
            field.sprint()
        field.hits.clear()
        self.start = self.foe.location
        self.seen = {}

    def cast(self):
        self.seen["cost"] = cost = self.field.cast(self.slot)
        if cost and self.field.resource > 110 - cost:
            self.seen["refunded"] = True

    def watch(self):
        field, foe = self.field, self.foe
        shift = foe.location - self.start
        signs = {f"foe.{word}": name in foe.statuses for name, word in FOE_STATUSES.items()} | {
            "moves": self.ana.z > 2,
            "foe.pushed": shift.z > 0.5,
            "foe.pulled": shift.z < -0.5,
            "foe.launched": shift.y > 1,
            "foe.rooted": foe.interrupted and foe.knockback_resistance == 1,
            "foe.shrunk": foe.size == 0.75,
            "foe.enlarged": foe.size == 1.4,
            "damage": field.hits and field.hits[0][1].raw / field.basic_hit,
        }
        signs |= {f"summons.{mob.type}": isinstance(mob, Mob) for mob in self.ana.companions}
        for who, player in self.people.items():
            signs |= {f"{who}.{name}": True for name in player.statuses}
            signs[f"{who}.shield"] = player.absorption
            signs[f"{who}.cleansed"] = "HUNGER" not in player.statuses
            signs[f"{who}.healed"] = next((amount for _, amount in field.mends(player)), 0)
        self.seen = {name: value for name, value in signs.items() if value} | self.seen

    def trade_blows(self):
        """Reads the modifiers off a hit by each player, and a strike on each."""
        field = self.field
        for who, player in self.people.items():
            field.hit(self.foe, player, 1, tags=frozenset({"ability"}))
            steps, known = factors(field.hits[-1][1]), len(field.strikes)
            field.strike(self.foe, player, 14 if who == "ally" else 1)
            strike = field.strikes[known][1]
            steps |= factors(strike)
            self.seen |= {STEPS[name].format(who): steps[name] for name in steps.keys() & STEPS}
            if "threat guard" in steps:
                before, after = strike.working[-2:]
                self.seen[f"{who}.guarded"] = before.amount - after.amount

    def hear_echo(self):
        self.field.cast("utility")
        self.field.advance(30)
        self.seen["echoes"] = [tick for tick, _ in self.field.mends(self.ana)][-2:] == [0, 30]


@pytest.mark.parametrize("ability", ROWS)
def test_each_ability_does_what_the_rules_say(ability):
    level, *words = ROWS[ability]
    expected = dict((*word.split("="), None)[:2] for word in words)
    stage = Stage(ability, int(level))
    probed = {key.format(who) for key in (*STEPS.values(), "{}.guarded") for who in stage.people}
    stage.cast()
    for _ in range(100):
        stage.watch()
        if expected.keys() - probed - {"echoes"} <= stage.seen.keys():
            break
        stage.field.advance()
    stage.trade_blows()
    if "echoes" in expected:
        stage.hear_echo()

    assert len(expected) > 1
    seen = {
        key: stage.seen.get(key) if expected[key] else bool(stage.seen.get(key)) for key in expected
    }
    # Hits are rounded to two decimals, which shows at low levels.
    slack = max(2e-4, 0.005 / stage.field.basic_hit)
    assert seen == {
        key: pytest.approx(float(figure), abs=slack) if figure else True
        for key, figure in expected.items()
    }


def test_the_table_holds_all_158_abilities_of_the_76_forms():
    forms = Field("adventurer").game.classes.forms.values()
    slots = {f"{form.id}.{slot}" for form in forms for slot in AbilitySlot}
    borrowed = {f"{form.id}.mobility" for form in forms if form.id != form.root}
    assert slots - borrowed == ROWS.keys()
    assert (len(forms), len(ROWS)) == (76, 158)
