"""The rules of a package's `protect`, in its instances or its open world."""

from mobwright import (
    BlockBreak,
    BlockEvent,
    Cause,
    Damage,
    Game,
    GameMode,
    Living,
    PackageDefinition,
    Player,
    Protections,
    hookimpl,
)
from mobwright.plugins.dungeons.containment import ADMINISTRATOR
from mobwright.plugins.dungeons.settings import DungeonSettings


def protections_of(package: PackageDefinition, settings: DungeonSettings) -> Protections:
    """For the driver, which alone sees fire spread, liquids flow and elytra open."""
    unprotected = not package.protect
    return Protections(
        building=unprotected,
        natural_spawns=unprotected,
        friendly_fire=unprotected or settings.friendly_fire_in_dungeons,
        explosion_block_damage=unprotected or package.allow_explosion_block_damage,
        liquid_flow=unprotected or package.allow_liquid_flow,
        elytra=unprotected or package.allow_elytra,
    )


class Protection:
    def __init__(self, game: Game, settings: DungeonSettings) -> None:
        self._game = game
        self._settings = settings
        self._open_worlds = self._protected_open_worlds()

    @hookimpl
    def after_reload(self) -> None:
        self._open_worlds = self._protected_open_worlds()

    @hookimpl
    def before_block_break(self, block: BlockBreak) -> None:
        self.before_block_place(block)

    @hookimpl
    def before_block_place(self, block: BlockEvent) -> None:
        player = block.player
        if self._covers(block.location.world) and not (
            player.game_mode is GameMode.CREATIVE
            and self._game.players.has_permission(player, ADMINISTRATOR)
        ):
            block.cancel()

    @hookimpl
    def is_damage_vetoed(self, victim: Living, attacker: Living | None) -> bool | None:
        duel = (
            isinstance(victim, Player) and isinstance(attacker, Player) and victim is not attacker
        )
        forbidden = duel and not self._settings.friendly_fire_in_dungeons
        return True if forbidden and self._covers(victim.world) else None

    @hookimpl
    def before_other_damage(self, damage: Damage) -> None:
        settings, victim = self._settings, damage.victim
        factor = {
            Cause.FIRE_TICK: settings.fire_damage_multiplier,
            Cause.WITHER: settings.wither_damage_multiplier,
            Cause.POISON: settings.poison_damage_multiplier,
        }.get(damage.cause)
        if factor is not None and isinstance(victim, Player) and self._covers(victim.world):
            damage.scale("protected world", factor)

    def _covers(self, world: str) -> bool:
        match = self._game.matches.in_world(world)
        return match.dungeon.protected if match and match.dungeon else world in self._open_worlds

    def _protected_open_worlds(self) -> set[str | None]:
        packages = self._game.content.packages.values()
        return {it.world_name for it in packages if it.protect and not it.is_instanced}
