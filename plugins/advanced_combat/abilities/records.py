"""Recent attackers, kills and support, for the abilities and passives that depend on them."""

from mobwright import Elite, Game, Player

_ATTACKER_MEMORY_TICKS = 160
_SUPPORT_RANGE = 40


class Records:
    def __init__(self, game: Game) -> None:
        self._game = game
        self._struck: dict[Player, dict[Elite, int]] = {}
        self._killed: dict[Player, int] = {}
        self._supporters: dict[Elite, dict[Player, None]] = {}

    def note_strike(self, player: Player, elite: Elite) -> None:
        recent = {each: self._struck[player][each] for each in self.attackers(player)}
        self._struck[player] = recent | {elite: self._game.clock.tick}

    def attackers(self, player: Player, ticks: int = _ATTACKER_MEMORY_TICKS) -> list[Elite]:
        since = self._game.clock.tick - ticks
        return [elite for elite, tick in self._struck.get(player, {}).items() if tick >= since]

    def note_kill(self, player: Player) -> None:
        self._killed[player] = self._game.clock.tick

    def has_killed(self, player: Player, ticks: int) -> bool:
        return player in self._killed and self._game.clock.tick - self._killed[player] <= ticks

    def note_taunt(self, player: Player, elite: Elite) -> None:
        if elite.present:
            self._supporters.setdefault(elite, {})[player] = None

    def note_support(self, player: Player) -> None:
        """They have healed or prevented damage, which counts for what their party is fighting."""
        party = self._game.matches.party(player)
        for elite in self._game.world.living_near(player.location, _SUPPORT_RANGE):
            if isinstance(elite, Elite) and any(
                member.id in elite.tallies or member.id in elite.threat for member in party
            ):
                self._supporters.setdefault(elite, {})[player] = None

    def supporters(self, elite: Elite) -> tuple[Player, ...]:
        return tuple(player for player in self._supporters.get(elite, ()) if player.present)

    def forget_player(self, player: Player) -> None:
        self._struck.pop(player, None)
        self._killed.pop(player, None)

    def forget_elite(self, elite: Elite) -> None:
        self._supporters.pop(elite, None)
