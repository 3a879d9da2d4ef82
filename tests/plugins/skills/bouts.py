"""A fight in which every weapon hit enters the bonuses at 100, and the player has 200 health."""

from mobwright import (
    ActionBar,
    Attacked,
    AttackKind,
    Cause,
    Damaged,
    Item,
    ShieldUsed,
    Shot,
    Slot,
    Vec,
    hookimpl,
)
from mobwright.testing import Arena
from tests.packs import pack

OTHER_PLUGINS = ("advanced_combat", "class_loot", "dungeons", "gathering")
WEAPONS = {
    "armor": None,
    "swords": Item("DIAMOND_SWORD"),
    "axes": Item("DIAMOND_AXE"),
    "bows": Item("BOW"),
    "crossbows": Item("CROSSBOW"),
    "tridents": Item("TRIDENT"),
    "hoes": Item("DIAMOND_HOE"),
    "maces": Item("MACE"),
    "spears": Item("DIAMOND_SPEAR"),
    "staves": Item("WOODEN_SPEAR", weapon_type="STAVES"),
    "wands": Item("BLAZE_ROD", weapon_type="WANDS"),
}
ATTACKS = {
    "bows": AttackKind.PROJECTILE,
    "crossbows": AttackKind.PROJECTILE,
    "staves": AttackKind.FIREBALL,
    "wands": AttackKind.MISSILE,
}


class Leveller:
    def __init__(self):
        self.critical = False
        self.cast = None
        self.strike = 100
        self.watched = []
        self.velocities = {}

    @hookimpl(tryfirst=True)
    def before_elite_hit(self, hit):
        if hit.attack is not AttackKind.DIRECT:
            hit.critical, hit.cast = self.critical, self.cast or hit.cast
            hit.apply("levelled", lambda _: 100)

    @hookimpl
    def before_elite_strike(self, strike):
        strike.apply("levelled", lambda _: self.strike)

    @hookimpl
    def before_max_health(self, pool):
        pool.add(180)

    @hookimpl(trylast=True)
    def after_damage(self, damage):
        """Before the weapon's own knockback is mixed in."""
        self.velocities = {body: (body.vx, body.vy, body.vz) for body in self.watched}


class Bout:
    """Ana stands 2 blocks east of the boss, and holds the weapon of her first bonus."""

    def __init__(self, *bonuses, level=80, files=None, plugins=(), **keys):
        self.leveller = Leveller()
        files = {"skills.yml": "armorSkillHealthBonusEnabled: false", **(files or {})}
        content = pack(files, **{"ai": False, "level": 80, **keys})
        self.arena = Arena(content, disable=OTHER_PLUGINS, plugins=[self.leveller, *plugins])
        self.game = self.arena.game
        self.boss = self.spawn(0, 0, 0)
        self.ana = self.arena.join("ana", level=level)
        self.player = self.ana.player
        self.skill = bonuses[0].partition("_")[0]
        self.ana.equip(WEAPONS[self.skill])
        self.ana.equip(Item("SHIELD"), Slot.OFF_HAND)
        self.replies = [self.ana.command(f"em bonus add {bonus}") for bonus in bonuses]

    def spawn(self, *at):
        self.leveller.watched.append(elite := self.arena.spawn("boss", at=at))
        return elite

    def hit(self, target=None, *, after=10, attack=None, critical=False, drawn=25, cast=None):
        """Returns what landed. `after` is the ticks since the last hit, this one's included."""
        target, attack = target or self.boss, attack or ATTACKS.get(self.skill, AttackKind.MELEE)
        self.arena.advance(after - (attack in (AttackKind.MELEE, AttackKind.PROJECTILE)))
        self.leveller.critical, self.leveller.cast = critical, cast
        for body in self.leveller.watched:
            self.game.bodies.teleport(body, body.home)
            self.game.bodies.set_velocity(body, Vec())
        self._begin()
        if attack is AttackKind.MELEE:
            self.arena.send(Attacked(self.ana.id, target.id))
        elif attack is AttackKind.PROJECTILE:
            self.arena.send(Shot(self.ana.id, target.eyes - self.player.eyes, drawn))
        else:
            self.game.classes.magic_hit(self.player, target, attack)
        self._start = self.arena.tick
        return self._since(target)[0][1].amount

    def strike(self, amount=100, *, after=10, health=200, cause=Cause.ENTITY_ATTACK, block=False):
        """Returns what landed."""
        self.arena.send(ShieldUsed(self.ana.id, block))
        self.arena.advance(after - 1)
        self.game.combat.set_health(self.player, health)
        self.leveller.strike = amount
        self._begin()
        return self.game.combat.strike(self.boss, self.player, cause=cause)

    def until_it_fires(self, act=None, **options):
        for _ in range(200):
            shown = len(self.arena.effects(ActionBar))
            result = (act or self.hit)(**options)
            if len(self.arena.effects(ActionBar)) > shown:
                return result
        raise AssertionError("it never fired")

    def wound(self, living, fraction):
        self.game.combat.set_health(living, living.max_health * fraction)

    def extra(self, victim, ticks=0):
        """Waits; then gives the bonuses' own damage since the last hit, as (delay, amount)."""
        self.arena.advance(ticks)
        return [
            (tick - self._start, damage.amount)
            for tick, damage in self._since(victim)
            if all(line.name != "levelled" for line in damage.working)
        ]

    def potions(self, living):
        """By name, the level and the length."""
        return {
            name: (active.status.level, active.status.ticks)
            for name, active in living.statuses.items()
            if name.isupper()
        }

    def velocity(self, body):
        return self.leveller.velocities[body]

    def _begin(self):
        self._known, self._start = len(self.arena.timeline(Damaged)), self.arena.tick

    def _since(self, victim):
        recent = self.arena.timeline(Damaged)[self._known :]
        return [(tick, damage) for tick, damage in recent if damage.entity == victim.id]
