"""A started instance in which Ana stands at the origin and looks along z."""

import functools
import itertools

from mobwright import (
    Ability,
    AbilityCast,
    AbilityTuning,
    ActionBar,
    ClassForm,
    ClassKit,
    Content,
    Equipment,
    Hit,
    LevelBand,
    Moved,
    Passive,
    hookimpl,
)
from mobwright.testing import Arena
from tests.packs import boss, power
from tests.plugins.advanced_combat import players

OTHER_PLUGINS = ("skills", "dungeons", "class_loot", "gathering")
PROBE_LEVEL = 100
"""Its strength is 1.25."""
ADVENTURERS_INCOMING = 0.95
"""Ana's allies are adventurers."""
_STILL = {"healthMultiplier": 100, "movementSpeedAttribute": 0, "neutral": True}


@functools.cache
def content():
    dummy = _STILL | {"entityType": "VILLAGER"}
    ticking = power(on_game_tick='context.log:info("tick")')
    return Content.from_texts(
        {
            "custombosses/dummy.yml": boss(**dummy),
            "custombosses/weakling.yml": boss(**dummy | {"healthMultiplier": 1.5}),
            "custombosses/giant.yml": boss(**dummy | {"healthMultiplier": 1.5, "scale": 2}),
            "custombosses/scaled.yml": boss(**dummy, scaledCombat=True),
            "custombosses/invulnerable.yml": boss(**dummy, powers=["invulnerable.lua"]),
            "custombosses/frozen.yml": boss(**dummy, frozen=True),
            "custombosses/chaser.yml": boss(healthMultiplier=100),
            "custombosses/ticker.yml": boss(**dummy, powers=["ticker.lua"]),
            "powers/invulnerable.lua": power(on_spawn="context.boss:set_invulnerable(true)"),
            "powers/ticker.lua": ticking,
        }
    )


def ability(target="SELF", effects="", mechanics="", family="INSTANT", *, cost=10, **figures):
    extras = {key: figures.pop(key) for key in ("ordinary_foes", "minion") if key in figures}
    return Ability(
        id="probe.ability",
        name="Probe",
        cost=cost,
        family=family,
        target=target,
        tuning=AbilityTuning(**figures),
        effects=tuple(effects.split()),
        mechanics=tuple(mechanics.split()),
        **extras,
    )


def around(effects, mechanics="", **figures):
    return ability("NEARBY_ENEMIES", effects, mechanics, **{"radius": 10} | figures)


class Probe:
    """A class with no passive, whose abilities the test chooses."""

    def __init__(self, signature, utility=None, mobility=None, *, resource="MANA", passive=None):
        self._form = ClassForm(
            id="probe", name="Probe", root="probe", band=LevelBand(1, None, 1), resource=resource
        )
        self._kit = ClassKit(
            form="probe",
            signature=signature,
            utility=utility or signature,
            mobility=mobility,
            passive=passive or Passive(),
        )

    @hookimpl
    def class_forms(self):
        return [self._form]

    @hookimpl
    def class_kits(self):
        return [self._kit]


