"""What players do to the world besides fighting: each input becomes its hooks."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from mobwright.engine import anatomy, routes
from mobwright.engine.blocks import block_named
from mobwright.engine.terrain import AIR
from mobwright.hookspecs import gathering as hooks
from mobwright.model.limits import RefusedError, finite
from mobwright.model.protocol import interactions
from mobwright.model.rules.events import HOST
from mobwright.model.rules.gathering import BlockBreak, BlockEvent, BlockUse, Catch
from mobwright.model.world.entities import Living, Loyalty, Mob, Player
from mobwright.model.world.species import Style, all_species

if TYPE_CHECKING:
    from mobwright.engine.core import Engine

_TALLEST_WORLD_BLOCKS = 4064
_TAKEN = "the block that belongs there is about to come back"


def receive(engine: "Engine", message: interactions.Interaction) -> None:
    find, tell = engine.world.find, engine.hooks.tell
    match message:
        case interactions.BlockBroken():
            _break(engine, message)
        case interactions.BlockPlaced(player, at, material):
            placer, material = find(player, Player), block_named(material)
            _place(engine, BlockEvent(player=placer, location=at, material=material))
        case interactions.BlockUsed(player, at, material, inventory):
            used = BlockUse(
                player=find(player, Player), location=at, material=material, inventory=inventory
            )
            if engine.hooks.offer(hooks.before_block_use, used):
                tell(hooks.after_block_use, used)
        case (
            interactions.BlocksPushed()
            | interactions.BlockFell()
            | interactions.BlockFormed()
            | interactions.BlocksGrew()
        ):
            if lasting := engine.blocks.temporary.follow(message):
                tell(hooks.after_terrain_change, lasting)
        case interactions.ChunkLoaded(chunk):
            tell(hooks.after_chunk_load, chunk)
        case interactions.ChunkUnloaded(chunk):
            tell(hooks.after_chunk_unload, chunk)
        case interactions.FishCaught(player, item):
            _land(engine, Catch(player=find(player, Player), item=item))
        case interactions.MobHandedOver():
            _take_over(engine, message)
        case interactions.MobReeled(player, entity, wool):
            tell(hooks.after_reel, find(player, Player), find(entity, Mob), wool)
        case interactions.MobTamed(player, entity):
            _tame(engine, find(player, Player), find(entity, Mob))
        case interactions.Wounded(by, target, amount, cause):
            amount = finite("an amount", amount)
            routes.damage(engine, find(by, Living), find(target, Living), amount, cause)
        case _:
            raise TypeError(f"{message!r} is not an input")


def _break(engine: "Engine", message: interactions.BlockBroken) -> None:
    if not 0 <= message.stacked < _TALLEST_WORLD_BLOCKS:
        raise RefusedError(f"no stack of blocks is {message.stacked} high")
    broken = BlockBreak(
        player=engine.world.find(message.player, Player),
        location=message.location,
        material=block_named(message.material),
        tool=message.tool,
        drops=message.drops,
        age=message.age,
        stacked=message.stacked,
    )
    if not _stands(engine, hooks.before_block_break, broken):
        return
    at, temporary = message.location, engine.blocks.temporary
    if at in temporary or temporary.has_just_gone(at, broken.material):
        # Undoing the break is what takes back the block's own drops.
        _undo(engine, broken)
        engine.blocks.reassert(at)
        return
    for height in range(message.stacked, 0, -1):
        if at.shifted(y=height) in temporary:
            temporary.lift(at.shifted(y=height))
            broken.stacked = height - 1
    engine.blocks.mirror(at, AIR)
    engine.hooks.tell(hooks.after_block_break, broken)


def _place(engine: "Engine", placed: BlockEvent) -> None:
    at, temporary = placed.location, engine.blocks.temporary
    if not _stands(engine, hooks.before_block_place, placed):
        return
    if temporary.hides_a_block(at):
        _undo(engine, placed)
        engine.display.refuse(placed.player, _TAKEN)
        return
    temporary.forget(at)
    engine.blocks.mirror(at, placed.material)
    engine.hooks.tell(hooks.after_block_place, placed)


def _stands(engine: "Engine", hook: Callable[[Any], None], event: BlockEvent) -> bool:
    if not engine.hooks.offer(hook, event):
        _undo(engine, event)
    return not event.cancelled


def _undo(engine: "Engine", event: BlockEvent) -> None:
    by = event.cancelled_by or HOST
    engine.emit(interactions.LabourCancelled(event.player.id, event.location, by))


def _land(engine: "Engine", catch: Catch) -> None:
    if engine.hooks.offer(hooks.before_catch, catch):
        engine.items.grant(catch.player, catch.item)
        engine.hooks.tell(hooks.after_catch, catch)


def _take_over(engine: "Engine", message: interactions.MobHandedOver) -> None:
    if message.entity_type not in all_species():
        raise RefusedError(f"{message.entity_type!r} is not a type of mob")
    engine.world.require_free(message.id)
    if message.health is not None and finite("a mob's health", message.health) <= 0:
        raise RefusedError("a mob's health must be above 0")
    mob = anatomy.plain_mob(engine, message.entity_type, message.location)
    mob.id, mob.health = message.id, min(message.health or mob.max_health, mob.max_health)
    mob.flags |= {"bred"} if message.bred else set()
    engine.spawns.admit(mob, follows=False)


def _tame(engine: "Engine", player: Player, animal: Mob) -> None:
    if animal.owner or animal.master:
        raise RefusedError(f"{animal.name} has an owner already")
    animal.owner, fights = player, animal.species.style is not Style.NONE
    engine.spawns.enlist(animal, Loyalty(master=player, fights=fights, assists=True))
    engine.hooks.tell(hooks.after_taming, player, animal)
