"""Players' arrival and departure."""

from mobwright.engine.base.context import Part
from mobwright.engine.persistence.profiles import Profiles
from mobwright.engine.persistence.saves import Saves
from mobwright.engine.play.matches import Matches
from mobwright.engine.play.players import Players
from mobwright.engine.world.index import World
from mobwright.engine.world.movement import Bodies
from mobwright.engine.world.spawning import Population
from mobwright.hookspecs import players as hooks
from mobwright.model.limits import MAX_AMOUNT, MAX_LEVEL, RefusedError
from mobwright.model.persistence.records import Profile
from mobwright.model.persistence.storage import ProfileWanted
from mobwright.model.protocol.inputs import PlayerInfo
from mobwright.model.world.entities import PLAYER_HEALTH, PLAYER_SPEED, Player
from mobwright.model.world.statuses import Stat


class Arrivals(Part):
    _saves: Saves
    _profiles: Profiles
    _world: World
    _bodies: Bodies
    _population: Population
    _players: Players
    _matches: Matches

    def join(self, info: PlayerInfo, profile: Profile | None) -> None:
        at = info.location
        if self._world.entity(info.id):
            raise RefusedError(f"{info.name} is already here")
        if not 1 <= info.base_level <= MAX_LEVEL:
            raise RefusedError(f"a base level must be from 1 to {MAX_LEVEL:,}")
        if not 1 <= info.base_health <= MAX_AMOUNT:
            raise RefusedError(f"a base health must be from 1 to {MAX_AMOUNT:g}")
        if not 0 < info.health_share <= 1:
            raise RefusedError("a share of health must be above 0, and at most 1")
        player = Player(
            id=info.id,
            serial=self._world.next_serial(),
            name=info.name,
            world=at.world,
            on_ground=self._bodies.is_supported(at),
            equipment=info.equipment,
            base_stats={Stat.SPEED: PLAYER_SPEED, Stat.MAX_HEALTH: PLAYER_HEALTH},
            base_level=info.base_level,
            base_health=info.base_health,
            game_mode=info.game_mode,
            permissions=frozenset(info.permissions),
            operator=info.operator,
            npc=info.npc,
        )
        self._world.add(player)
        self._world.relocate(player, at)
        self._players.refresh(player)
        self._players.keep_share(player, info.health_share)
        self._hooks.tell(hooks.after_player_join, player)
        if profile is None:
            self._saves.ask(ProfileWanted(player.id, player.name))
        else:
            self.load_profile(player, profile)

    def load_profile(self, player: Player, profile: Profile) -> None:
        share = player.health / player.max_health
        self._profiles.load(player, profile)
        self._players.refresh(player)
        self._players.keep_share(player, share)
        self._matches.welcome_back(player)
        self._hooks.tell(hooks.after_profile_load, player)

    def lose_profile(self, player: Player) -> None:
        self._profiles.discard(player)
        self._players.refresh(player)
        told = "&cAnother server has taken over your progress. Join again to earn more here."
        self._display.tell(player, told)

    def leave(self, player: Player) -> None:
        self._matches.leave(player)
        self._hooks.tell(hooks.after_player_leave, player)
        self._profiles.unload(player)
        self._population.dismount_all(player)
        self._world.discard(player)
