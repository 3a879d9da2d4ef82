"""After a dungeon boss has paid a player, it pays them nothing for a while."""

import math
from collections.abc import Iterator, Mapping

import attrs

from mobwright import (
    Command,
    Elite,
    Game,
    KillClaims,
    Player,
    RefusedError,
    Sender,
    hookimpl,
    stored,
)
from mobwright.plugins.dungeons.scaling import instance_of

_MINUTE_SECONDS = 60
_MOST_LISTED = 20


@stored("lockouts")
@attrs.frozen
class BossLockouts:
    expiries: Mapping[str, float] = attrs.Factory(dict)
    """In seconds since the epoch, by `file:x,y,z`. The difficulty is no part of that."""


class Lockouts:
    def __init__(self, game: Game) -> None:
        self._game = game

    @hookimpl
    def chat_commands(self) -> list[Command]:
        return [
            Command("em dungeon lockouts", self.show),
            Command("em dungeon resetlockout", self.reset, "elitemobs.dungeon.resetlockout"),
        ]

    def show(self, sender: Player) -> Iterator[str]:
        """Lists the dungeon bosses that pay you nothing for now."""
        self._require_data(sender)
        running = sorted(self._running(sender).items(), key=lambda lockout: -lockout[1])
        for key, expiry in running[:_MOST_LISTED]:
            file, _, place = key.rpartition(":")
            yield f"&e{file.removesuffix('.yml')} &7at {place}: {self._time_until(expiry)}"
        if len(running) > _MOST_LISTED:
            yield f"&7And {len(running) - _MOST_LISTED} more, which end sooner."
        if not running:
            yield "&aYou are locked out of no boss."

    def reset(self, sender: Sender, player: Player) -> str:
        """Clears all of a player's dungeon lockouts."""
        self._require_data(player)
        self._game.profiles.put(player, BossLockouts())
        return f"&a{player.chat_name} is now locked out of no boss."

    def _require_data(self, player: Player) -> None:
        if not self._game.profiles.is_loaded(player):
            raise RefusedError(f"{player.name}'s data has not loaded")

    @hookimpl
    def before_kill(self, claims: KillClaims) -> None:
        game, elite = self._game, claims.elite
        match = instance_of(game, elite)
        package = match.dungeon.package if match and match.dungeon else None
        if match is None or package is None or package.dungeon_lockout_minutes <= 0:
            return
        key = _key_of(elite)
        expiry = game.clock.epoch_seconds + package.dungeon_lockout_minutes * _MINUTE_SECONDS
        near = (
            it for one in claims.players for it in game.matches.nearby_party(one, elite.location)
        )
        sharing = dict.fromkeys((*claims.players, *near))
        # Anyone else in the dungeon may earn from the kill too, as a healer earns class XP.
        claims.exclude(*(it for it in match.roster if key in self._running(it)))
        for player in sharing:
            running = self._running(player)
            if key in running:
                claims.exclude(player)
                left = self._time_until(running[key])
                game.display.tell(player, f"&f{elite.name}&7 pays you nothing for another {left}.")
            elif game.profiles.get(player, BossLockouts):
                game.profiles.put(player, BossLockouts(running | {key: expiry}))

    def _running(self, player: Player) -> dict[str, float]:
        lockouts = self._game.profiles.get(player, BossLockouts) or BossLockouts()
        now = self._game.clock.epoch_seconds
        return {key: expiry for key, expiry in lockouts.expiries.items() if now < expiry}

    def _time_until(self, expiry: float) -> str:
        minutes = math.ceil((expiry - self._game.clock.epoch_seconds) / _MINUTE_SECONDS)
        hours, minutes = divmod(minutes, 60)
        parts = zip((*divmod(hours, 24), minutes), ("d", "h", "min"), strict=True)
        return " ".join(f"{count} {unit}" for count, unit in parts if count)


def _key_of(elite: Elite) -> str:
    return f"{elite.first_phase.id}:{','.join(map(str, elite.spawn_point.block))}"
