"""One player in the arena, with saved progress, who types commands and has a bot to fight."""

import time
from collections.abc import Callable, Collection

import attrs

from mobwright.arena.bots import is_enemy
from mobwright.arena.crew import Crew
from mobwright.arena.hands import Hands
from mobwright.arena.outfits import Outfit, outfit_of
from mobwright.arena.party import Member, Piece
from mobwright.arena.stage import Stage
from mobwright.content import Content
from mobwright.model import inputs
from mobwright.model.effects import Effect, ItemGranted, Message, ReloadAsked
from mobwright.model.entities import Player
from mobwright.model.inputs import DEFAULT_SPAWN, Input, PlayerInfo
from mobwright.model.items import Item, Slot
from mobwright.model.matches import MatchState
from mobwright.model.skills import Skill
from mobwright.model.storage import Storage
from mobwright.runtime import Host, is_busy, plugin_of


class Visit:
    def __init__(
        self,
        content: Content,
        info: PlayerInfo,
        storage: Storage,
        reload: Callable[[Content], Content],
        *,
        loot: Collection[Item],
        seed: int,
        enable: Collection[str],
        disable: Collection[str],
        explain: bool,
    ) -> None:
        self.host = Host(
            content,
            seed,
            enable=enable,
            disable=disable,
            plugins=[Hands],
            explain=explain,
            cosmetics=False,
            storage=storage,
        )
        self._game = self.host.game
        self._content = content
        self._reload = reload
        self._id = info.id
        self._hands = plugin_of(self.host, Hands)
        self._hands.items += loot
        self._stage = Stage(self.host, DEFAULT_SPAWN, None)
        self._crew = Crew(self._stage, ())
        self._outfitted_for: object = None
        self._coming_outfit: Outfit | None = None
        self._inputs: list[Input] = [inputs.TimeSet(time.time()), inputs.Joined(info)]

    @property
    def player(self) -> Player | None:
        found = self._game.world.entity(self._id)
        return found if isinstance(found, Player) else None

    @property
    def is_loaded(self) -> bool:
        return self.player is not None and self._game.profiles.is_loaded(self.player)

    @property
    def is_busy(self) -> bool:
        """Whether something that they started has yet to run its course."""
        player = self.player
        if player is None or self._inputs or self._hands.deeds or is_busy(self.host, player):
            return True
        match = self._game.matches.of(player)
        if match and match.state is MatchState.WAITING:
            return False
        around = self._game.world.entities(player.world)
        return self._hands.fights and (match is not None or any(map(is_enemy, around)))

    def type(self, line: str) -> None:
        self._inputs.append(inputs.CommandTyped(self._id, line))

    def step(self) -> list[Effect]:
        sent, self._inputs = self._inputs, []
        if self._hands.deeds:
            sent += self._hands.deeds.popleft()()
        player = self.player
        fights = player is not None and self._hands.fights and not is_busy(self.host, player)
        effects = self._crew.step(sent) if fights else self._stage.step(sent)
        for effect in effects:
            match effect:
                case ItemGranted(self._id, item):
                    self._hands.items.append(item)
                case ReloadAsked():
                    self._content = self._reload(self._content)
                    self._inputs.append(inputs.ContentReloaded(self._content, effect))
        if player:
            effects += self._look_after(player)
        return effects

    def _look_after(self, player: Player) -> list[Effect]:
        game = self._game
        if self._coming_outfit:
            self._crew.take_over(player, self._coming_outfit.spare)
            self._coming_outfit = None
        if player.world != self._stage.centre.world:
            self._stage.move_to(player.location, None)
        if not player.alive and game.matches.of(player) is None and not self._inputs:
            for entity in game.world.entities(player.world):
                if is_enemy(entity):
                    game.spawns.remove(entity)
            self._inputs.append(inputs.Respawned(player.id, DEFAULT_SPAWN))
            return [Message("&7You have fallen. The arena is cleared, and you are on your feet.")]
        self._outfit(player)
        return []

    def _outfit(self, player: Player) -> None:
        """Gear of their skills' levels and their class, but for the loot that they have put on."""
        game, form = self._game, self._game.classes.active(player)
        weapon = form.weapon_affinities[0] if form and form.weapon_affinities else Skill.SWORDS
        levels = [game.players.skill_level(player, skill) for skill in (weapon, Skill.ARMOR)]
        wanted = form, levels, dict(self._hands.worn)
        if wanted == self._outfitted_for:
            return
        self._outfitted_for = wanted
        member = Member(player.name, levels[1], gear={Slot.MAIN_HAND: Piece(level=levels[0])})
        outfit = outfit_of(member, form, game)
        worn = {slot.value: item for slot, item in self._hands.worn.items()}
        self._inputs.append(inputs.Equipped(player.id, attrs.evolve(outfit.equipment, **worn)))
        self._coming_outfit = outfit
