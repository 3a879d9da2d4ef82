"""When a bot uses its mobility ability: to get away, or to get to its enemy."""

from collections.abc import Callable, Sequence

from mobwright.arena.bots.surroundings import Surroundings, bearing, flat_distance
from mobwright.game import Game
from mobwright.model.protocol.controls import HandsSwapped, HotbarPressed
from mobwright.model.rules.abilities import AbilityCard, AbilitySlot
from mobwright.model.rules.bots import BotMove
from mobwright.model.world.entities import Mob, Player
from mobwright.model.world.geometry import Location, Vec

KEYS = {AbilitySlot.MOBILITY: 7, AbilitySlot.SIGNATURE: 8, AbilitySlot.UTILITY: 9}

_DODGES = ("SAFE_DASH", "SAFE_BLINK")
_RETRY_TICKS = 40
_WORTHWHILE_BLOCKS = 3.5
_LEAP_BLOCKS = 8.0
_CHARGE_BLOCKS = (7.0, 20.0)
_LANDING_BLOCKS = 2.0
_DISMOUNT_BLOCKS = 1.5
_NEARLY_FULL = 0.85


class Mobility:
    def __init__(
        self,
        game: Game,
        player: Player,
        surroundings: Surroundings,
        is_clear: Callable[[Location], bool],
    ) -> None:
        self.card: AbilityCard | None = None
        self._game, self._player = game, player
        self._surroundings, self._is_clear = surroundings, is_clear
        self._ready_tick = 0
        self._is_missed = False
        """It has once been unable to pay for an escape."""

    def leaves_enough(self, other: AbilityCard) -> bool:
        """Whether casting this would leave what it keeps in hand for an escape."""
        gauge = self._game.abilities.resource(self._player) if self._is_missed else None
        if not (gauge and self.card):
            return True
        return gauge.amount >= min(other.cost + self.card.cost, gauge.maximum)

    def _usable(self) -> AbilityCard | None:
        player, card = self._player, self.card
        is_ready = self._game.clock.tick >= self._ready_tick and player.on_ground
        return card if card and card.affordable and is_ready and not player.vehicle else None

    def escape(self, goal: Location, allies: Sequence[Player]) -> BotMove | None:
        """Towards a goal that is some way off, if it would come down somewhere safe."""
        player, card = self._player, self._usable()
        if flat_distance(player, goal) < _WORTHWHILE_BLOCKS:
            return None
        if card is None:
            self._is_missed |= bool(
                self.card and self.card.ability.family in _DODGES and not self.card.affordable
            )
            return None
        way = bearing(player, goal)
        match card.ability.family:
            case family if family in _DODGES:
                blocks = card.ability.tuning.range
                return self._towards(way, blocks, is_part_way=blocks < flat_distance(player, goal))
            case "BALLISTIC_LEAP":
                return self._towards(way, _LEAP_BLOCKS)
            case "ALLY_FLIGHT":
                far = (
                    it
                    for it in allies
                    if 2 * _WORTHWHILE_BLOCKS < player.distance_to(it) < card.reach
                )
                ally = next((it for it in far if self._is_safe(it.location)), None)
                return self._cast(ally.location.shifted(y=ally.height / 2)) if ally else None
        return None

    def engage(self, enemy: Mob) -> BotMove | None:
        """A leap is an attack in itself. The others are for when it has resource to spare."""
        player, card = self._player, self._usable()
        gauge = self._game.abilities.resource(player) if card else None
        if not (card and gauge):
            return None
        if card.ability.family != "BALLISTIC_LEAP" and gauge.amount < _NEARLY_FULL * gauge.maximum:
            return None
        blocks, way = flat_distance(player, enemy), bearing(player, enemy)
        match card.ability.family:
            case "BALLISTIC_LEAP" if abs(blocks - _LEAP_BLOCKS) <= _LANDING_BLOCKS:
                return self._towards(way, _LEAP_BLOCKS)
            case "MOUNTED_CHARGE" if _CHARGE_BLOCKS[0] <= blocks <= _CHARGE_BLOCKS[1]:
                return self._towards(way, blocks + _LANDING_BLOCKS)
            case "SAFE_DASH" if blocks > card.ability.tuning.range + 2 * _LANDING_BLOCKS:
                return self._towards(way, card.ability.tuning.range)
        return None

    def ride(self, enemy: Mob | None) -> BotMove | None:
        """It steers its steed at the enemy, and gets off once it is there."""
        player, steed = self._player, self._player.vehicle
        if not (isinstance(steed, Mob) and steed.master is player):
            return None
        if enemy is None or flat_distance(steed, enemy) <= enemy.width / 2 + _DISMOUNT_BLOCKS / 2:
            return BotMove(sneaking=True)
        ahead = steed.location + bearing(steed, enemy) * _LANDING_BLOCKS
        return BotMove(look_at=enemy.eyes, sneaking=not self._is_safe(ahead))

    def _is_safe(self, place: Location) -> bool:
        return self._is_clear(place) and self._surroundings.can_walk(place)

    def _towards(self, way: Vec, blocks: float, *, is_part_way: bool = False) -> BotMove | None:
        landing = self._player.location + way * blocks
        is_clear = is_part_way or self._is_clear(landing)
        if is_clear and self._surroundings.can_walk(landing + way * _LANDING_BLOCKS):
            return self._cast(self._player.eyes + way + Vec(y=-0.01))
        return None

    def _cast(self, look_at: Location) -> BotMove:
        player, self._ready_tick = self._player.id, self._game.clock.tick + _RETRY_TICKS
        keys = HandsSwapped(player), HotbarPressed(player, KEYS[AbilitySlot.MOBILITY])
        return BotMove(keys, look_at=look_at)
