"""A private host in which a stand-in fights dummies, so that no real player or world is touched.

Since the host is the rig's own, it does what a plugin may not: it resets hit immunity and the
weapon's charge by hand, which saves ten idle ticks for each hit.
"""

import functools
from collections import Counter
from collections.abc import Sequence

import attrs

from mobwright import (
    Attacked,
    AttackKind,
    BossDefinition,
    Content,
    Damage,
    Elite,
    Equipment,
    Equipped,
    Game,
    Hit,
    Host,
    Input,
    InputRefused,
    Item,
    Joined,
    Location,
    Player,
    PlayerInfo,
    PluginFault,
    Profile,
    Projectile,
    ShieldUsed,
    Shot,
    Skill,
    Slot,
    Vec,
    hookimpl,
)
from mobwright.plugins.skills.bonuses.bonus import Trigger
from mobwright.plugins.skills.bonuses.fights import Fights, Firing, triggers_of
from mobwright.plugins.skills.bonuses.loadouts import Loadouts
from mobwright.plugins.skills.bonuses.rulebook import Rulebook
from mobwright.plugins.skills.selftest.scenes import WEAPONS, Defence, Offence

MIDDLE = Location("rig", 0.5, 64, 0.5)
STAND = MIDDLE.shifted(z=-2)
BESIDE = MIDDLE.shifted(x=2)
AWAY = MIDDLE.shifted(x=100)
DRAW_TICKS = 40
SHIELD_TICKS = 5
STILL_TICKS = 40
ARMOR = ("IRON_HELMET", "IRON_CHESTPLATE", "IRON_LEGGINGS", "IRON_BOOTS")
SHIELD = Item("SHIELD")
LUCKY_SHIELD = Item("SHIELD", enchantments={"elitemobs:critical_strikes": 10})
DUMMY = BossDefinition(
    id="dummy", file="", name="Dummy", ai=False, health_multiplier=1e6, drops_elite_mobs_loot=False
)


@functools.cache
def _content() -> Content:
    rules = "autoclickerThrottleEnabled: false\nmaximumCriticalStrikeChance: 1"
    return Content.from_texts({"MobCombatSettings.yml": rules})


@attrs.define
class Tally:
    fired: Counter[str] = attrs.Factory(Counter)
    """By bonus, how often its first rule was paid."""
    landed: Counter[Trigger] = attrs.Factory(Counter)
    strikes: int = 0
    """The dummy's, dodged ones too."""
    amounts: list[float] = attrs.Factory(list)
    """Of each staged hit that landed."""
    faults: list[str] = attrs.Factory(list)


