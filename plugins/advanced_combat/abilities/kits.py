"""The kits and mechanics of one host: the bundled ones, and those that plugins add."""

import functools
from collections.abc import Mapping
from typing import Any

import attrs
import cattrs

from mobwright import Ability, AbilityMechanic, AbilitySlot, ClassForm, ClassKit, Game
from mobwright.plugins.advanced_combat.abilities.casters import Repertoire
from mobwright.plugins.advanced_combat.abilities.checking import check_kit, check_names
from mobwright.plugins.advanced_combat.abilities.mechanics import bundled_mechanics
from mobwright.plugins.advanced_combat.abilities.tables import read_table


@functools.cache
def _bundled_kits(root: str) -> Mapping[str, ClassKit]:
    table = read_table(f"kits/{root}.yml")
    for form, kit in table.items():
        for slot in kit.keys() & set(AbilitySlot):
            kit[slot]["id"] = f"{form}.{slot}"
    converter = cattrs.Converter(forbid_extra_keys=True)
    kits = [converter.structure({"form": form, **kit}, ClassKit) for form, kit in table.items()]
    for kit in kits:
        check_kit(kit, bundled_mechanics())
    return {kit.form: kit for kit in kits}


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

    def add_mechanic(self, plugin: str, mechanic: AbilityMechanic) -> None:
        """Its faults are its own plugin's, and the cast goes on."""
        if mechanic.name in self._mechanics:
            raise ValueError(f"there is a mechanic {mechanic.name!r} already; choose another name")
        stages: dict[str, Any] = {
            stage: self._game.hooks.guarded(plugin, mechanic.name, function)
            for stage, function in attrs.asdict(mechanic, recurse=False).items()
            if callable(function)
        }
        self._mechanics[mechanic.name] = attrs.evolve(mechanic, **stages)

    def add(self, kit: ClassKit) -> None:
        forms = self._game.classes.forms
        check_names("a kit", "class", [kit.form], forms)
        form = forms[kit.form]
        if self.of(form):
            raise ValueError(f"the class {form.id!r} has a kit already")
        if kit.mobility and any(map(self.of, self._game.classes.lineage(form))):
            problem = f"the class {form.id!r} uses the mobility of its root, {form.root!r}"
            raise ValueError(f"{kit.mobility.id}: {problem}; remove `mobility` from its kit")
        check_kit(kit, self._mechanics)
        self._added[form.id] = kit
