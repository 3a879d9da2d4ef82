"""Players: their arrival and departure, their levels, their gear and their health."""

import math
from collections.abc import Callable
from typing import TYPE_CHECKING

import attrs

from mobwright._core import combat_level
from mobwright.engine import hazards
from mobwright.hookspecs import parties, rewards
from mobwright.hookspecs import players as hooks
from mobwright.hosting.permissions import groups_say
from mobwright.model.items.items import Equipment, Item, Slot
from mobwright.model.limits import MAX_AMOUNT, MAX_LEVEL, RefusedError
from mobwright.model.persistence.records import Profile
from mobwright.model.persistence.storage import ProfileWanted
from mobwright.model.protocol.effects import HealthSet, XpGained
from mobwright.model.protocol.inputs import PlayerInfo
from mobwright.model.rules.events import HealthPool, XpGain
from mobwright.model.rules.skills import Skill
from mobwright.model.world.entities import PLAYER_HEALTH, PLAYER_SPEED, Player
from mobwright.model.world.geometry import Location
from mobwright.model.world.statuses import Stat

if TYPE_CHECKING:
    from mobwright.engine.core import Engine

_REGENERATION_TICKS = 80
_NETHERITE_KNOCKBACK_RESISTANCE = 0.1


class Players:
    def __init__(self, engine: "Engine") -> None:
        self._engine = engine
        self._hooks = engine.hooks

    def join(self, info: PlayerInfo, profile: Profile | None) -> None:
        engine, at = self._engine, info.location
        if engine.world.entity(info.id):
            raise RefusedError(f"{info.name} is already here")
        if not 1 <= info.base_level <= MAX_LEVEL:
            raise RefusedError(f"a base level must be from 1 to {MAX_LEVEL:,}")
        if not 1 <= info.base_health <= MAX_AMOUNT:
            raise RefusedError(f"a base health must be from 1 to {MAX_AMOUNT:g}")
        if not 0 < info.health_share <= 1:
            raise RefusedError("a share of health must be above 0, and at most 1")
        player = Player(
            id=info.id,
            serial=engine.world.next_serial(),
            name=info.name,
            world=at.world,
            on_ground=engine.bodies.is_supported(at),
            equipment=info.equipment,
            base_stats={Stat.SPEED: PLAYER_SPEED, Stat.MAX_HEALTH: PLAYER_HEALTH},
            base_level=info.base_level,
            base_health=info.base_health,
            game_mode=info.game_mode,
            permissions=frozenset(info.permissions),
            operator=info.operator,
            npc=info.npc,
        )
        engine.world.add(player)
        engine.world.relocate(player, at)
        self.refresh(player)
        self._keep_share(player, info.health_share)
        self._hooks.tell(hooks.after_player_join, player)
        if profile is None:
            engine.saves.ask(ProfileWanted(player.id, player.name))
        else:
            self.load_profile(player, profile)

    def load_profile(self, player: Player, profile: Profile) -> None:
        share = player.health / player.max_health
        self._engine.profiles.load(player, profile)
        self.refresh(player)
        self._keep_share(player, share)
        self._engine.matches.welcome_back(player)
        self._hooks.tell(hooks.after_profile_load, player)

    def lose_profile(self, player: Player) -> None:
        self._engine.profiles.discard(player)
        self.refresh(player)
        told = "&cAnother server has taken over your progress. Join again to earn more here."
        self._engine.display.tell(player, told)

    def leave(self, player: Player) -> None:
        engine = self._engine
        engine.matches.leave(player)
        self._hooks.tell(hooks.after_player_leave, player)
        engine.profiles.unload(player)
        engine.spawns.unhitch(player)
        engine.world.discard(player)

    def changed_world(self, player: Player) -> None:
        self.refresh(player)
        self._hooks.tell(hooks.after_world_change, player)

    def tick(self) -> None:
        engine = self._engine
        regenerates = engine.clock.tick % _REGENERATION_TICKS == 0
        for player in engine.world.players():
            if regenerates:
                engine.combat.heal(player, 1, natural=True)
            hazards.touch_blocks(engine, player)

    def skill_level(self, player: Player, skill: Skill) -> int:
        level = self._hooks.ask(hooks.skill_level, player, skill)
        return player.base_level if level is None else min(max(level, 1), MAX_LEVEL)

    def combat_level(self, player: Player) -> int:
        levels = {skill: self.skill_level(player, skill) for skill in Skill}
        armor = levels.pop(Skill.ARMOR)
        return combat_level(list(levels.values()), armor)

    def has_permission(self, player: Player, permission: str, *, perk: bool = False) -> bool:
        engine = self._engine
        answer = self._hooks.ask(hooks.has_permission, player, permission)
        if answer is None:
            answer = groups_say(engine.host_settings.groups, player, permission, perk)
        if answer is None:
            return (
                permission in player.permissions or permission in engine.commands.open_permissions
            )
        return answer

    def refresh(self, player: Player) -> None:
        """Full health stays full, and a change of reserve keeps the percentage."""
        old_reserve = player.base_stats[Stat.MAX_HEALTH] - player.guarded_health
        self._count_gear(player)
        self._engine.items.gear_changed(player)
        pool = HealthPool(player, bonus_points=player.base_health - PLAYER_HEALTH)
        self._hooks.tell(hooks.before_max_health, pool)
        player.skill_health = max(1.0, PLAYER_HEALTH + pool.skill_points)
        player.guarded_health = max(1.0, player.skill_health + pool.bonus_points)
        netherite = sum(piece.material.startswith("NETHERITE_") for piece in player.gear.armor)
        player.base_stats[Stat.KNOCKBACK_RESISTANCE] = _NETHERITE_KNOCKBACK_RESISTANCE * netherite
        player.base_stats[Stat.MAX_HEALTH] = player.guarded_health + pool.reserve_points
        share = player.health / player.max_health
        self._engine.statuses.recompute(player)
        keeps_share = share >= 1 or not math.isclose(old_reserve, pool.reserve_points, abs_tol=1e-6)
        if keeps_share and player.health != min(share, 1) * player.max_health:
            self._fill(player, min(share, 1))
        self._hooks.tell(hooks.after_player_refresh, player)

    def _count_gear(self, player: Player) -> None:
        """An item that they may not use counts as a plain one."""
        gear = ungated = Equipment(*(self._as_it_counts(player, player.equipment[s]) for s in Slot))
        for slot in Slot:
            item = player.equipment[slot]
            if item and self._hooks.ask(hooks.is_gear_usable, player, item) is False:
                gear = gear.with_item(slot, Item(item.material))
        player.gear, player.ungated_gear = gear, None if gear is ungated else ungated

    def _as_it_counts(self, player: Player, item: Item | None) -> Item | None:
        if item is None:
            return None
        cap = self._hooks.ask(parties.gear_level_cap, player)
        if cap is not None and item.level is not None and item.level > cap:
            item = attrs.evolve(item, level=cap)
        return attrs.evolve(item, enchantments={}, effects=()) if item.worn_out else item

    def revive(self, player: Player, at: Location) -> None:
        if player.present and player.dead:
            player.dead, player.immune_until_tick = False, 0
            self._fill(player)
            self.refresh(player)
            self._engine.bodies.teleport(player, at)
            self._hooks.tell(hooks.after_respawn, player)

    def _keep_share(self, player: Player, share: float) -> None:
        if 0 < share < 1:
            self._fill(player, share)

    def _fill(self, player: Player, share: float = 1.0) -> None:
        player.health = player.max_health * share
        self._engine.emit(HealthSet(player.id, player.health, player.max_health))

    def award_xp(self, gain: XpGain, bank: Callable[[int], tuple[int, int]]) -> int:
        gain.working = self._engine.pipeline.given(gain.amount)
        if not self._hooks.offer(rewards.before_xp_gain, gain) or gain.amount < 1:
            return 0
        gain.amount = amount = math.floor(gain.amount)
        before, level = bank(amount)
        player, track, skill = gain.player, gain.track, gain.skill
        lines = tuple(gain.working or ())
        self._engine.emit(XpGained(player.id, track, skill, amount, level, level - before, lines))
        self._hooks.tell(rewards.after_xp_gain, gain)
        if level > before:
            self.refresh(player)
            self._hooks.tell(rewards.after_level_up, player, track, skill, level)
        return amount