class Rig:
    def __init__(self, rulebook: Rulebook, skill: Skill, level: int) -> None:
        self.tally = Tally()
        self._skill, self._level = skill, level
        self._chosen: Sequence[str] = ()
        rig = self

        class Bonuses:
            def __init__(self, game: Game) -> None:
                loadouts = Loadouts(game, rulebook, rig._chosen_by)
                self.parts = [loadouts, Fights(game, loadouts, rig._count), rig]

        self._host = Host(_content(), level, plugins=[Bonuses], installed=False, cosmetics=False)
        self._game = self._host.game
        self.player, self._ally = self._join("stand-in", STAND), self._join("ally", AWAY)
        self._dummy, self._bystander = self._spawn(MIDDLE), self._spawn(AWAY)

    def choose(self, ids: Sequence[str]) -> None:
        """Switches these on, and starts a new tally."""
        self._chosen, self.tally = ids, Tally(faults=self.tally.faults)
        self._game.players.refresh(self.player)
        self._wait(STILL_TICKS)

    def end_cooldown(self, bonus_id: str) -> None:
        self._game.clock.set_cooldown(self.player, bonus_id, 0)

    def attack(self, scene: Offence) -> None:
        game, player, dummy, weapon = self._game, self.player, self._dummy, WEAPONS[self._skill]
        self._reset(scene.health)
        game.combat.set_health(dummy, dummy.max_health * scene.health)
        for extra in (self._ally, self._bystander):
            game.bodies.teleport(extra, BESIDE if scene.crowded else AWAY)
        if scene.wet != (game.blocks.material(MIDDLE) == "WATER"):
            game.blocks.set_weather(MIDDLE.world, "THUNDER" if scene.wet else "CLEAR", DRAW_TICKS)
            for place in (MIDDLE, STAND, BESIDE):
                game.blocks.place(place, "WATER" if scene.wet else "AIR")
        shield = LUCKY_SHIELD if scene.critical else SHIELD
        sent: list[Input] = []
        if shield != player.equipment.off_hand:
            sent.append(Equipped(player.id, player.equipment.with_item(Slot.OFF_HAND, shield)))
        attack = (scene.second_attack and weapon.second_attack) or weapon.attack
        if attack is AttackKind.MELEE:
            self._step(*sent, Attacked(player.id, dummy.id))
        elif attack is AttackKind.PROJECTILE:
            self._step(*sent, Shot(player.id, Vec(z=1), DRAW_TICKS))
        else:
            self._step(*sent)
            game.classes.magic_hit(player, dummy, attack)

    def defend(self, scene: Defence) -> None:
        if scene.blocked:
            self._step(ShieldUsed(self.player.id))
            self._wait(SHIELD_TICKS)
        self._reset(scene.health)
        self.tally.strikes += 1
        self._game.combat.strike(
            self._dummy, self.player, multiplier=scene.multiplier, cause=scene.cause
        )
        self._step(ShieldUsed(self.player.id, raised=False))

    def kill(self) -> None:
        self._reset(1)
        victim = self._spawn(BESIDE)
        self._game.combat.hit(self.player, victim, 2 * victim.max_health)

    @hookimpl
    def after_damage(self, damage: Damage) -> None:
        if isinstance(damage, Hit):
            arrow = damage.damager
            if isinstance(arrow, Projectile) and not arrow.payload.drawn_ticks:
                return
            self.tally.landed.update(triggers_of(damage))
            staged = damage.victim is self._dummy and bool(triggers_of(damage))
        else:
            self.tally.landed[Trigger.HIT_TAKEN] += 1
            staged = self._skill is Skill.ARMOR
        if staged:
            self.tally.amounts.append(damage.amount)

    def _chosen_by(self, player: Player) -> Sequence[str]:
        return self._chosen if self._chosen and player is self.player else ()

    def _count(self, firing: Firing) -> None:
        bonus = firing.moment.bonus
        self.tally.fired[bonus.id] += firing.rule is bonus.rules[0]

    def _reset(self, health: float) -> None:
        game, player, dummy = self._game, self.player, self._dummy
        game.players.revive(player, STAND)
        game.combat.set_health(player, player.max_health * health)
        game.bodies.teleport(dummy, MIDDLE)
        player.immune_until_tick = dummy.immune_until_tick = 0
        player.last_melee_tick = None

    def _join(self, name: str, at: Location) -> Player:
        level, weapon = self._level, WEAPONS.get(self._skill)
        held = attrs.evolve(weapon.item, level=level) if weapon else None
        worn = Equipment(held, SHIELD, *(Item(piece, level=level) for piece in ARMOR))
        info = PlayerInfo(name, location=at, equipment=worn, base_level=level)
        self._step(Joined(info, Profile()))
        return self._game.world.players()[-1]

    def _spawn(self, at: Location) -> Elite:
        return self._game.spawns.boss(DUMMY, at, level=self._level)

    def _wait(self, ticks: int) -> None:
        for _ in range(ticks):
            self._step()

    def _step(self, *inputs: Input) -> None:
        for effect in self._host.step(inputs):
            if isinstance(effect, PluginFault):
                self.tally.faults.append(f"{effect.hook}: {effect.error}")
            elif isinstance(effect, InputRefused):
                self.tally.faults.append(f"{effect.input} was refused: {effect.reason}")
