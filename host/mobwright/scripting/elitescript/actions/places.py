"""The actions that change the world, or bring something into it."""

import itertools

from mobwright.model.rules.work import SPAWN
from mobwright.model.world.entities import Entity, Payload
from mobwright.model.world.geometry import Location
from mobwright.scripting.actions import changes, missiles, summoning
from mobwright.scripting.elitescript.actions.kinds import Subject, action, at_each_place
from mobwright.scripting.elitescript.cues import Cue

WEATHERS = {"CLEAR": "CLEAR", "PRECIPITATION": "RAIN", "THUNDER": "THUNDER"}


@at_each_place("sValue")
def summon_reinforcement(cue: Cue, at: Location) -> None:
    boss, file = cue.power.elite, cue.action.s_value
    velocity, ticks = cue.vector(at), cue.duration()

    def summon() -> None:
        # A dead boss's body is cleared at the end of a tick, and its reinforcements with it.
        if boss.dead and boss.present:
            cue.power.later(1, summon)
        elif not summoning.spawn_boss(cue.power, file, at, velocity=velocity, ticks=ticks):
            cue.power.warn(f"there is no boss {file!r} to summon")

    summon()


@at_each_place("sValue")
def summon_entity(cue: Cue, at: Location) -> None:
    boss, kind, velocity = cue.power.elite, cue.action.s_value, cue.vector(at)
    if kind in missiles.PROJECTILES:
        at, velocity = boss.eyes, velocity or boss.location.direction
    entity = summoning.spawn(cue.power, kind, at, velocity, ticks=cue.duration(), tracked=False)
    _call_on_landing(cue, entity)


@at_each_place()
def spawn_falling_block(cue: Cue, at: Location) -> None:
    payload = Payload(material=cue.action.material)
    block = summoning.spawn(cue.power, "FALLING_BLOCK", at, cue.vector(at), payload, tracked=False)
    _call_on_landing(cue, block)


def _call_on_landing(cue: Cue, entity: Entity) -> None:
    def call() -> None:
        at = entity.location
        landing = Location(at.world, *at.block) if entity.type == "FALLING_BLOCK" else at
        cue.call_scripts(cue, cue.action.landing_scripts, landing)

    if cue.action.landing_scripts:
        summoning.when_landed(cue.power, entity, call)


@action(Subject.PLACES)
def place_block(cue: Cue) -> None:
    places = cue.places()
    cue.power.budget.require("blocks", len(places))
    for at in places:
        changes.place_block(cue.power, at, cue.action.material, cue.duration())


@at_each_place()
def strike_lightning(cue: Cue, at: Location) -> None:
    cue.power.ledger.charge(SPAWN)
    cue.game.combat.lightning(at)


@at_each_place("fireworkEffects")
def spawn_fireworks(cue: Cue, at: Location) -> None:
    spec, colors = cue.action, cue.action.firework_effects
    types = spec.firework_effect_types or (spec.firework_effect_type,) * len(colors)
    bursts = [
        summoning.Burst(kind, its_colors, flicker=spec.flicker, trail=spec.with_trail)
        for kind, its_colors in zip(
            types, itertools.chain(colors, itertools.repeat(colors[-1])), strict=False
        )
    ]
    summoning.launch_firework(cue.power, at, bursts, cue.whole(spec.power), spec.v_value)


@action(Subject.PLACES)
def set_time(cue: Cue) -> None:
    places = cue.places()
    cue.scope.budget.spend("actions", len(places))
    for world in dict.fromkeys(at.world for at in places):
        cue.game.blocks.set_time_of_day(world, cue.whole(cue.action.time))


@action(Subject.ENTITIES)
def set_weather(cue: Cue) -> None:
    for world in dict.fromkeys(entity.world for entity in cue.entities()):
        ticks = max(cue.duration(), 0) or changes.WEATHER_TICKS
        cue.game.blocks.set_weather(world, WEATHERS[cue.action.weather], ticks)
