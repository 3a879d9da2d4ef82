"""How well a bot plays. Everything that sets the three levels apart is on this page."""

from typing import Literal

import attrs

Level = Literal["novice", "typical", "expert"]

DEFAULT_LEVEL: Level = "typical"


@attrs.frozen(kw_only=True)
class Proficiency:
    reaction_ticks: int
    """From a warning, a shot or an unexplained hurt, to its first step."""
    attention_ticks: int
    """The longest that it goes without looking about."""
    lessons: int
    """How often a drawing must hurt the party before this bot leaves it."""
    lapse_chance: float
    """That it overlooks a warning that it knows, or a shot."""
    aim_degrees: float
    """How far a shot may stray to either side."""
    leads_shots: bool
    late_ticks: int
    """The most by which a swing is late."""
    weapon_bonuses: int
    armor_bonuses: int
    blocks_below: float
    """The share of its health under which it raises its shield. A tank does so at any health."""
    backs_off_below: float
    eats_below: float
    has_tactics: bool
    """It plays its role, picks its targets, kites, strafes, and minds cover and ledges."""
    has_footwork: bool
    """It keeps out of a slower foe's reach, and times its shield and bow by the foe's blows."""


PROFICIENCIES: dict[Level, Proficiency] = {
    "novice": Proficiency(
        reaction_ticks=18,
        attention_ticks=8,
        lessons=3,
        lapse_chance=0.4,
        aim_degrees=5.0,
        leads_shots=False,
        late_ticks=8,
        weapon_bonuses=0,
        armor_bonuses=0,
        blocks_below=0.0,
        backs_off_below=0.0,
        eats_below=0.35,
        has_tactics=False,
        has_footwork=False,
    ),
    "typical": Proficiency(
        reaction_ticks=10,
        attention_ticks=5,
        lessons=1,
        lapse_chance=0.05,
        aim_degrees=1.5,
        leads_shots=True,
        late_ticks=2,
        weapon_bonuses=1,
        armor_bonuses=1,
        blocks_below=0.7,
        backs_off_below=0.35,
        eats_below=0.5,
        has_tactics=True,
        has_footwork=False,
    ),
    "expert": Proficiency(
        reaction_ticks=5,
        attention_ticks=3,
        lessons=1,
        lapse_chance=0.01,
        aim_degrees=0.3,
        leads_shots=True,
        late_ticks=0,
        weapon_bonuses=3,
        armor_bonuses=3,
        blocks_below=1.0,
        backs_off_below=0.45,
        eats_below=0.6,
        has_tactics=True,
        has_footwork=True,
    ),
}


def proficiency_of(level: Level, reaction_ticks: int | None = None) -> Proficiency:
    usual = PROFICIENCIES[level]
    return usual if reaction_ticks is None else attrs.evolve(usual, reaction_ticks=reaction_ticks)
