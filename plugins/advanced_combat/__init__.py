"""Classes: their tree, abilities and trials."""

import functools
from typing import Any

from mobwright import ClassForm, Game, Importer, ImportSource, Skill, hookimpl
from mobwright.plugins.advanced_combat import hooks
from mobwright.plugins.advanced_combat.abilities import Abilities
from mobwright.plugins.advanced_combat.admin import AdminCommands
from mobwright.plugins.advanced_combat.awards import Awards
from mobwright.plugins.advanced_combat.bot_party import BotParty
from mobwright.plugins.advanced_combat.clients import Clients
from mobwright.plugins.advanced_combat.commands import ClassCommands
from mobwright.plugins.advanced_combat.engagements import Engagements
from mobwright.plugins.advanced_combat.forms import bundled_forms
from mobwright.plugins.advanced_combat.gesture import Gesture
from mobwright.plugins.advanced_combat.hud import Hud
from mobwright.plugins.advanced_combat.importing import import_classes
from mobwright.plugins.advanced_combat.notices import Notices
from mobwright.plugins.advanced_combat.progress import MAGIC_SKILLS, ClassRecord, Progress
from mobwright.plugins.advanced_combat.roles import Roles
from mobwright.plugins.advanced_combat.settings import (
    ClassFarming,
    ClassSettings,
    FeeSettings,
    SkillWorlds,
)
from mobwright.plugins.advanced_combat.trials import Trials
from mobwright.plugins.advanced_combat.vitality import Vitality


class AdvancedCombat:
    hookspecs = (
        hooks.after_class_change,
        hooks.ability_mechanics,
        hooks.class_kits,
        hooks.before_ability_effect,
        hooks.after_ability_cast,
    )

    def __init__(
        self,
        game: Game,
        settings: ClassSettings,
        worlds: SkillWorlds,
        farming: ClassFarming,
        fees: FeeSettings,
    ) -> None:
        self._game = game
        self._settings = settings
        progress, clients = Progress(game, settings), Clients()
        roles = Roles(game, settings, worlds, progress)
        abilities = Abilities(game, lambda player, text: hud.notify(player, text))
        hud: Hud = Hud(game, settings, progress, roles, clients, abilities.resource)
        engagements = Engagements(game, roles, hud.notify)
        trials = Trials(game, fees, progress)
        self.parts = (
            roles,
            *abilities.parts,
            hud,
            engagements,
            *trials.parts,
            Gesture(game, settings, roles, clients, hud, abilities.cast),
            Vitality(game, settings, roles, engagements),
            Awards(game, worlds, farming, progress, roles, abilities.supporters),
            ClassCommands(game, progress, roles, engagements, trials.fees, abilities.describe),
            AdminCommands(game, progress, roles),
            BotParty(game, progress),
            Notices(game, settings, progress, clients),
            clients,
        )

    @hookimpl(tryfirst=True)
    def class_forms(self) -> list[ClassForm]:
        """First, so that a clash of ids is the other plugin's fault."""
        return list(bundled_forms())

    @hookimpl
    def importers(self) -> list[Importer[Any]]:
        merge = functools.partial(import_classes, self._game.classes.forms)
        return [Importer(ImportSource.ELITEMOBS, ClassRecord, merge)]

    @hookimpl
    def is_magic_weapon_provided(self, skill: Skill) -> bool | None:
        return (self._settings.provide_magic_weapons and skill in MAGIC_SKILLS) or None
