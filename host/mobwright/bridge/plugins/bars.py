"""A boss's health, as a bar for those who are near its fight."""

from mobwright.game import Game
from mobwright.hookspecs import hookimpl
from mobwright.model.definitions.bosses import BossType
from mobwright.model.protocol.cosmetics import BossBar, BossBarHidden
from mobwright.model.world.entities import Elite, Player

_INTERVAL_TICKS = 5
_RANGE = 32
_MOST_BARS = 3
_STURDY_FROM_MULTIPLIER = 3


class BossBars:
    def __init__(self, game: Game) -> None:
        self._game = game
        self._shown: dict[tuple[str, str], BossBar] = {}
        self._bosses: dict[Elite, None] = {}
        game.clock.every(_INTERVAL_TICKS, self._update)

    @hookimpl
    def after_elite_spawn(self, elite: Elite) -> None:
        boss = elite.boss
        ranked = boss.boss_type in (BossType.BOSS, BossType.MINIBOSS, BossType.EVENT)
        sturdy = boss.health_multiplier >= _STURDY_FROM_MULTIPLIER or bool(boss.phases)
        if (ranked or sturdy or boss.class_trial) and not elite.is_minion:
            self._bosses[elite] = None

    @hookimpl
    def after_elite_remove(self, elite: Elite) -> None:
        self._bosses.pop(elite, None)

    def _update(self) -> None:
        near: dict[Player, list[Elite]] = {}
        for boss in self._bosses:
            for player in self._game.world.players_near(boss, _RANGE) if boss.in_combat else ():
                near.setdefault(player, []).append(boss)
        wanted = {
            (player.id, boss.id): _bar(player, boss)
            for player, bosses in near.items()
            for boss in sorted(bosses, key=player.distance_to)[:_MOST_BARS]
        }
        for key, bar in self._shown.items():
            if key not in wanted:
                self._game.display.show(BossBarHidden(bar.player, bar.key))
        for key, bar in wanted.items():
            if bar != self._shown.get(key):
                self._game.display.show(bar)
        self._shown = wanted


def _bar(player: Player, boss: Elite) -> BossBar:
    return BossBar(player.id, f"boss {boss.id}", boss.name, boss.health / boss.max_health, "RED")
