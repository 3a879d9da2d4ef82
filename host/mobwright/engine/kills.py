"""What an elite's death pays: exclusions, shares, XP, drops, routing, and one save."""

from typing import TYPE_CHECKING

from mobwright.engine import announcements, drops
from mobwright.hookspecs import rewards as hooks
from mobwright.model.entities import Elite, Living, Player
from mobwright.model.events import Claims, Kill, Share

if TYPE_CHECKING:
    from mobwright.engine.core import Engine


def settle(engine: "Engine", elite: Elite, killer: Living | None) -> None:
    present = map(engine.world.entity, elite.tallies)
    damagers = tuple(player for player in present if isinstance(player, Player))
    announcements.died(engine, elite, damagers)
    with engine.profiles.one_save():
        claims = Claims(elite, damagers)
        claims.exclude(*(p for p in damagers if p.npc or not engine.profiles.is_loaded(p)))
        engine.hooks.tell(hooks.before_kill, claims)
        paid = [player for player in damagers if player.id not in claims.excluded]
        kill = Kill(elite, elite.location, killer, _shares(elite, paid))
        engine.hooks.tell(hooks.after_kill, kill)
        drops.pay(engine, kill)
    engine.matches.killed(elite)


def _shares(elite: Elite, players: list[Player]) -> tuple[Share, ...]:
    total = sum(tally.damage for tally in elite.tallies.values())
    tallies = ((player, elite.tallies[player.id]) for player in players)
    return tuple(
        Share(player, tally.damage, tally.weapon_damage, _fraction(tally.damage, total))
        for player, tally in tallies
        if tally.damage > 0
    )


def _fraction(part: float, whole: float) -> float:
    """Without the dust of summed floats, which would round 31% of 100 XP down to 30."""
    fraction = part / whole
    return tidy if abs((tidy := round(fraction, 6)) - fraction) < 1e-14 else fraction
