"""Builds the engine's parts from the lowest layer up, connects their signals, and runs the tick."""

from collections.abc import Callable, Iterable

from mobwright.engine.base.context import Context
from mobwright.engine.base.plugin_hooks import PluginHooks
from mobwright.engine.base.questions import Questions
from mobwright.engine.base.settings import EconomySettings, ExploitSettings, PotionSettings
from mobwright.engine.combat.actions import Combat
from mobwright.engine.combat.damage import DamageRouter
from mobwright.engine.combat.elite_to_player import Strikes
from mobwright.engine.combat.environment import Environment
from mobwright.engine.combat.flight import Flight
from mobwright.engine.combat.impacts import Impacts
from mobwright.engine.combat.magic import Magic
from mobwright.engine.combat.melee import Melee
from mobwright.engine.combat.pipeline import Pipeline
from mobwright.engine.combat.player_to_elite import Hits
from mobwright.engine.combat.projectiles import Projectiles
from mobwright.engine.combat.ranged import Ranged
from mobwright.engine.combat.statuses import Statuses
from mobwright.engine.combat.threat import Threat
from mobwright.engine.combat.throttle import Throttle
from mobwright.engine.combat.triggers import Triggers
from mobwright.engine.combat.weapon_effects import WeaponEffects
from mobwright.engine.combat.wear import Wear
from mobwright.engine.commands import HostCommands
from mobwright.engine.facade import Facade
from mobwright.engine.inputs import Inputs
from mobwright.engine.loot.anti_exploit import AntiExploit
from mobwright.engine.loot.drops import Loot
from mobwright.engine.loot.economy import Economy
from mobwright.engine.loot.generated_items import GeneratedItems, ItemNames, ProceduralSettings
from mobwright.engine.loot.item_effects import ItemEffects
from mobwright.engine.loot.item_factory import ItemFactory
from mobwright.engine.loot.items import Items
from mobwright.engine.loot.kills import Kills
from mobwright.engine.loot.odds import Odds
from mobwright.engine.loot.on_hit import OnHit
from mobwright.engine.loot.random_drops import RandomDrops
from mobwright.engine.loot.special_drops import SpecialDrops, SpecialLootSettings
from mobwright.engine.mobs.ai import MobAi
from mobwright.engine.mobs.announcements import Announcements
from mobwright.engine.mobs.attacks import Attacks
from mobwright.engine.mobs.attributes import Attributes
from mobwright.engine.mobs.bosses import Bosses
from mobwright.engine.mobs.defences import Defences
from mobwright.engine.mobs.dynamic_levels import DynamicLevels
from mobwright.engine.mobs.footing import Footing
from mobwright.engine.mobs.gaits import Gaits
from mobwright.engine.mobs.melee import MobMelee
from mobwright.engine.mobs.natural_spawns import NaturalSpawns
from mobwright.engine.mobs.pets import Pets
from mobwright.engine.mobs.reinforcements import Reinforcements
from mobwright.engine.mobs.spawns import Spawns
from mobwright.engine.mobs.spells import Spells
from mobwright.engine.mobs.targeting import Targeting
from mobwright.engine.mobs.teleporting import Teleporting
from mobwright.engine.mobs.unsupported import Gaps
from mobwright.engine.persistence.profiles import Profiles
from mobwright.engine.persistence.saves import Saves
from mobwright.engine.persistence.server_data import ServerData
from mobwright.engine.play.abilities import Abilities
from mobwright.engine.play.arrivals import Arrivals
from mobwright.engine.play.classes import Classes
from mobwright.engine.play.food import Food
from mobwright.engine.play.gathering import Gathering
from mobwright.engine.play.instances import Instances
from mobwright.engine.play.interactions import Interactions
from mobwright.engine.play.matches import Matches
from mobwright.engine.play.objectives import Objectives
from mobwright.engine.play.players import Players
from mobwright.engine.reloading import Reloading
from mobwright.engine.world.blocks import Blocks
from mobwright.engine.world.index import World
from mobwright.engine.world.matches import MatchIndex
from mobwright.engine.world.movement import Bodies
from mobwright.engine.world.spawning import Population
from mobwright.game import Game
from mobwright.game.powers import Powers
from mobwright.hookspecs import setup, ticks
from mobwright.hosting.commands import CommandTree
from mobwright.model.config.mob_properties import MobProperties
from mobwright.model.config.settings import HostSettings
from mobwright.model.persistence.storage import Storage
from mobwright.model.protocol.effects import Effect
from mobwright.model.protocol.inputs import Input
from mobwright.model.rules.events import HOST
from mobwright.model.rules.work import Ledger
from mobwright.model.world.entities import Mob, Projectile

