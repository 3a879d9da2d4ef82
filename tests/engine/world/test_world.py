import math
import random

import pytest

from tests.packs import pack


@pytest.mark.parametrize("radius", [0, 10, 33, 128, 500, math.inf])
def test_the_players_near_a_place_are_found_in_a_crowd_that_changes(make_arena, radius):
    arena, dice = make_arena(pack()), random.Random(0)

    def anywhere():
        return dice.uniform(-70, 70), 0, dice.uniform(-70, 70)

    crowd = [arena.join(f"player{number}", at=anywhere()) for number in range(40)]
    for number in range(40, 50):
        centre = dice.choice(crowd).player.location
        near = [it.player for it in crowd if it.player.location.distance_to(centre) <= radius]
        assert arena.game.world.players_near(centre, radius) == near
        if number % 3 == 0:
            crowd.append(arena.join(f"player{number}", at=anywhere()))
        elif number % 3 == 1:
            crowd.pop(dice.randrange(len(crowd))).leave()
        else:
            for fighter in crowd:
                fighter.move_to(anywhere())


@pytest.mark.parametrize("part", ["world", "x", "y", "z", "yaw", "pitch"])
def test_an_entity_s_location_follows_each_of_its_parts(scene, part):
    _, boss, _ = scene()
    before, value = boss.location, "nether" if part == "world" else 12.5
    setattr(boss, part, value)
    assert getattr(boss.location, part) == value != getattr(before, part)
