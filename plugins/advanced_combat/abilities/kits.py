"""The kits and mechanics of one host: the bundled ones, and those that plugins add."""

import functools
import math
from collections.abc import Collection, Iterable, Mapping

import attrs
import cattrs

from mobwright import (
    Ability,
    AbilityMechanic,
    AbilitySlot,
    AbilityTuning,
    AbilityVariant,
    ClassForm,
    ClassKit,
    Game,
    suggestion,
)
from mobwright.plugins.advanced_combat.abilities import passives
from mobwright.plugins.advanced_combat.abilities.boons import BOONS, OWN_BOONS
from mobwright.plugins.advanced_combat.abilities.casters import Repertoire
from mobwright.plugins.advanced_combat.abilities.conditions import CONDITIONS
from mobwright.plugins.advanced_combat.abilities.deliveries import FAMILIES
from mobwright.plugins.advanced_combat.abilities.deliveries.minions import themes
from mobwright.plugins.advanced_combat.abilities.harms import HARMS
from mobwright.plugins.advanced_combat.abilities.mechanics import bundled_mechanics
from mobwright.plugins.advanced_combat.abilities.tables import read_table
from mobwright.plugins.advanced_combat.abilities.targets import TARGETS

_MOST = {"range": 128, "radius": 128, "repetitions": 256, "count": 256}


@functools.cache
def _bundled_kits(root: str) -> Mapping[str, ClassKit]:
    table = read_table(f"kits/{root}.yml")
    for form, kit in table.items():
        for slot in kit.keys() & set(AbilitySlot):
            kit[slot]["id"] = f"{form}.{slot}"
    converter = cattrs.Converter(forbid_extra_keys=True)
    return {
        form: converter.structure({"form": form, **kit}, ClassKit) for form, kit in table.items()
    }


class Kits:
    def __init__(self, game: Game) -> None:
        self._game = game
        self._added: dict[str, ClassKit] = {}
        self._mechanics = dict(bundled_mechanics())

    def of(self, form: ClassForm) -> ClassKit | None:
        return self._added.get(form.id) or _bundled_kits(form.root).get(form.id)

    def repertoire(self, form: ClassForm) -> Repertoire:
        """A form with no kit has the abilities of its nearest ancestor."""
        lineage = self._game.classes.lineage(form)
        kits = [(each, kit) for each in lineage if (kit := self.of(each))]
        abilities = {}
        if kits:
            root, own = kits[0][1], kits[-1][1]
            slots = zip(AbilitySlot, (root.mobility, own.signature, own.utility), strict=True)
            abilities = {slot: ability for slot, ability in slots if ability}
        return Repertoire(
            form,
            abilities,
            [(each.band.first_level, kit.passive) for each, kit in kits],
            frozenset(name for _, kit in kits for name in kit.signature.mechanics),
        )

    def mechanics(self, ability: Ability) -> tuple[AbilityMechanic, ...]:
        return tuple(self._mechanics[name] for name in ability.mechanics)

    def add_mechanic(self, mechanic: AbilityMechanic) -> None:
        if self._mechanics.setdefault(mechanic.name, mechanic) is not mechanic:
            raise ValueError(f"there is a mechanic {mechanic.name!r} already; choose another name")

    def add(self, kit: ClassKit) -> None:
        forms = self._game.classes.forms
        _check("a kit", "class", [kit.form], forms)
        if self.of(forms[kit.form]):
            raise ValueError(f"the class {kit.form!r} has a kit already")
        for ability in filter(None, (kit.mobility, kit.signature, kit.utility)):
            self._check_ability(ability)
        passive = f"the passive of {kit.form}"
        _check(passive, "stat", kit.passive.stats, passives.SUMS)
        for trait in kit.passive.traits:
            _check(passive, "condition", trait.when, CONDITIONS)
            _check(passive, "stat or factor", trait.changes, passives.NAMES)
        self._added[kit.form] = kit

    def _check_ability(self, ability: Ability) -> None:
        _check(ability.id, "family", [ability.family], FAMILIES)
        _check(ability.id, "target", [ability.target], TARGETS)
        _check(ability.id, "mechanic", ability.mechanics, self._mechanics)
        if ability.family == "SUMMON":
            _check(ability.id, "minion", [ability.minion or ""], themes())
        if not 0 <= ability.cost < math.inf:
            raise ValueError(f"{ability.id}: the cost must be 0 or more, not {ability.cost}")
        own = AbilityVariant(tuning=ability.tuning, effects=ability.effects)
        for part in filter(None, (own, ability.ordinary_foes)):
            _check(ability.id, "effect", part.effects, [*HARMS, *BOONS, *OWN_BOONS])
            _check_tuning(ability.id, part.tuning)


def _check(where: str, what: str, names: Iterable[str], known: Collection[str]) -> None:
    for name in names:
        if name not in known:
            raise ValueError(f"{where}: there is no {what} {name!r}{suggestion(name, known)}")


def _check_tuning(where: str, tuning: AbilityTuning) -> None:
    for name, value in attrs.asdict(tuning).items():
        least, most = int(name in ("repetitions", "count")), _MOST.get(name, 1_000_000)
        if not least <= value <= most:
            raise ValueError(f"{where}: {name} must be from {least} to {most:,}, not {value}")
