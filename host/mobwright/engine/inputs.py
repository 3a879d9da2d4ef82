"""What the engine does about each input. One that makes no sense is refused, with the reason."""

from typing import TYPE_CHECKING

from mobwright.engine import (
    archery,
    controls,
    food,
    hazards,
    instances,
    labour,
    melee,
    natural_spawns,
    reloading,
    strikes,
)
from mobwright.engine.bodies import capped
from mobwright.hookspecs import ticks as hooks
from mobwright.model.config.diagnostics import suggestion
from mobwright.model.items import gear
from mobwright.model.limits import RefusedError, finite
from mobwright.model.persistence import storage
from mobwright.model.protocol import inputs
from mobwright.model.protocol.controls import ControlInput
from mobwright.model.protocol.effects import InputRefused
from mobwright.model.protocol.instances import InstanceNews
from mobwright.model.protocol.interactions import Interaction
from mobwright.model.world.entities import Entity, Living, Player

if TYPE_CHECKING:
    from mobwright.engine.core import Engine


def receive(engine: "Engine", message: inputs.Input) -> None:
    heard = engine.hooks.heard(hooks.before_input)
    if heard and not engine.hooks.offer(hooks.before_input, inputs.InputArrival(input=message)):
        return
    try:
        _act_on(engine, message)
    except RefusedError as refusal:
        engine.emit(InputRefused(type(message).__name__, str(refusal)))


def _act_on(engine: "Engine", message: inputs.Input) -> None:
    match message:
        case inputs.Moved(player):
            _move(engine, engine.world.find(player, Player), message)
        case inputs.Attacked(by, target):
            melee.swing(engine, engine.world.fighter(by), engine.world.find(target, Entity))
        case inputs.Shot(by):
            archery.shoot(engine, engine.world.fighter(by), message)
        case inputs.ShieldUsed(player, raised):
            _use_shield(engine, engine.world.find(player, Player), raised)
        case inputs.Ate(player, eaten):
            food.eat(engine, engine.world.find(player, Player), eaten)
        case inputs.Equipped(player, equipment):
            wearer = engine.world.find(player, Player)
            wearer.drawing &= any(map(gear.is_bow, (equipment.main_hand, equipment.off_hand)))
            wearer.equipment = equipment
            engine.players.refresh(wearer)
        case inputs.GameModeChanged(player, game_mode):
            engine.world.find(player, Player).game_mode = game_mode
        case inputs.Joined(info, profile):
            engine.players.join(info, profile)
        case inputs.Left(player):
            engine.players.leave(engine.world.find(player, Player))
        case inputs.Respawned(player, location):
            engine.players.revive(engine.world.find(player, Player), location)
        case inputs.Harmed(target, amount, cause):
            engine.combat.hurt(engine.world.find(target, Living), amount, cause)
        case inputs.BossPlaced():
            _place_boss(engine, message)
        case inputs.GroundLaid(world, floor_y, wall):
            engine.blocks.lay_ground(world, floor_y, wall)
        case inputs.BlockChanged(location, material):
            engine.blocks.mirror(location, material)
        case inputs.CommandTyped(player, line):
            engine.commands.run(None if player is None else engine.world.find(player, Player), line)
        case inputs.ContentReloaded(content, asked):
            reloading.reload(engine, content, asked)
        case inputs.TimeSet(seconds):
            engine.clock.set_epoch(finite("the time", seconds))
        case ControlInput():
            controls.receive(engine, message)
        case Interaction():
            labour.receive(engine, message)
        case inputs.NaturalSpawn():
            natural_spawns.receive(engine, message)
        case inputs.WeatherChanged(world, weather):
            engine.blocks.mirror_weather(world, weather)
        case InstanceNews():
            instances.receive(engine, message)
        case _:
            receive_answer(engine, message)


def receive_answer(engine: "Engine", answer: inputs.Input) -> None:
    """What storage says is no plugin's to cancel. Its player may have left since the request."""
    match answer:
        case inputs.SaveConfirmed(number):
            engine.profiles.confirm(number)
        case inputs.ProfileLoaded(player_id, profile):
            player = engine.world.entity(player_id)
            if isinstance(player, Player) and not engine.profiles.is_loaded(player):
                engine.players.load_profile(player, profile)
        case storage.ProfileLost(player_id):
            if isinstance(player := engine.world.entity(player_id), Player):
                engine.players.lose_profile(player)
        case storage.PageLoaded(key, name, record):
            engine.archive.load(key, name, record)
        case storage.PlayerFound() | storage.RankingFound():
            engine.profiles.answer(answer)
        case storage.StorageReport(message, level):
            engine.display.log(message, level)
        case _:
            raise TypeError(f"{answer!r} is not an input; give step() ones such as Joined or Moved")


def _move(engine: "Engine", player: Player, moved: inputs.Moved) -> None:
    if player.teleported_tick == engine.clock.tick:
        return  # The driver has yet to hear of the teleport, and its report would undo it.
    world, y, velocity = player.world, player.y, capped(moved.velocity)
    engine.world.relocate(player, moved.location)
    player.vx, player.vy, player.vz = velocity.x, velocity.y, velocity.z
    player.on_ground = moved.on_ground
    player.sprinting, player.sneaking = moved.sprinting, moved.sneaking
    if player.passengers:
        engine.bodies.moved(player)
    if player.world != world:
        player.fall_distance = 0.0
        engine.players.changed_world(player)
    else:
        hazards.fall(engine, player, y - player.y)


def _use_shield(engine: "Engine", player: Player, raised: bool) -> None:
    if raised and strikes.shield_slot(player) is None:
        raise RefusedError(f"{player.name} holds no shield")
    if not raised:
        player.shield_since_tick = None
    elif player.shield_since_tick is None:
        player.shield_since_tick = engine.clock.tick


def _place_boss(engine: "Engine", placed: inputs.BossPlaced) -> None:
    boss = engine.content.boss(placed.boss)
    if boss is None:
        hint = suggestion(placed.boss, engine.content.bosses)
        raise RefusedError(f"there is no boss {placed.boss!r}{hint}")
    if placed.id:
        engine.world.require_free(placed.id)
    elite = engine.bosses.build(boss, placed.location, placed.level, None)
    elite.id = placed.id or elite.id
    engine.bosses.spawn(elite)
