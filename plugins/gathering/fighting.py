"""What the fighting skills share: XP for a hit, friend or foe, and bleeding."""

import attrs

from mobwright import (
    AttackKind,
    Cause,
    Damage,
    Entity,
    Game,
    Hit,
    Living,
    Mob,
    Player,
    SkillGroup,
    Status,
    StatusPulse,
    hookimpl,
)
from mobwright.plugins.gathering.base_skill import BaseSkill
from mobwright.plugins.gathering.farming import RewardBudget, is_farmed
from mobwright.plugins.gathering.settings import GatheringSettings

BLEEDING = "GATHERING_BLEED"
RESPAWN_GRACE = "gathering:respawn"
REAL_ATTACKS = (AttackKind.MELEE, AttackKind.SWEEP, AttackKind.PROJECTILE)


@attrs.define
class Softening:
    """A step that lowers a player's damage, unless the rest would still kill them."""

    player: Player
    text: str
    factor: float = 1.0
    absorbs: float = 0.0
    least: float = 0.0
    unsoftened: float | None = None
    """The damage before it, once it has fired."""

    def __call__(self, amount: float) -> float:
        softened = min(amount, max(amount * self.factor - self.absorbs, self.least))
        if not amount or softened >= self.player.health + self.player.absorption:
            return amount
        self.unsoftened = amount
        return softened


def softening_of(damage: Damage) -> Softening | None:
    """The roll or dodge that has lowered it."""
    steps = (step.change for step in damage.steps if isinstance(step.change, Softening))
    return next((step for step in steps if step.unsoftened), None)


def unsoftened(damage: Damage) -> float:
    softening = softening_of(damage)
    return (softening and softening.unsoftened) or damage.amount


def is_real(damage: Damage) -> bool:
    """Whether an attack or a projectile hit. Bleeding, counter-attacks and shakes cause no proc."""
    return damage.attack in REAL_ATTACKS if isinstance(damage, Hit) else damage.damager is not None


class Fighting:
    def __init__(self, game: Game, settings: GatheringSettings) -> None:
        self._game = game
        self._settings = settings
        self._lives = RewardBudget()

    @hookimpl
    def after_respawn(self, player: Player) -> None:
        ticks = self._settings.combat.respawn_grace_ticks
        self._game.clock.set_cooldown(player, RESPAWN_GRACE, ticks)

    def has_just_respawned(self, living: Living) -> bool:
        return self._game.clock.cooldown(living, RESPAWN_GRACE) > 0

    def is_friend(self, player: Player, other: Entity | None) -> bool:
        """They themselves, one of their party, or a pet of any of those."""
        master = other.master if isinstance(other, Mob) else other
        return master is player or master in self._game.matches.party(player)

    def xp_for(self, damage: Damage) -> float:
        """A mob gives XP for its health only once, even if it heals. Call it once for each hit."""
        combat, victim = self._settings.combat, damage.victim
        farmed = is_farmed(self._game, victim)
        if farmed or victim is damage.attacker or self.has_just_respawned(victim):
            return 0.0
        health = min(self._lives.draw_health(victim, damage.taken), combat.max_health_per_hit)
        return health * combat.xp_per_health * combat.multipliers.get(victim.type, 1.0)

    def paying_foe(self, player: Player, damage: Damage) -> Living | None:
        """Whoever is behind damage to the player or their pet, unless it could be staged."""
        foe = damage.attacker or (damage.damager.owner if damage.damager else None)
        staged = foe is None or is_farmed(self._game, foe) or self.is_friend(player, foe)
        return None if staged else foe

    def bleed(self, victim: Living, by: Player, pulses: int) -> None:
        # A timer runs before the statuses do, so it is then certain which pulses are still due.
        self._game.clock.after(1, lambda: self._open_wound(victim, by, pulses))

    def _open_wound(self, victim: Living, by: Player, pulses: int) -> None:
        combat, old = self._settings.combat, victim.statuses.get(BLEEDING)
        every = combat.bleed_every_ticks
        # A status pulses whenever its time left is a multiple of the period.
        due, wait = divmod(int(old.last_tick) - self._game.clock.tick + 1 if old else 0, every)
        wait = max(wait if due else every - 1, 1)
        ticks = min(due + pulses, combat.max_bleed_pulses) * every + wait - 1
        pulse = StatusPulse(
            every, combat.bleed_damage, Cause.CUSTOM, not isinstance(victim, Player)
        )
        status = Status(BLEEDING, ticks, pulse=pulse, source=by.id)
        self._game.statuses.apply(victim, status, replace=True)


class FightingSkill(BaseSkill):
    group = SkillGroup.COMBAT

    def __init__(self, game: Game, settings: GatheringSettings, fighting: Fighting) -> None:
        super().__init__(game, settings)
        self._fighting = fighting
