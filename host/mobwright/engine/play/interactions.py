"""What players do to the world besides fighting: each input becomes its hooks."""

from collections.abc import Callable
from typing import Any

from mobwright.engine.base.context import Part
from mobwright.engine.combat.damage import DamageRouter
from mobwright.engine.loot.item_factory import ItemFactory
from mobwright.engine.mobs.attributes import Attributes
from mobwright.engine.mobs.pets import Pets
from mobwright.engine.world.blocks import Blocks, block_named
from mobwright.engine.world.index import World
from mobwright.engine.world.spawning import Population
from mobwright.engine.world.terrain import AIR
from mobwright.hookspecs import gathering as hooks
from mobwright.model.limits import RefusedError, finite
from mobwright.model.protocol import interactions
from mobwright.model.rules.events import HOST
from mobwright.model.rules.gathering import BlockBreak, BlockEvent, BlockUse, Catch
from mobwright.model.world.entities import Living, Loyalty, Mob, Player
from mobwright.model.world.species import Style, all_species

_TALLEST_WORLD_BLOCKS = 4064
_TAKEN = "the block that belongs there is about to come back"


class Interactions(Part):
    _world: World
    _blocks: Blocks
    _population: Population
    _damage: DamageRouter
    _attributes: Attributes
    _pets: Pets
    _item_factory: ItemFactory

    def receive(self, message: interactions.Interaction) -> None:
        find, tell = self._world.find, self._hooks.tell
        match message:
            case interactions.BlockBroken():
                self._break(message)
            case interactions.BlockPlaced(player, at, material):
                placer, material = find(player, Player), block_named(material)
                self._place(BlockEvent(player=placer, location=at, material=material))
            case interactions.BlockUsed(player, at, material, inventory):
                used = BlockUse(
                    player=find(player, Player), location=at, material=material, inventory=inventory
                )
                if self._hooks.offer(hooks.before_block_use, used):
                    tell(hooks.after_block_use, used)
            case (
                interactions.BlocksPushed()
                | interactions.BlockFell()
                | interactions.BlockFormed()
                | interactions.BlocksGrew()
            ):
                if lasting := self._blocks.temporary.follow(message):
                    tell(hooks.after_terrain_change, lasting)
            case interactions.ChunkLoaded(chunk):
                tell(hooks.after_chunk_load, chunk)
            case interactions.ChunkUnloaded(chunk):
                tell(hooks.after_chunk_unload, chunk)
            case interactions.FishCaught(player, item):
                self._land(Catch(player=find(player, Player), item=item))
            case interactions.MobHandedOver():
                self._take_over(message)
            case interactions.MobReeled(player, entity, wool):
                tell(hooks.after_reel, find(player, Player), find(entity, Mob), wool)
            case interactions.MobTamed(player, entity):
                self._tame(find(player, Player), find(entity, Mob))
            case interactions.Wounded(by, target, amount, cause):
                amount = finite("an amount", amount)
                self._damage.deal(find(by, Living), find(target, Living), amount, cause)
            case _:
                raise TypeError(f"{message!r} is not an input")

    def _break(self, message: interactions.BlockBroken) -> None:
        if not 0 <= message.stacked < _TALLEST_WORLD_BLOCKS:
            raise RefusedError(f"no stack of blocks is {message.stacked} high")
        broken = BlockBreak(
            player=self._world.find(message.player, Player),
            location=message.location,
            material=block_named(message.material),
            tool=message.tool,
            drops=message.drops,
            age=message.age,
            stacked=message.stacked,
        )
        if not self._is_allowed(hooks.before_block_break, broken):
            return
        at, temporary = message.location, self._blocks.temporary
        if at in temporary or temporary.has_just_gone(at, broken.material):
            # Undoing the break is what takes back the block's own drops.
            self._undo(broken)
            self._blocks.reassert(at)
            return
        for height in range(message.stacked, 0, -1):
            if at.shifted(y=height) in temporary:
                temporary.lift(at.shifted(y=height))
                broken.stacked = height - 1
        self._blocks.mirror(at, AIR)
        self._hooks.tell(hooks.after_block_break, broken)

    def _place(self, placed: BlockEvent) -> None:
        at, temporary = placed.location, self._blocks.temporary
        if not self._is_allowed(hooks.before_block_place, placed):
            return
        if temporary.hides_a_block(at):
            self._undo(placed)
            self._display.refuse(placed.player, _TAKEN)
            return
        temporary.forget(at)
        self._blocks.mirror(at, placed.material)
        self._hooks.tell(hooks.after_block_place, placed)

    def _is_allowed(self, hook: Callable[[Any], None], event: BlockEvent) -> bool:
        if not self._hooks.offer(hook, event):
            self._undo(event)
        return not event.cancelled

    def _undo(self, event: BlockEvent) -> None:
        by = event.cancelled_by or HOST
        self._emit(interactions.LabourCancelled(event.player.id, event.location, by))

    def _land(self, catch: Catch) -> None:
        if self._hooks.offer(hooks.before_catch, catch):
            self._item_factory.grant(catch.player, catch.item)
            self._hooks.tell(hooks.after_catch, catch)

    def _take_over(self, message: interactions.MobHandedOver) -> None:
        if message.entity_type not in all_species():
            raise RefusedError(f"{message.entity_type!r} is not a type of mob")
        self._world.require_free(message.id)
        if message.health is not None and finite("a mob's health", message.health) <= 0:
            raise RefusedError("a mob's health must be above 0")
        mob = self._attributes.plain_mob(message.entity_type, message.location)
        mob.id, mob.health = message.id, min(message.health or mob.max_health, mob.max_health)
        mob.flags |= {"bred"} if message.bred else set()
        self._population.admit(mob, follows=False)

    def _tame(self, player: Player, animal: Mob) -> None:
        if animal.owner or animal.master:
            raise RefusedError(f"{animal.name} has an owner already")
        animal.owner, fights = player, animal.species.style is not Style.NONE
        self._pets.enlist(animal, Loyalty(master=player, fights=fights, assists=True))
        self._hooks.tell(hooks.after_taming, player, animal)
