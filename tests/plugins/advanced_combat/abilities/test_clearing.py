"""What ends all that a player has cast."""

import pytest

from mobwright import Location
from mobwright.testing import Fighter
from tests.plugins.advanced_combat.abilities.field import ability, probe

LONG = {"duration": 400, "repetitions": 20}
ZONE = ability(
    "MIXED_NEARBY", "DAMAGE SLOW TAUNT SPEED ALLY_PROTECT", "", "ZONE", damage=1, radius=9, **LONG
)
SUMMON = ability("AIMED_LOCATION", family="SUMMON", minion="SPIRIT", range=9, **LONG)
ENDINGS = {
    "nothing": lambda field: None,
    "death": lambda field: field.game.combat.hurt(field.ana, 500),
    "logout": lambda field: Fighter(field.arena, field.ana).leave(),
    "another world": lambda field: field.put(field.ana, Location("nether", 0, 64, 0)),
    "leaving the run": lambda field: field.game.matches.leave(field.ana),
    "the run's end": lambda field: field.game.matches.end(field.arena.match, None),
}


@pytest.mark.parametrize("ending", ENDINGS)
def test_pulses_statuses_and_minions_end_with_their_caster(ending):
    field = probe(ZONE, SUMMON, allies=[(2, 0, 0)])
    (ben,), foe = field.allies, field.foe()
    field.look_at_floor(3)
    field.cast("utility")
    (minion,) = field.ana.companions
    field.cast()
    ENDINGS[ending](field)
    field.advance(25)
    left = {
        "pulses": len(field.blows(foe)) > 1,
        "slow": "SLOWNESS" in foe.statuses,
        "taunt": "TAUNTED" in foe.statuses,
        "speed": "SPEED" in ben.statuses,
        "protection": 0 < field.strike(foe, ben) < 9,
        "minion": minion.present,
    }
    assert left == dict.fromkeys(left, ending == "nothing")


def test_what_another_gave_stays():
    field = probe(ZONE, allies=[(2, 0, 0)])
    (ben,) = field.allies
    field.game.statuses.apply_potion(ben, "SPEED", 2000)
    field.cast()
    assert ben.statuses["SPEED"].status.level == 2
    ENDINGS["logout"](field)
    assert ben.statuses["SPEED"].status.level == 1