_SETTINGS_READ_LATER = (
    EconomySettings,
    ExploitSettings,
    ItemNames,
    MobProperties,
    PotionSettings,
    ProceduralSettings,
    SpecialLootSettings,
)
"""The parts ask for these when they need them. `check` must know of them from the start."""


class Engine:
    """No part is handed this. Its public attributes are for `Host` and its `Driver`."""

    def __init__(
        self,
        context: Context,
        storage: Storage,
        make_powers: Callable[[Game, HostSettings, Ledger], Powers],
    ) -> None:
        for cls in _SETTINGS_READ_LATER:
            context.settings.get(cls)
        questions = Questions(context)

        saves = Saves(context, storage)
        profiles = Profiles(context, saves)
        server_data = ServerData(context, saves)

        world = World(context.ledger)
        match_index = MatchIndex(context)
        bodies = Bodies(context, world)
        blocks = Blocks(context, world, bodies)
        population = Population(context, world, bodies)

        triggers = Triggers(context)
        threat = Threat(context, world, triggers)
        statuses = Statuses(context, world, threat)
        pipeline = Pipeline(context, match_index, population, triggers, threat, statuses)
        throttle = Throttle(context)
        wear = Wear(context)
        hits = Hits(context, questions, pipeline, throttle)
        strikes = Strikes(context, questions, pipeline, hits)
        damage = DamageRouter(context, pipeline, wear, hits, strikes)
        environment = Environment(context, world, bodies, blocks, statuses, damage)
        combat = Combat(
            context, world, bodies, triggers, threat, statuses, hits, damage, environment
        )
        projectiles = Projectiles(context, world, population, hits)
        weapon_effects = WeaponEffects(context, bodies, blocks, statuses, environment)
        magic = Magic(context, questions, world, bodies, statuses, hits, damage, projectiles)
        impacts = Impacts(
            context, world, bodies, blocks, statuses, damage, environment, weapon_effects, magic
        )
        flight = Flight(context, world, bodies, population, environment, impacts)
        melee = Melee(context, world, bodies, wear, damage, weapon_effects, magic, flight)
        ranged = Ranged(context, projectiles, weapon_effects, magic)

        attributes = Attributes(context, world, bodies, population)
        announcements = Announcements(context)
        gaps = Gaps(context, blocks)
        pets = Pets(context, world)
        dynamic_levels = DynamicLevels(context, questions, world, match_index)
        bosses = Bosses(
            context,
            questions,
            world,
            bodies,
            blocks,
            population,
            triggers,
            statuses,
            combat,
            attributes,
            announcements,
            dynamic_levels,
        )
        spawns = Spawns(context, population, projectiles, flight, attributes, pets, bosses)
        natural_spawns = NaturalSpawns(context, world, population, attributes, bosses)
        reinforcements = Reinforcements(context, questions, blocks, threat, combat, bosses, spawns)
        targeting = Targeting(context, world, blocks, threat, bosses)
        footing = Footing(context, world, bodies, blocks)
        teleporting = Teleporting(context, blocks, damage, footing)
        mob_melee = MobMelee(context, world, bodies, statuses, strikes, damage)
        spells = Spells(
            context,
            world,
            match_index,
            population,
            statuses,
            damage,
            combat,
            projectiles,
            attributes,
            footing,
            mob_melee,
        )
        attacks = Attacks(
            context,
            match_index,
            bodies,
            blocks,
            population,
            damage,
            environment,
            projectiles,
            mob_melee,
            spells,
        )
        gaits = Gaits(context, world, footing, attacks)
        defences = Defences(
            context, world, blocks, population, threat, damage, attributes, footing, attacks
        )
        ai = MobAi(
            context,
            world,
            bodies,
            blocks,
            statuses,
            environment,
            gaps,
            pets,
            bosses,
            targeting,
            footing,
            teleporting,
            spells,
            attacks,
            gaits,
        )

        economy = Economy(context, questions, profiles)
        generated_items = GeneratedItems(context, questions)
        item_factory = ItemFactory(context, questions, saves, generated_items)
        special_drops = SpecialDrops(context, item_factory)
        random_drops = RandomDrops(
            context, questions, economy, generated_items, item_factory, special_drops
        )
        anti_exploit = AntiExploit(context, world, match_index, blocks)
        loot = Loot(
            context,
            questions,
            profiles,
            match_index,
            economy,
            item_factory,
            random_drops,
            anti_exploit,
        )
        kills = Kills(context, saves, world, triggers, announcements, anti_exploit, loot)
        item_effects = ItemEffects(context, statuses, combat)
        on_hit = OnHit(context, world, combat, anti_exploit, item_effects)
        items = Items(context, economy, item_factory, random_drops, loot, kills)
        self.odds = Odds(context, questions, bosses, special_drops, random_drops, loot)

        players = Players(
            context, questions, world, bodies, statuses, pipeline, environment, combat, item_effects
        )
        food = Food(context, statuses, combat)
        instances = Instances(context, world, match_index, bodies, blocks, population)
        objectives = Objectives(context, bodies, bosses)
        matches = Matches(
            context,
            questions,
            profiles,
            world,
            match_index,
            bodies,
            population,
            bosses,
            players,
            instances,
            objectives,
        )
        arrivals = Arrivals(context, saves, profiles, world, bodies, population, players, matches)
        interactions = Interactions(
            context, world, blocks, population, damage, attributes, pets, item_factory
        )
        classes = Classes(context, questions, magic)
        gathering = Gathering(context, players)
        abilities = Abilities(context)

        self.game: Game = Facade(
            settings=context.settings,
            clock=context.clock,
            display=context.display,
            hooks=PluginHooks(context.hooks, context.nesting),
            archive=server_data,
            profiles=profiles,
            world=world,
            bodies=bodies,
            blocks=blocks,
            statuses=statuses,
            combat=combat,
            spawns=spawns,
            items=items,
            players=players,
            matches=matches,
            classes=classes,
            gathering=gathering,
            abilities=abilities,
        )
        context.powers = make_powers(self.game, context.host_settings, context.ledger)
        commands = CommandTree(self.game, context.hooks.guard, questions.open_permissions)
        for command in HostCommands(
            context, questions, profiles, blocks, spawns, economy, item_factory, commands
        ).commands():
            commands.add(HOST, command)
        reloading = Reloading(context, world, bosses, players)
        inputs = Inputs(
            context,
            saves,
            profiles,
            server_data,
            world,
            bodies,
            blocks,
            environment,
            combat,
            magic,
            melee,
            ranged,
            bosses,
            natural_spawns,
            players,
            food,
            instances,
            arrivals,
            interactions,
            reloading,
            commands,
        )

        events = context.events
        events.storage_answered.connect(inputs.receive_answer)
        events.world_changed.connect(players.changed_world)
        events.elite_removed.connect(bosses.removed, matches.removed)
        events.triggered.connect(reinforcements.answer)
        events.combat_entered.connect(announcements.entered_combat)
        events.status_pulsed.connect(combat.pulse)
        events.dodged.connect(teleporting.escape)
        events.phase_ended.connect(bosses.next_phase)
        events.damaged.connect(on_hit.after_damage, pets.provoke)
        events.died.connect(kills.died, matches.died)
        events.mob_hurt.connect(defences.react)

        self.context, self.settings, self.commands = context, context.settings, commands
        self.world, self.blocks, self.bosses, self.arrivals = world, blocks, bosses, arrivals
        self._saves, self._inputs, self._players, self._statuses = saves, inputs, players, statuses
        self._ai, self._flight, self._population, self._matches = ai, flight, population, matches
        self._classes, self._gathering = classes, gathering

    def start(self) -> None:
        """Collects what the plugins add, once their hooks are connected."""
        self._classes.set_up()
        self._gathering.set_up()
        self.context.hooks.gather(setup.chat_commands, self.commands.add)
        self.context.hooks.tell(ticks.after_start)

    def step(self, inputs: Iterable[Input]) -> None:
        context = self.context
        context.clock.tick += 1
        self._saves.receive_answers()
        for each in inputs:
            self._inputs.receive(each)
        context.clock.run_timers()
        self._players.tick()
        self._statuses.tick()
        self.bosses.follow_players()
        for entity in self.world.everything():
            if isinstance(entity, Mob):
                self._ai.tick(entity)
            elif isinstance(entity, Projectile):
                self._flight.tick(entity)
        context.powers.tick()
        context.hooks.tell(ticks.after_tick, context.clock.tick)
        context.powers.settle()
        self._population.remove_the_dead()
        self._matches.tick()

    def take_effects(self) -> list[Effect]:
        self._saves.flush()
        effects = self.context.effects.copy()
        self.context.effects.clear()
        return effects

    def stop(self) -> None:
        self.context.hooks.tell(ticks.before_stop)
        self._matches.shut_down()
        self.blocks.temporary.lift_all()
        for player in self.world.players():
            self.arrivals.leave(player)