class Field:
    """Every player has 50 health and empty hands. It is also a plugin, which watches."""

    def __init__(self, form, level=None, *, plugins=(), start=True, allies=(), seed=0):
        self.party, self.hits, self.heals, self.strikes = [], [], [], []
        self.spared = set()
        """Effects that reach no elite."""
        self.arena = Arena(
            content(),
            seed=seed,
            difficulty="normal",
            disable=OTHER_PLUGINS,
            plugins=[self, *plugins],
        )
        self.game = self.arena.game
        self.advance = self.arena.advance
        self.ana = self.join("ana", form, level, (0, 0, 0))
        self.level = self.game.classes.level(self.ana)
        self.allies = [self.join(f"ally{n}", "adventurer", 1, at) for n, at in enumerate(allies)]
        if start:
            self.start()

    @hookimpl
    def nearby_party_members(self, player):
        return tuple(self.party) if player in self.party else None

    @hookimpl
    def party_members(self, player):
        return self.nearby_party_members(player)

    @hookimpl(tryfirst=True)
    def after_damage(self, damage):
        (self.hits if isinstance(damage, Hit) else self.strikes).append((self.arena.tick, damage))

    @hookimpl
    def before_heal(self, healing):
        if not healing.natural:
            self.heals.append((self.arena.tick, healing.player, healing.amount))

    @hookimpl
    def before_ability_effect(self, effect):
        if effect.effect in self.spared:
            effect.cancel()

    @hookimpl
    def after_ability_cast(self, player):
        near = self.game.world.living_near(player.location, 30)
        self.velocities = {each: (each.vx, each.vy, each.vz) for each in near}
        """Before any friction."""

    def join(self, name, form, level, at, *, party=True):
        place = self.arena.at(at)
        player = players.join_as(self.arena, name, form, level, equipment=Equipment()).player
        self.put(player, place)
        self.party += [player] * party
        return player

    def start(self):
        self.game.matches.start(self.arena.match)
        # In combat, nobody rests back to health.
        far = self.foe(100)
        for player in self.game.world.players():
            self.game.combat.hit(player, far, 0.01)
        self.game.spawns.remove(far)
        self.hits.clear()
        self.cast_tick = self.arena.tick

    def put(self, entity, at):
        self.game.bodies.teleport(entity, self.arena.at(at))
        self.arena.catch_up()

    def foe(self, z=4, x=0, kind="dummy", *, health=1.0, level=None, natural=False):
        """Unless it is a `chaser`, it neither walks nor attacks."""
        at, definition = self.arena.at((x, 0, z)), content().boss(kind)
        elite = self.game.spawns.boss(definition, at, level=level or self.level, natural=natural)
        self.game.combat.set_health(elite, elite.max_health * health)
        return elite

    def look_at(self, entity, height=1.0):
        self.game.bodies.face(self.ana, entity.location.shifted(y=height) - self.ana.eyes)

    def look_at_floor(self, z, x=0):
        self.game.bodies.face(self.ana, self.arena.at((x, 0, z)) - self.ana.eyes)

    def wall(self, z):
        for x in (-1, 0, 1):
            for y in range(4):
                self.game.blocks.place(self.arena.at((x, y, z)), "STONE")

    def sprint(self, **more):
        self.arena.send(Moved(self.ana.id, self.ana.location, **{"sprinting": True} | more))

    def cast(self, slot="signature", by=None):
        """Takes a tick. Returns what it cost, or None if it was refused."""
        known = len(self.arena.effects(AbilityCast))
        players.cast(self.arena, by or self.ana, slot)
        self.cast_tick = self.arena.tick
        return next((each.cost for each in self.arena.effects(AbilityCast)[known:]), None)

    def set_health(self, player, health):
        self.game.combat.set_health(player, health)

    @property
    def notices(self):
        return [line.text for line in self.arena.effects(ActionBar)]

    @property
    def resource(self):
        return self.game.abilities.resource(self.ana).amount

    @property
    def basic_hit(self):
        return 2.1875 * 2 ** (self.level / 5) / 3

    def blows(self, elite):
        """The ticks since the cast and the size, in basic hits, of each ability hit on it."""
        return [
            (tick - self.cast_tick, round(hit.amount / self.basic_hit, 4))
            for tick, hit in self.hits
            if hit.victim is elite and not hit.by_weapon
        ]

    def mends(self, player):
        """As `blows`, in health points."""
        mine = [(tick, amount) for tick, healed, amount in self.heals if healed is player]
        return [(tick - self.cast_tick, round(amount, 4)) for tick, amount in mine]

    def hit(self, elite, by=None, amount=100, **options):
        """Returns what lands of a weapon's hit."""
        return self.game.combat.hit(by or self.ana, elite, amount, **options)

    def strike(self, elite, player=None, amount=10):
        return self.game.combat.strike_exactly(elite, player or self.ana, amount)

    def harmed(self, *elites):
        return [bool(self.blows(elite)) for elite in elites]

    def lasts(self, holds, most=400):
        """Plays on until it fails. Returns the last tick since the cast on which it held."""
        while holds() and self.arena.tick - self.cast_tick <= most:
            self.advance()
        return self.arena.tick - self.cast_tick - 1

    def ticks_left(self, entity, status):
        """Counted from the cast."""
        return entity.statuses[status].last_tick - self.cast_tick


def probe(*abilities, level=PROBE_LEVEL, plugins=(), allies=(), start=True, seed=0, **options):
    plugins = [Probe(*abilities, **options), *plugins]
    return Field("probe", level, plugins=plugins, allies=allies, start=start, seed=seed)


def factors(damage):
    """What each step of its breakdown multiplied it by."""
    lines = damage.working
    return {b.name: b.amount / a.amount for a, b in itertools.pairwise(lines) if a.amount}
