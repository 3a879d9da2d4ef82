"""One player in the arena, with saved progress, who types commands and has a bot to fight."""

import time
from collections.abc import Callable, Collection

import attrs

from mobwright.arena.bots.gear import Loadout, loadout_of
from mobwright.arena.bots.group import Group
from mobwright.arena.bots.party import Member, Piece
from mobwright.arena.bots.scene import is_enemy
from mobwright.arena.console_actions import ConsoleActions
from mobwright.arena.server.server import Server
from mobwright.content import Content
from mobwright.driver import Driver
from mobwright.model.items.items import Item, Slot
from mobwright.model.persistence.storage import Storage
from mobwright.model.protocol import inputs
from mobwright.model.protocol.effects import Effect, ItemGranted, Message, ReloadAsked
from mobwright.model.protocol.inputs import DEFAULT_SPAWN, Input, PlayerInfo
from mobwright.model.rules.matches import MatchState
from mobwright.model.rules.skills import Skill
from mobwright.model.world.entities import Player
from mobwright.runtime import Host


class ConsoleSession:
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
            plugins=[ConsoleActions],
            explain=explain,
            cosmetics=False,
            storage=storage,
        )
        self._game = self.host.game
        self._content = content
        self._reload = reload
        self._id = info.id
        self._actions = Driver(self.host).plugin(ConsoleActions)
        self._actions.items += loot
        self._server = Server(self.host, DEFAULT_SPAWN, None)
        self._group = Group(self._server, ())
        self._equipped_for: object = None
        self._coming_loadout: Loadout | None = None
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
        if player is None or self._inputs or self._actions.queued:
            return True
        if self._server.driver.is_busy(player):
            return True
        match = self._game.matches.of(player)
        if match and match.state is MatchState.WAITING:
            return False
        around = self._game.world.entities(player.world)
        return self._actions.fights and (match is not None or any(map(is_enemy, around)))

    def type(self, line: str) -> None:
        self._inputs.append(inputs.CommandTyped(self._id, line))

    def step(self) -> list[Effect]:
        sent, self._inputs = self._inputs, []
        if self._actions.queued:
            sent += self._actions.queued.popleft()()
        player = self.player
        fights = player and self._actions.fights and not self._server.driver.is_busy(player)
        if not fights:
            self._group.stand_down()
        effects = self._group.step(sent) if fights else self._server.step(sent)
        for effect in effects:
            match effect:
                case ItemGranted(self._id, item):
                    self._actions.items.append(item)
                case ReloadAsked():
                    self._content = self._reload(self._content)
                    self._inputs.append(inputs.ContentReloaded(self._content, effect))
        if player:
            effects += self._look_after(player)
        return effects

    def _look_after(self, player: Player) -> list[Effect]:
        game = self._game
        if self._coming_loadout:
            self._group.take_over(player, self._coming_loadout.spare)
            self._coming_loadout = None
        if player.world != self._server.centre.world:
            self._server.move_to(player.location, None)
        if not player.alive and game.matches.of(player) is None and not self._inputs:
            for entity in game.world.entities(player.world):
                if is_enemy(entity):
                    game.spawns.remove(entity)
            self._inputs.append(inputs.Respawned(player.id, DEFAULT_SPAWN))
            return [Message("&7You have fallen. The arena is cleared, and you are on your feet.")]
        self._equip(player)
        return []

    def _equip(self, player: Player) -> None:
        """Gear of their skills' levels and their class, but for the loot that they have put on."""
        game, form = self._game, self._game.classes.active(player)
        weapon = form.weapon_affinities[0] if form and form.weapon_affinities else Skill.SWORDS
        levels = [game.players.skill_level(player, skill) for skill in (weapon, Skill.ARMOR)]
        wanted = form, levels, dict(self._actions.worn)
        if wanted == self._equipped_for:
            return
        self._equipped_for = wanted
        member = Member(player.name, levels[1], gear={Slot.MAIN_HAND: Piece(level=levels[0])})
        loadout = loadout_of(member, form, self._server.driver)
        worn = {slot.value: item for slot, item in self._actions.worn.items()}
        self._inputs.append(inputs.Equipped(player.id, attrs.evolve(loadout.equipment, **worn)))
        self._coming_loadout = loadout
