"""Limits on farming: how fast and how much natural elites pay, and how many summons pay."""

import math
import weakref
from collections import Counter, deque

from mobwright import CombatMode, Elite, Game, KillClaims, Player, hookimpl
from mobwright.plugins.skills.settings import FarmingSettings, SkillSettings

MINUTE_TICKS = 1200
BURST_KILLS, BURST_TICKS = 10, 10 * MINUTE_TICKS
RECORD_KILLS, RECORD_TICKS = 30, 60 * MINUTE_TICKS
COOLDOWN_TICKS = 60 * MINUTE_TICKS
LEVEL_WINDOW = 5
PAYING_SUMMONS = 20
"""Of each file, among all that descend from one boss."""


class FarmingLimit:
    """It goes by the player's id, so that logging out ends no cooldown."""

    def __init__(self, game: Game, settings: SkillSettings, farming: FarmingSettings) -> None:
        self._game = game
        self._settings = settings
        self._farming = farming
        self._kill_ticks: dict[str, deque[int]] = {}
        self._free_from_tick: dict[str, int] = {}
        self._summons_slain = weakref.WeakKeyDictionary[Elite, Counter[str]]()

    @hookimpl
    def before_kill(self, claims: KillClaims) -> None:
        elite = claims.elite
        if not self._farming.enable_farming_protection:
            return
        if claims.players and (head := _head_of(elite)) is not elite:
            self._count_summon(head, claims)
        for player in claims.players if elite.natural else ():
            counts = all(map(self._settings.is_on_in, (elite.world, player.world)))
            if counts and not player.npc and not self._allows(player):
                claims.exclude(player)

    @hookimpl
    def reward_level(self, elite: Elite, player: Player) -> int | None:
        limited = elite.natural and self._farming.enable_farming_protection
        if not limited or elite.combat_mode is CombatMode.SCALED:
            return None
        return min(elite.level, self._game.players.combat_level(player) + LEVEL_WINDOW)

    def _count_summon(self, head: Elite, claims: KillClaims) -> None:
        elite, slain = claims.elite, self._summons_slain.setdefault(head, Counter())
        slain[elite.first_phase.id] += 1
        surplus = slain[elite.first_phase.id] - PAYING_SUMMONS
        for player in claims.players if surplus > 0 else ():
            claims.exclude(player)
        boss = elite.boss
        pays_xp = boss.drops_skill_xp and not elite.is_minion
        if surplus == 1 and (pays_xp or boss.drops_elite_mobs_loot or boss.unique_loot_list):
            self._game.display.tell(claims.players, f"&7No more of these pay: &f{elite.name}")

    def _allows(self, player: Player) -> bool:
        clock, tell = self._game.clock, self._game.display.tell
        if player.id in self._free_from_tick:
            minutes = math.ceil((self._free_from_tick[player.id] - clock.tick) / MINUTE_TICKS)
            tell(player, f"&cNatural elites pay you nothing for another {max(minutes, 1)} min.")
            return False
        kills = self._kill_ticks.setdefault(player.id, deque())
        while kills and clock.tick - kills[0] > RECORD_TICKS:
            kills.popleft()
        kills.append(clock.tick)
        recent = sum(clock.tick - tick < BURST_TICKS for tick in kills)
        if recent < BURST_KILLS and len(kills) < RECORD_KILLS:
            return True
        del self._kill_ticks[player.id]
        self._free_from_tick[player.id] = clock.tick + COOLDOWN_TICKS
        clock.after(COOLDOWN_TICKS, lambda: self._release(player.id))
        tell(player, "&cYou are killing natural elites too fast: they pay you nothing for an hour.")
        return False

    def _release(self, player_id: str) -> None:
        del self._free_from_tick[player_id]
        if isinstance(player := self._game.world.entity(player_id), Player):
            self._game.display.tell(player, "&aNatural elites pay you again.")


def _head_of(elite: Elite) -> Elite:
    """The boss that its line of summons began with."""
    while isinstance(elite.owner, Elite):
        elite = elite.owner
    return elite
