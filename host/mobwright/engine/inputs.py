"""What the engine does about each input. One that makes no sense is refused, with the reason."""

from typing import TYPE_CHECKING, TypeVar

from mobwright.engine import archery, hazards, melee, reloading, strikes
from mobwright.engine.bodies import capped
from mobwright.hookspecs import ticks as hooks
from mobwright.model import inputs
from mobwright.model.diagnostics import suggestion
from mobwright.model.effects import InputRefused
from mobwright.model.entities import Entity, Living, Player
from mobwright.model.limits import RefusedError, finite

if TYPE_CHECKING:
    from mobwright.engine.core import Engine

E = TypeVar("E", bound=Entity)

_SATURATION = {
    "APPLE": 2.4,
    "BREAD": 6.0,
    "COOKED_CHICKEN": 7.2,
    "GOLDEN_APPLE": 9.6,
    "COOKED_BEEF": 12.8,
    "COOKED_PORKCHOP": 12.8,
    "GOLDEN_CARROT": 14.4,
}
_SATURATION_PER_HEALTH = 1.5


def receive(engine: "Engine", message: inputs.Input) -> None:
    heard = engine.hooks.heard(hooks.before_input)
    if heard and not engine.hooks.offer(hooks.before_input, inputs.Arrival(input=message)):
        return
    try:
        _act_on(engine, message)
    except RefusedError as refusal:
        engine.emit(InputRefused(type(message).__name__, str(refusal)))


def _act_on(engine: "Engine", message: inputs.Input) -> None:
    match message:
        case inputs.Moved(player):
            _move(engine, _find(engine, player, Player), message)
        case inputs.Attacked(by, target):
            melee.swing(engine, _fighter(engine, by), _find(engine, target, Entity))
        case inputs.Shot(by):
            archery.shoot(engine, _fighter(engine, by), message)
        case inputs.ShieldUsed(player, raised):
            _use_shield(engine, _find(engine, player, Player), raised)
        case inputs.Ate(player, food):
            saturation = _SATURATION.get(food, 0.0)
            engine.combat.heal(_find(engine, player, Player), saturation / _SATURATION_PER_HEALTH)
        case inputs.Equipped(player, equipment):
            wearer = _find(engine, player, Player)
            wearer.equipment = equipment
            engine.players.refresh(wearer)
        case inputs.GameModeChanged(player, game_mode):
            _find(engine, player, Player).game_mode = game_mode
        case inputs.Joined(info, profile):
            engine.players.join(info, profile)
        case inputs.Left(player):
            engine.players.leave(_find(engine, player, Player))
        case inputs.Respawned(player, location):
            engine.players.revive(_find(engine, player, Player), location)
        case inputs.Harmed(target, amount, cause):
            engine.combat.hurt(_find(engine, target, Living), amount, cause)
        case inputs.BossPlaced():
            _place_boss(engine, message)
        case inputs.GroundLaid(world, floor_y, wall):
            engine.blocks.lay_ground(world, floor_y, wall)
        case inputs.BlockChanged(location, material):
            engine.blocks.mirror(location, material)
        case inputs.ProfileLoaded(player, profile):
            engine.players.load_profile(_find(engine, player, Player), profile)
        case inputs.SaveConfirmed(number):
            engine.profiles.confirm(number)
        case inputs.ContentReloaded(content):
            reloading.reload(engine, content)
        case inputs.TimeSet(seconds):
            engine.clock.set_epoch(finite("the time", seconds))
        case _:
            raise TypeError(f"{message!r} is not an input")


def _find(engine: "Engine", entity_id: str, kind: type[E]) -> E:
    entity = engine.world.entity(entity_id)
    if not isinstance(entity, kind):
        raise RefusedError(f"there is no {kind.__name__.lower()} with the id {entity_id!r}")
    return entity


def _fighter(engine: "Engine", player_id: str) -> Player:
    player = _find(engine, player_id, Player)
    if player.dead or player.game_mode == "SPECTATOR":
        raise RefusedError(f"{player.name} is dead or a spectator")
    return player


def _move(engine: "Engine", player: Player, moved: inputs.Moved) -> None:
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
    if placed.id and engine.world.entity(placed.id):
        raise RefusedError(f"the id {placed.id!r} is in use")
    elite = engine.bosses.build(boss, placed.location, placed.level, None)
    elite.id = placed.id or elite.id
    engine.bosses.spawn(elite)
