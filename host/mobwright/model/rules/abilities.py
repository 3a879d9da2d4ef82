"""What a class can do, as data. docs/abilities.md lists the names that may be used."""

import enum
import math
from collections.abc import Callable, Mapping

import attrs

from mobwright.model.protocol.effects import Effect
from mobwright.model.rules.events import Cancellable
from mobwright.model.world.entities import Elite, Player
from mobwright.model.world.geometry import Location

_STRENGTH_PER_LEVEL = 0.0025
_LEAST_MULTIPLIER = 0.05
_SHORTEST_EFFECT_TICKS = 20


class AbilitySlot(enum.StrEnum):
    MOBILITY = "mobility"
    SIGNATURE = "signature"
    UTILITY = "utility"


@attrs.frozen(kw_only=True)
class AbilityTuning:
    """An ability's figures, before its caster's level scales them."""

    damage: float = 0.0
    """As a multiple of one ordinary hit; see `game.combat.basic_hit`."""
    heal: float = 0.0
    """A share of the receiver's maximum health, as `shield` is."""
    shield: float = 0.0
    displacement: float = 0.0
    """Blocks a tick."""
    modifier: float = 1.0
    range: float = 0.0
    radius: float = 0.0
    duration: int = 0
    """Ticks."""
    repetitions: int = 1
    count: int = 1
    weaken: float = 1.0
    self_heal: float = 1.0


@attrs.frozen(kw_only=True)
class AbilityVariant:
    """What an ability does to some enemies in place of its own tuning and effects."""

    tuning: AbilityTuning
    effects: tuple[str, ...]


@attrs.frozen(kw_only=True)
class Ability:
    id: str
    name: str
    cost: float
    family: str
    """How it is delivered, such as INSTANT or PROJECTILE."""
    target: str
    tuning: AbilityTuning = AbilityTuning()
    effects: tuple[str, ...] = ()
    mechanics: tuple[str, ...] = ()
    ordinary_foes: AbilityVariant | None = None
    minion: str | None = None


@attrs.frozen
class PassiveTrait:
    """Changes to stats or factors that count while all of the conditions hold."""

    when: tuple[str, ...]
    changes: Mapping[str, float]


@attrs.frozen(kw_only=True)
class Passive:
    stats: Mapping[str, tuple[float, float]] = attrs.Factory(dict)
    """The base of each, and what each level adds."""
    traits: tuple[PassiveTrait, ...] = ()


@attrs.frozen(kw_only=True)
class ClassKit:
    """The abilities and the passive of one form. Only a root's `mobility` is used."""

    form: str
    signature: Ability
    utility: Ability
    mobility: Ability | None = None
    passive: Passive = Passive()


class AbilityPurpose(enum.StrEnum):
    DAMAGE = "damage"
    HEAL = "heal"
    TAUNT = "taunt"
    PROTECT = "protect"
    CONTROL = "control"
    BOOST = "boost"
    """It makes allies hit harder or move faster."""
    SUMMON = "summon"
    MOBILITY = "mobility"


@attrs.frozen(kw_only=True)
class AbilityCard:
    """One of a player's abilities, with what it costs and does right now."""

    slot: AbilitySlot
    ability: Ability
    cost: float
    """What they would pay."""
    affordable: bool
    purposes: frozenset[AbilityPurpose]
    reach: float
    """How far away it can act, in blocks; 0 if only on the caster."""
    min_reach: float = 0.0
    aimed: bool = False
    """It goes where the caster looks."""

    @property
    def id(self) -> str:
        return self.ability.id

    @property
    def name(self) -> str:
        return self.ability.name


@attrs.frozen
class ResourceGauge:
    name: str
    amount: float
    maximum: float


@attrs.define(eq=False, kw_only=True)
class AbilityLanding:
    """One application of an ability: a whole instant cast, one bolt, or one pulse of a zone."""

    caster: Player
    level: int
    ability: Ability
    tuning: AbilityTuning
    effects: tuple[str, ...]
    passives: Mapping[str, float]
    """The caster's stats and factors, such as `healing_done`."""
    centre: Location
    enemies: list[Elite] = attrs.Factory(list)
    allies: list[Player] = attrs.Factory(list)
    narrowed: bool = False
    """A mechanic has chosen among the enemies, so a taunt looks for no others."""
    periodic: bool = False
    longest_ticks: float = math.inf
    """Nothing that it gives lasts longer."""
    tags: frozenset[str] = frozenset()
    """The tags that its hits carry."""
    critical: bool = False
    extra_damage: float = 0.0
    """Added to its first hit."""
    dealt: dict[Elite, float] = attrs.Factory(dict)
    """The health that it has taken from each enemy."""

    @property
    def strength(self) -> float:
        """What the caster's level multiplies amounts and times by."""
        return 1 + _STRENGTH_PER_LEVEL * self.level

    @property
    def ticks(self) -> int:
        """The ability's duration, scaled."""
        mends = self.periodic and "HEAL" in self.effects
        stretch = self.passives["periodic_duration"] if mends else 1.0
        return math.floor(self.tuning.duration * stretch * self.strength + 0.5)

    @property
    def effect_ticks(self) -> int:
        """How long a timed effect or a state lasts."""
        return int(min(max(self.ticks, _SHORTEST_EFFECT_TICKS), self.longest_ticks))

    @property
    def control_ticks(self) -> int:
        return math.floor(self.ticks * self.passives["control_duration"] + 0.5)

    @property
    def healing(self) -> float:
        """What the caster's passives multiply its healing by."""
        passives = self.passives
        pace = passives["periodic_healing" if self.periodic else "burst_healing"]
        crowd = passives["grouped_enemy_healing"] if len(self.enemies) > 1 else 1.0
        return passives["healing_done"] * pace * crowd

    def scaled(self, multiplier: float) -> float:
        """Strengthens a multiplier by the caster's level, which moves it further from 1."""
        return max(_LEAST_MULTIPLIER, 1 + (multiplier - 1) * self.strength)


@attrs.frozen
class AbilityMechanic:
    """A special rule that any ability can name. Each of its functions is optional."""

    name: str
    select: Callable[[AbilityLanding], str | None] | None = attrs.field(default=None, kw_only=True)
    """May change the targets, but not the world. Returning a reason refuses the cast."""
    before: Callable[[AbilityLanding], object] | None = attrs.field(default=None, kw_only=True)
    """Runs before the effects of each application."""
    damage: Callable[[AbilityLanding, Elite], float | None] | None = attrs.field(
        default=None, kw_only=True
    )
    """A factor on the damage to this enemy."""
    healing: Callable[[AbilityLanding, Player], float | None] | None = attrs.field(
        default=None, kw_only=True
    )
    """A factor on the healing of this ally."""
    after: Callable[[AbilityLanding], object] | None = attrs.field(default=None, kw_only=True)
    """Runs after the effects of each application."""
    paid: Callable[[AbilityLanding], object] | None = attrs.field(default=None, kw_only=True)
    """Runs once, when the cast has been paid for."""


@attrs.define(kw_only=True)
class AbilityEffect(Cancellable):
    """One effect, such as KNOCKBACK, that is about to reach one elite."""

    caster: Player
    elite: Elite
    ability: Ability
    effect: str


@attrs.frozen
class AbilityCast(Effect):
    """A player has cast an ability. This comes before the effects of the ability."""

    player: str
    ability: str
    name: str
    cost: float
