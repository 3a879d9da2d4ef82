"""A fallen player leaves a banner, and comes back when a companion hits it."""

from collections import Counter

from mobwright import (
    REVIVAL_BANNER,
    Entity,
    Game,
    Living,
    Match,
    MatchState,
    Player,
    Slot,
    hookimpl,
)
from mobwright.plugins.dungeons.settings import DungeonSettings, WearSettings

_UNBREAKING_LEVELS_TO_HALVE = 4
LIVES = 3

_AIRS = ("AIR", "CAVE_AIR", "VOID_AIR")


class Revivals:
    def __init__(self, game: Game, settings: DungeonSettings, wear: WearSettings) -> None:
        self._game = game
        self._settings = settings
        self._wear = wear
        self._banners: dict[Entity, Player] = {}
        self._lives_spent: Counter[Player] = Counter()

    def lives(self, player: Player) -> int:
        return LIVES - self._lives_spent[player]

    @hookimpl
    def after_death(self, victim: Living) -> None:
        match = self._game.matches.of(victim) if isinstance(victim, Player) else None
        if isinstance(victim, Player) and match and match.dungeon:
            self._fall(match, victim)

    def _fall(self, match: Match, fallen: Player) -> None:
        game, ongoing = self._game, match.state is MatchState.ONGOING
        if match.managed and ongoing:
            self._wear_gear(fallen)
        if not (ongoing and self._settings.allow_spectators_in_instanced_content):
            if match.managed:
                # Not at once: the blow that killed them is still being dealt.
                game.clock.after(1, lambda: self._send_home(match, fallen))
        elif match.standing:
            if match.managed:
                game.matches.bench(fallen)
            if self.lives(fallen):
                self._raise_banner(fallen)
            hope = "Hit the banner to revive them." if self.lives(fallen) else "No life is left."
            game.display.tell(match.roster, f"&c{fallen.chat_name} has fallen. {hope}")

    def _wear_gear(self, player: Player) -> None:
        wear = self._wear
        loss = self._settings.durability_loss_on_death * wear.elite_items_durability_loss_multiplier
        for slot in Slot if loss and wear.elite_items_durability_loss_only_on_death else ():
            item = player.equipment[slot]
            if item and item.level is not None and not item.unbreakable and not item.worn_out:
                spared = 1 + max(item.enchantment("UNBREAKING"), 0) / _UNBREAKING_LEVELS_TO_HALVE
                self._game.items.wear(player, slot, int(loss / spared))

    def _send_home(self, match: Match, player: Player) -> None:
        if player in match.roster:
            self._game.matches.leave(player)

    def _raise_banner(self, fallen: Player) -> None:
        spot = fallen.location.shifted(y=-(fallen.y % 1))
        while self._game.blocks.material(spot) not in _AIRS:
            spot = spot.shifted(y=1)
        self._take_down_banner(fallen)
        banner = self._game.spawns.entity("INTERACTION", spot, payload=REVIVAL_BANNER)
        self._banners[banner] = fallen

    @hookimpl
    def after_entity_click(self, player: Player, entity: Entity) -> None:
        game, fallen = self._game, self._banners.get(entity)
        match = game.matches.of(player)
        if not (fallen and match and fallen in match.roster and match.state is MatchState.ONGOING):
            return
        self._take_down_banner(fallen)
        if fallen not in match.standing:
            self._lives_spent[fallen] += 1
            game.matches.recall(fallen, entity.location)
            told = f"&a{player.chat_name} revives {fallen.chat_name} ({self.lives(fallen)} left)."
            game.display.tell(match.roster, told)

    @hookimpl
    def after_match_leave(self, player: Player) -> None:
        self._lives_spent.pop(player, None)
        self._take_down_banner(player)

    def _take_down_banner(self, player: Player) -> None:
        for banner in [banner for banner, fallen in self._banners.items() if fallen is player]:
            del self._banners[banner]
            self._game.spawns.remove(banner)
