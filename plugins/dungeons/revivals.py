"""A fallen player leaves a banner, and comes back when a companion hits it."""

from collections import Counter

from mobwright import REVIVAL_BANNER, Entity, Game, Match, MatchState, Player

LIVES = 3


class Revivals:
    def __init__(self, game: Game) -> None:
        self._game = game
        self._banners: dict[Entity, Player] = {}
        self._lives_spent: Counter[Player] = Counter()

    def raise_banner(self, match: Match, fallen: Player) -> None:
        survivors = any(player.alive for player in match.roster)
        if (
            match.state is not MatchState.ONGOING
            or not survivors
            or self._lives_spent[fallen] >= LIVES
        ):
            return
        spot = fallen.location.shifted(y=-(fallen.y % 1))
        while self._game.blocks.material(spot) != "AIR":
            spot = spot.shifted(y=1)
        banner = self._game.spawns.entity("INTERACTION", spot, payload=REVIVAL_BANNER)
        self._banners[banner] = fallen

    def click(self, rescuer: Player, banner: Entity) -> None:
        game, fallen = self._game, self._banners.get(banner)
        match = game.matches.of(rescuer)
        if not (fallen and match and fallen in match.roster and match.state is MatchState.ONGOING):
            return
        del self._banners[banner]
        game.spawns.remove(banner)
        if fallen.dead:
            self._lives_spent[fallen] += 1
            game.players.revive(fallen, banner.location)
            left = LIVES - self._lives_spent[fallen]
            game.display.tell(
                match.roster, f"&a{rescuer.chat_name} revives {fallen.chat_name} ({left} left)."
            )

    def forget(self, player: Player) -> None:
        self._lives_spent.pop(player, None)
        for banner in [banner for banner, fallen in self._banners.items() if fallen is player]:
            del self._banners[banner]
            self._game.spawns.remove(banner)
