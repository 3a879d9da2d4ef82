"""A party of bots in the arena: their arrival, and their turns."""

import math
import operator
from collections.abc import Iterable, Sequence

from mobwright._core import Route
from mobwright.arena.bots.bot import DEFAULT_REACTION_TICKS, Bot, Scene, is_enemy, rescuers
from mobwright.arena.bots.foes import Hunt
from mobwright.arena.bots.gear import Loadout, loadout_of
from mobwright.arena.bots.party import Member
from mobwright.arena.bots.rotation import Rotation
from mobwright.arena.bots.training import form_of, train
from mobwright.arena.bots.weapons import Turns
from mobwright.arena.encounters.pulls import abreast
from mobwright.arena.server.server import Server
from mobwright.hookspecs.bots import bot_move, form_bot_party
from mobwright.model.items.items import Item
from mobwright.model.protocol.effects import Damaged, Effect, Message
from mobwright.model.protocol.inputs import Input, PlayerInfo
from mobwright.model.rules.abilities import AbilityCast
from mobwright.model.world.entities import Mob, Player
from mobwright.model.world.geometry import Location, Vec

_TOGETHER_BLOCKS = 8
_LONGEST_WAIT_FIRST = operator.attrgetter("last_attack_tick")


class Group:
    """Making it and assembling it both raise `PartyError`, for a party that this host refuses."""

    def __init__(
        self,
        server: Server,
        party: Sequence[Member],
        *,
        reaction_ticks: int = DEFAULT_REACTION_TICKS,
        idle: bool = False,
    ) -> None:
        self.infos: list[PlayerInfo] = []
        """One for each member, once it has assembled."""
        self.bots: list[Bot] = []
        self.hunt = Hunt()
        self._server = server
        self._party = party
        self._reaction_ticks = reaction_ticks
        self._idle = idle
        self._turns = Turns()
        hooks = server.driver.hooks
        self._ask_plugins = (
            (lambda turn: hooks.ask(bot_move, turn)) if hooks.heard(bot_move) else None
        )
        forms = server.game.classes.forms
        self._loadouts = [loadout_of(it, form_of(it, forms), server.game) for it in party]

    @property
    def players(self) -> list[Player]:
        return [bot.player for bot in self.bots]

    @property
    def is_fighting(self) -> bool:
        return any(bot.is_fighting for bot in self.bots)

    def seek(self, quarry: Mob | None, route: Route | None = None) -> None:
        """It roams a real world. Those who stand at the route's start need not find their own."""
        self.hunt = Hunt(quarry, is_roaming=True)
        for bot in self.bots:
            server, here = self._server, bot.player.location
            bot.legs.look_again()
            if (
                route
                and here.distance_to(start := Location(here.world, *route.points[0]))
                < _TOGETHER_BLOCKS
            ):
                end = server.footing(here.world).straight(here, start)
                if end and end.y == start.y:
                    bot.avatar.pilot.follow(server.terrain(here.world), route)

    def assemble(self, start: Location, side: Vec, places: Sequence[Location] = ()) -> list[Effect]:
        """Has them join at `places`, or abreast at `start`, to this `side` of what they fight."""
        server = self._server
        for place, (member, loadout) in enumerate(zip(self._party, self._loadouts, strict=True)):
            at = places[place] if places else start + abreast(side, place, len(self._party))
            at = at.facing(side * -1)
            gear, level = loadout.equipment, member.level
            info = PlayerInfo(member.name, location=at, equipment=gear, base_level=level)
            self.infos.append(info)
            server.join(info)
        effects = server.step()
        self.bots = [
            Bot(server, loadout, info.id, self._reaction_ticks)
            for info, loadout in zip(self.infos, self._loadouts, strict=True)
            if info.id in server.avatars
        ]
        self.regroup(side)
        members = {member.name: member for member in self._party}
        for bot in self.bots:
            if members[bot.player.name].form:
                bot.rotation = Rotation(server.game, bot.player)
        return effects + [
            it for bot in self.players for it in train(server, members[bot.name], bot)
        ]

    def form_party(self) -> list[Effect]:
        """For a fight that nobody enters as a party. Bots with no class have no need of one."""
        needed = len(self.bots) > 1 and any(bot.rotation for bot in self.bots)
        effects = self._server.request(form_bot_party, self.players)[1] if needed else []
        return [effect for effect in effects if not isinstance(effect, Message)]

    def take_over(self, player: Player, spare: Item | None) -> None:
        """Has a bot play someone who has already joined, with their present gear and class."""
        game, loadout = self._server.game, Loadout(player.equipment, spare)
        bot = Bot(self._server, loadout, player.id, self._reaction_ticks)
        bot.rotation = Rotation(game, player) if game.classes.active(player) else None
        self.bots = [*(other for other in self.bots if other.player.id != player.id), bot]
        self.regroup(self.bots[0].legs.side)

    def regroup(self, side: Vec) -> None:
        """Spreads their places evenly around an enemy, the first of them to this side of it."""
        for place, bot in enumerate(self.bots):
            bearing = math.atan2(side.z, side.x) + math.tau * place / len(self.bots)
            bot.legs.side = Vec(math.cos(bearing), 0, math.sin(bearing))

    def step(self, inputs: Iterable[Input] = ()) -> list[Effect]:
        """Runs a tick with these inputs and the bots' own."""
        server = self._server
        if self._idle:
            return server.step(inputs)
        present = server.game.world.entities(server.centre.world)
        enemies = [entity for entity in present if is_enemy(entity)]
        banners = rescuers(server, self.bots, present)
        allies = [bot.player for bot in self.bots if bot.player.alive]
        scene = Scene(
            allies,
            enemies,
            server.driver.dangers(),
            self._turns,
            self._ask_plugins,
            self.hunt,
        )
        self._turns.begin_tick(server.game.clock.tick)
        moves = list(inputs)
        # Whoever has waited longest goes first, since hit immunity lets only one of them land.
        for bot in sorted(self.bots, key=_LONGEST_WAIT_FIRST):
            moves += bot.act(scene, banners.get(bot))
        effects = server.step(moves)
        for effect in effects:
            if isinstance(effect, Damaged):
                for bot in self.bots:
                    bot.notice(effect)
            elif isinstance(effect, AbilityCast):
                for bot in self.bots:
                    if bot.rotation and bot.player.id == effect.player:
                        bot.rotation.notice(effect)
        return effects
