"""Natural elites: which of the world's spawns become one, at what level and with what powers."""

import math
from collections.abc import Sequence

from mobwright import (
    MAX_LEVEL,
    BossDefinition,
    Diagnostic,
    Equipment,
    Game,
    GameMode,
    Location,
    MobProperties,
    NaturalSpawn,
    Player,
    PowerEntry,
    Severity,
    hookimpl,
    mob_flags,
    usual_weapon,
)
from mobwright.plugins.wilds.powers import PowerDraw
from mobwright.plugins.wilds.settings import (
    COMBAT_FILE,
    POWERS_FILE,
    ConversionSettings,
    PowerPools,
    SpawnSettings,
    ValidWorlds,
)

_LINEAR_HEALTH = "useRecommendedHealthScaling: false"
_HOSTILE_BUT_NO_MONSTER = ("GHAST", "HOGLIN", "MAGMA_CUBE", "PHANTOM", "SHULKER", "SLIME")
_LEVELS_PER_PLAYER = 2
_LEVEL_SPREAD = 2
_SIZE_RANGE = (0.8, 1.2)


class Wilds:
    def __init__(
        self,
        game: Game,
        settings: SpawnSettings,
        pools: PowerPools,
        worlds: ValidWorlds,
        conversion: ConversionSettings,
        types: MobProperties,
    ) -> None:
        self._game = game
        self._settings = settings
        self._worlds = worlds
        self._conversion = conversion
        self._types = types
        self._random = game.clock.random("natural elites")
        self._powers = PowerDraw(game, pools, self._random)

    @hookimpl(trylast=True)
    def natural_elite(self, spawn: NaturalSpawn) -> BossDefinition | None:
        """Last, so that another plugin's own elites come first."""
        game, settings = self._game, self._settings
        near = game.world.players_near(spawn.location, spawn.reach_blocks)
        players = [player for player in near if not player.npc]
        chance = settings.elite_mobs_spawn_percentage + sum(map(game.items.hunter_bonus, players))
        if not (players and self._is_eligible(spawn) and self._random.chance(min(chance, 1.0))):
            return None
        if not settings.use_recommended_health_scaling:
            game.display.unsupported(_LINEAR_HEALTH)
        return self._definition(spawn, self._level(spawn, players))

    @hookimpl
    def content_problems(self) -> list[Diagnostic]:
        problems = list(self._powers.problems())
        if not self._settings.use_recommended_health_scaling:
            line = self._game.content.settings_line(COMBAT_FILE, "useRecommendedHealthScaling")
            problems.append(
                Diagnostic(Severity.NOTE, "unsupported", COMBAT_FILE, line, _LINEAR_HEALTH)
            )
        return problems

    def _is_eligible(self, spawn: NaturalSpawn) -> bool:
        settings, kind, world = self._settings, spawn.entity_type, spawn.location.world
        match, strict = (
            self._game.matches.in_world(world),
            self._conversion.enable_high_compatibility_mode,
        )
        return (
            settings.do_natural_elite_mob_spawning
            and (not spawn.from_spawner or (settings.do_spawners_spawn_elite_mobs and not strict))
            and self._worlds.valid_worlds.get(world, True)
            and self._types.of(kind).is_enabled
            and ("monster" in mob_flags(kind) or kind in _HOSTILE_BUT_NO_MONSTER)
            and not (match and match.dungeon)
        )

    def _level(self, spawn: NaturalSpawn, nearby: Sequence[Player]) -> int:
        settings, at = self._settings, spawn.location
        if settings.goes_by_distance(at.world):
            blocks = (at - (spawn.world_spawn or Location(at.world, 0, at.y, 0))).length
            level = math.floor(blocks / settings.block_distance_between_level_increments)
        else:
            playing = (player for player in nearby if player.game_mode is not GameMode.SPECTATOR)
            level = max(map(self._game.players.combat_level, playing), default=1)
            level += _LEVELS_PER_PLAYER * len(nearby)
            level += self._random.integer(-_LEVEL_SPREAD, _LEVEL_SPREAD)
        lowest, highest = spawn.region_levels
        cap = min(highest, settings.natural_elite_mobs_level_cap, MAX_LEVEL)
        return max(1, min(max(level, lowest), cap))

    def _definition(self, spawn: NaturalSpawn, level: int) -> BossDefinition:
        settings, kind = self._settings, spawn.entity_type
        by_distance = settings.goes_by_distance(spawn.location.world)
        varies = self._conversion.use_randomized_scaling_for_elites
        return BossDefinition(
            id=f"natural_{kind.lower()}",
            file=POWERS_FILE,
            entity_type=kind,
            name=f"$normalLevel Elite {kind.replace('_', ' ').title()}",
            level=level,
            scale=self._game.clock.random("sizes").between(*_SIZE_RANGE) if varies else 1.0,
            scaled_combat=settings.use_scaled_combat_for_natural_elites and not by_distance,
            powers=tuple(map(PowerEntry, self._powers.draw(kind, level))),
            equipment=Equipment(usual_weapon(kind)),
            drops_elite_mobs_loot=not spawn.from_spawner,
            class_loot=False,
        )
