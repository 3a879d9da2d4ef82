"""What `context.world` spawns: bosses, plain entities, falling blocks and potions."""

import attrs

from mobwright.content.references import slips_for_file
from mobwright.model.config.diagnostics import suggestion
from mobwright.model.limits import MAX_LEVEL
from mobwright.model.world.entities import Elite, Entity, Payload
from mobwright.model.world.geometry import Location, Vec
from mobwright.scripting.actions import summoning
from mobwright.scripting.lua.api.looks import restyle
from mobwright.scripting.lua.api.world import world
from mobwright.scripting.lua.arguments import BlockType, EntityType, PotionEffect
from mobwright.scripting.lua.calls import Call
from mobwright.scripting.lua.wire import Callback


@attrs.frozen
class Aftermath:
    """`on_land(location, entity)` runs once: on the ground, when it is gone, or at `max_ticks`."""

    duration: int = 0
    effect: str | None = None
    on_land: Callback | None = None
    max_ticks: int = summoning.LANDING_TICKS


@attrs.frozen
class EntityOptions(Aftermath):
    velocity: Vec | None = None


@attrs.frozen
class BossOptions:
    level: int | None = None
    silent: bool = False
    velocity: Vec | None = None
    add_as_reinforcement: bool = False


@attrs.frozen
class FallingBlockOptions:
    """With `on_land(block_location, entity)`, it leaves no block."""

    velocity: Vec | None = None
    drop_item: bool = False
    hurt_entities: bool = False
    on_land: Callback | None = None


@attrs.frozen
class PotionEffectSpec:
    """Unless it may `overwrite`, it gives way to an earlier one of its type."""

    type: PotionEffect
    duration: int = 0
    amplifier: int = 0
    overwrite: bool = True


@attrs.frozen
class PotionSpec:
    velocity: Vec | None = None
    effects: list[PotionEffectSpec] = attrs.Factory(list)


def follow_up(call: Call, entity: Entity, options: Aftermath) -> None:
    if options.effect:
        restyle(call, entity, effect=options.effect.upper())
    if on_land := options.on_land:
        power = call.instance
        summoning.when_landed(
            power,
            entity,
            lambda: power.call_back(on_land, entity.location, entity),
            options.max_ticks,
        )


def _spawn_boss(
    call: Call, file: str, at: Location, options: BossOptions, ticks: int = 0
) -> Elite | None:
    elite = summoning.spawn_boss(
        call.instance,
        file,
        at,
        level=None if options.level is None else min(max(options.level, 1), MAX_LEVEL),
        reinforcement=options.add_as_reinforcement,
        velocity=options.velocity,
        ticks=ticks,
        silent=options.silent,
    )
    if elite is None:
        call.miss_summon(
            file,
            lambda: suggestion(file, slips_for_file(file, call.game.content.bosses)),
        )
    return elite


@world.action
def spawn_boss_at_location(
    call: Call, _: None, file: str, location: Location, level: int | None = None
) -> Elite | None:
    """A boss that stands on its own, by default at this one's level. Nil for an unknown file."""
    options = BossOptions(level=call.boss.level if level is None else level)
    return _spawn_boss(call, file, location, options)


@world.action
def spawn_custom_boss_at_location(
    call: Call, _: None, file: str, location: Location, options: BossOptions
) -> Elite | None:
    """A boss, by default at the level of its own file. Nil for an unknown file."""
    return _spawn_boss(call, file, location, options)


@world.action
def spawn_reinforcement_at_location(
    call: Call,
    _: None,
    file: str,
    location: Location,
    duration: int = 0,
    velocity: Vec | None = None,
) -> Elite | None:
    """A reinforcement of this boss, unannounced. It leaves after `duration`, if that is above 0."""
    options = BossOptions(silent=True, velocity=velocity, add_as_reinforcement=True)
    return _spawn_boss(call, file, location, options, duration)


@world.action
def spawn_entity_at_location(
    call: Call, _: None, type: EntityType, location: Location, options: EntityOptions
) -> Entity | None:
    """One of Minecraft's own entities, which stays when the boss goes. Nil for an unknown type."""
    entity = summoning.spawn(
        call.instance,
        type,
        location,
        options.velocity,
        Payload(stray=True),
        ticks=options.duration,
        tracked=False,
    )
    follow_up(call, entity, options)
    return entity


@world.action
def spawn_falling_block_at_location(
    call: Call, _: None, location: Location, material: BlockType, options: FallingBlockOptions
) -> Entity | None:
    """A block that falls and lands. Nil for an unknown material."""
    power, on_land = call.instance, options.on_land
    if options.hurt_entities:
        call.unsupported("spawn_falling_block_at_location.hurt_entities")
    looks = {"drop_item": options.drop_item}
    payload = Payload(material=material, becomes_block=on_land is None, looks=looks)
    block = summoning.spawn(
        power, "FALLING_BLOCK", location, options.velocity, payload, tracked=False
    )
    if on_land:
        summoning.when_landed(
            power,
            block,
            lambda: power.call_back(on_land, Location(block.world, *block.location.block), block),
        )
    return block


@world.action
def spawn_splash_potion_at_location(
    call: Call, _: None, location: Location, spec: PotionSpec
) -> Entity | None:
    """A potion that gives its effects to those within 4 blocks of where it breaks."""
    effects: dict[str, tuple[str, int, int]] = {}
    for each in spec.effects:
        if each.overwrite or each.type not in effects:
            effects[each.type] = each.type, each.amplifier, each.duration
    payload = Payload(potion_effects=tuple(effects.values()))
    return summoning.spawn(
        call.instance, "SPLASH_POTION", location, spec.velocity, payload, tracked=False
    )
