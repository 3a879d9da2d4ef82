"""The powers that a natural elite draws from the pools of `EliteMobPowers.yml`."""

from collections.abc import Iterator, Sequence

from mobwright import Diagnostic, Game, RandomStream, Severity, suggestion
from mobwright.plugins.wilds.settings import POWERS_FILE, PowerPools

# The levels from which an elite has a first and a second power of each pool.
_DEFENSIVE, _OFFENSIVE, _MISCELLANEOUS, _MAJOR = (10, 50), (20, 60), (30, 70), (40, 80)


class PowerDraw:
    def __init__(self, game: Game, pools: PowerPools, random: RandomStream) -> None:
        self._game = game
        self._pools = pools
        self._random = random

    def draw(self, entity_type: str, level: int) -> Iterator[str]:
        pools = self._pools
        taken = set(self._existing(pools.disabled_powers.get(entity_type, ())))
        for pool, from_levels in (
            (pools.defensive_powers, _DEFENSIVE),
            (pools.offensive_powers, _OFFENSIVE),
            (pools.miscellaneous_powers, _MISCELLANEOUS),
            (pools.major_powers.get(entity_type, ()), _MAJOR),
        ):
            for _ in range(sum(level >= needed for needed in from_levels)):
                if left := [power for power in self._existing(pool) if power not in taken]:
                    taken.add(power := left[self._random.integer(0, len(left) - 1)])
                    yield power

    def problems(self) -> Iterator[Diagnostic]:
        """The powers in the pools that do not exist."""
        pools, content = self._pools, self._game.content
        lists = [
            (["defensivePowers"], pools.defensive_powers),
            (["offensivePowers"], pools.offensive_powers),
            (["miscellaneousPowers"], pools.miscellaneous_powers),
            *((["majorPowers", kind], names) for kind, names in pools.major_powers.items()),
            *((["disabledPowers", kind], names) for kind, names in pools.disabled_powers.items()),
        ]
        as_written = [power.replace(".lua", ".yml") for power in content.powers]
        for keys, names in lists:
            for name in (it for it in names if not self._named(it)):
                hint = suggestion(name, as_written)
                message = f"{'.'.join(keys)}: there is no power {name[:60]!r}{hint}"
                line = content.settings_line(POWERS_FILE, *keys)
                yield Diagnostic(Severity.WARNING, "unknown-reference", POWERS_FILE, line, message)

    def _existing(self, names: Sequence[str]) -> Iterator[str]:
        for name in names:
            if power := self._named(name):
                yield power
            else:
                self._game.display.unsupported(f"EliteMobPowers.{name}")

    def _named(self, name: str) -> str | None:
        """As in a boss file, a Lua power answers to the `.yml` of its name too."""
        stem = name.removesuffix(".yml").removesuffix(".yaml")
        meant = (f"{stem}.lua", name, f"{stem}.yml")
        return next(filter(self._game.content.powers.__contains__, meant), None)
