"""The engine's parts, and the order of a tick."""

import functools
from collections.abc import Callable, Iterable

from mobwright.engine import dynamic_levels
from mobwright.engine.abilities import Abilities
from mobwright.engine.archive import Archive
from mobwright.engine.blocks import Blocks
from mobwright.engine.bodies import Bodies
from mobwright.engine.bosses import Bosses
from mobwright.engine.classes import Classes
from mobwright.engine.clock import Clock
from mobwright.engine.combat import Combat
from mobwright.engine.commands import HostCommands
from mobwright.engine.damage import Pipeline
from mobwright.engine.defences import Defences
from mobwright.engine.display import Display
from mobwright.engine.facade import Facade
from mobwright.engine.gathering import Gathering
from mobwright.engine.inputs import receive, receive_answer
from mobwright.engine.items import Items
from mobwright.engine.kills import Kills
from mobwright.engine.matches import Matches
from mobwright.engine.mobs import tick_mob
from mobwright.engine.nesting import Nesting
from mobwright.engine.players import Players
from mobwright.engine.plugin_hooks import PluginHooks
from mobwright.engine.procedural import ItemNames, ProceduralSettings
from mobwright.engine.profiles import Profiles
from mobwright.engine.projectiles import tick_projectile
from mobwright.engine.saves import Saves
from mobwright.engine.settings import CombatSettings, EconomySettings, ItemSettings
from mobwright.engine.spawns import Spawns
from mobwright.engine.special_loot import SpecialLootSettings
from mobwright.engine.statuses import Statuses
from mobwright.engine.throttle import Throttle
from mobwright.engine.world import World
from mobwright.game import Game
from mobwright.game.powers import Powers
from mobwright.hookspecs import ticks
from mobwright.hosting.commands import CommandTree
from mobwright.hosting.dispatch import Hooks
from mobwright.hosting.faults import Guard
from mobwright.hosting.settings import Settings
from mobwright.model.config.mob_properties import MobProperties
from mobwright.model.config.settings import HostSettings
from mobwright.model.definitions import Catalogue
from mobwright.model.persistence.storage import Storage
from mobwright.model.protocol.effects import Effect
from mobwright.model.protocol.inputs import Input
from mobwright.model.rules.events import HOST
from mobwright.model.rules.work import FLIGHT, Ledger
from mobwright.model.world.entities import Mob, Projectile


class Engine:
    def __init__(
        self,
        content: Catalogue,
        seed: int,
        make_powers: Callable[[Game, HostSettings, Ledger], Powers],
        storage: Storage,
        *,
        cosmetics: bool,
        explain: bool,
    ) -> None:
        self._effects: list[Effect] = []
        self.emit = self._effects.append
        self.content = content
        self.explain = explain
        self.lag_blocks = 0.0
        """How far a target may have moved since the player saw it."""
        self.settings = Settings(content)
        self.host_settings = self.settings.get(HostSettings)
        self.combat_settings = self.settings.get(CombatSettings)
        self.item_settings = self.settings.get(ItemSettings)
        self.economy_settings = self.settings.get(EconomySettings)
        self.procedural_settings = self.settings.get(ProceduralSettings)
        self.item_names: object = self.settings.get(ItemNames)
        for cls in (MobProperties, SpecialLootSettings):
            self.settings.get(cls)
        self.hooks = Hooks(Guard(self.emit))
        self.nesting = Nesting()

        self.ledger = Ledger()
        self.clock = Clock(seed, self.hooks.guard, self.ledger)
        self.world = World(self.ledger)
        self.display = Display(self.emit, cosmetics)
        self.blocks = Blocks(self)
        self.bodies = Bodies(self)
        self.spawns = Spawns(self)
        self.bosses = Bosses(self)
        self.pipeline = Pipeline(self)
        self.defences = Defences(self)
        self.kills = Kills(self)
        self.throttle = Throttle(self)
        self.combat = Combat(self)
        self.statuses = Statuses(self)
        self.items = Items(self)
        self.matches = Matches(self)
        self.players = Players(self)
        self.classes = Classes(self)
        self.gathering = Gathering(self)
        self.abilities = Abilities(self)
        self.saves = Saves(self, storage, functools.partial(receive_answer, self))
        self.profiles = Profiles(self)
        self.archive = Archive(self)
        self.game: Game = Facade(
            settings=self.settings,
            hooks=PluginHooks(self.hooks, self.nesting),
            clock=self.clock,
            world=self.world,
            combat=self.combat,
            statuses=self.statuses,
            bodies=self.bodies,
            spawns=self.spawns,
            blocks=self.blocks,
            items=self.items,
            display=self.display,
            matches=self.matches,
            players=self.players,
            profiles=self.profiles,
            archive=self.archive,
            classes=self.classes,
            gathering=self.gathering,
            abilities=self.abilities,
        )
        self.commands = CommandTree(self.game, self.hooks.guard)
        for command in HostCommands(self).commands():
            self.commands.add(HOST, command)
        self.powers = make_powers(self.game, self.host_settings, self.ledger)

    def step(self, inputs: Iterable[Input]) -> None:
        self.clock.tick += 1
        self.saves.receive_answers()
        for each in inputs:
            receive(self, each)
        self.clock.run_timers()
        self.players.tick()
        self.statuses.tick()
        dynamic_levels.tick(self)
        for entity in self.world.everything():
            if isinstance(entity, Mob):
                tick_mob(self, entity)
            elif isinstance(entity, Projectile):
                self._fly(entity)
        self.powers.tick()
        self.hooks.tell(ticks.after_tick, self.clock.tick)
        self.powers.settle()
        self.spawns.remove_the_dead()
        self.matches.tick()

    def _fly(self, shot: Projectile) -> None:
        ledger = self.ledger
        payer = ledger.payer = ledger.shots.get(shot)
        if not (payer and payer.overdrawn):
            ledger.charge(FLIGHT)
            tick_projectile(self, shot)
        ledger.payer = None

    def take_effects(self) -> list[Effect]:
        self.saves.flush()
        effects = self._effects.copy()
        self._effects.clear()
        return effects
