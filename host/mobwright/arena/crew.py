"""A party of bots on a stage: their arrival, and their turns."""

import math
import operator
from collections.abc import Iterable, Sequence

from mobwright.arena.bots import DEFAULT_REACTION_TICKS, Bot, Scene, is_enemy, rescuers
from mobwright.arena.outfits import Outfit, outfit_of
from mobwright.arena.party import Member
from mobwright.arena.pulls import abreast
from mobwright.arena.stage import Stage
from mobwright.arena.tactics import Tactics
from mobwright.arena.training import band_together, form_of, train
from mobwright.arena.weapons import Turns
from mobwright.model.abilities import AbilityCast
from mobwright.model.effects import Damaged, Effect
from mobwright.model.entities import Player
from mobwright.model.geometry import Location, Vec
from mobwright.model.inputs import Input, PlayerInfo
from mobwright.model.items import Item
from mobwright.runtime import bot_player, dangers

_LONGEST_WAIT_FIRST = operator.attrgetter("last_attack_tick")


class Crew:
    """Making it and assembling it both raise `PartyError`, for a party that this host refuses."""

    def __init__(
        self,
        stage: Stage,
        party: Sequence[Member],
        *,
        reaction_ticks: int = DEFAULT_REACTION_TICKS,
        idle: bool = False,
    ) -> None:
        self.infos: list[PlayerInfo] = []
        """One for each member, once it has assembled."""
        self.bots: list[Bot] = []
        self._stage = stage
        self._party = party
        self._reaction_ticks = reaction_ticks
        self._idle = idle
        self._turns = Turns()
        self._ask_plugins = bot_player(stage.host)
        forms = stage.game.classes.forms
        self._outfits = [outfit_of(member, form_of(member, forms), stage.game) for member in party]

    @property
    def players(self) -> list[Player]:
        return [bot.player for bot in self.bots]

    def assemble(self, start: Location, side: Vec) -> list[Effect]:
        """Has them join abreast at `start`, which lies to this `side` of what they will fight."""
        stage = self._stage
        for place, (member, outfit) in enumerate(zip(self._party, self._outfits, strict=True)):
            at = start.facing(side * -1) + abreast(side, place, len(self._party))
            self.infos.append(
                PlayerInfo(
                    member.name, location=at, equipment=outfit.equipment, base_level=member.level
                )
            )
            stage.join(self.infos[-1])
        effects = stage.step()
        self.bots = [
            Bot(stage, outfit, info.id, self._reaction_ticks)
            for info, outfit in zip(self.infos, self._outfits, strict=True)
            if info.id in stage.avatars
        ]
        self.regroup(side)
        members = {member.name: member for member in self._party}
        for bot in self.bots:
            if members[bot.player.name].form:
                bot.tactics = Tactics(stage.game, bot.player)
        return effects + train(stage, [(members[it.name], it) for it in self.players])

    def form_party(self) -> list[Effect]:
        """For a fight that nobody enters as a party. Bots with no class have no need of one."""
        needed = len(self.bots) > 1 and any(bot.tactics for bot in self.bots)
        return band_together(self._stage, self.players) if needed else []

    def take_over(self, player: Player, spare: Item | None) -> None:
        """Has a bot play someone who is already on the stage, with their present gear and class."""
        game, outfit = self._stage.game, Outfit(player.equipment, spare)
        bot = Bot(self._stage, outfit, player.id, self._reaction_ticks)
        bot.tactics = Tactics(game, player) if game.classes.active(player) else None
        self.bots = [*(other for other in self.bots if other.player.id != player.id), bot]
        self.regroup(self.bots[0].side)

    def regroup(self, side: Vec) -> None:
        """Spreads their places evenly around an enemy, the first of them to this side of it."""
        for place, bot in enumerate(self.bots):
            bearing = math.atan2(side.z, side.x) + math.tau * place / len(self.bots)
            bot.side = Vec(math.cos(bearing), 0, math.sin(bearing))

    def step(self, inputs: Iterable[Input] = ()) -> list[Effect]:
        """Runs a tick with these inputs and the bots' own."""
        stage = self._stage
        if self._idle:
            return stage.step(inputs)
        present = stage.game.world.entities(stage.centre.world)
        enemies = [entity for entity in present if is_enemy(entity)]
        banners = rescuers(self.bots, present, stage.floor_y)
        allies = [bot.player for bot in self.bots if bot.player.alive]
        scene = Scene(allies, enemies, dangers(stage.host), self._turns, self._ask_plugins)
        self._turns.begin_tick(stage.game.clock.tick)
        moves = list(inputs)
        # Whoever has waited longest goes first, since hit immunity lets only one of them land.
        for bot in sorted(self.bots, key=_LONGEST_WAIT_FIRST):
            moves += bot.act(scene, banners.get(bot))
        effects = stage.step(moves)
        for effect in effects:
            if isinstance(effect, Damaged):
                for bot in self.bots:
                    bot.notice(effect)
            elif isinstance(effect, AbilityCast):
                for bot in self.bots:
                    if bot.tactics and bot.player.id == effect.player:
                        bot.tactics.notice(effect)
        return effects
