"""A loadout is the bonuses that are active for a player now."""

from collections.abc import Callable, Sequence

from mobwright import Game, Player, Skill, Timer, hookimpl, weapon_skill_of
from mobwright.plugins.skills.bonuses.bonus import Bonus, Loadout, Moment, Trigger
from mobwright.plugins.skills.bonuses.rulebook import Rulebook
from mobwright.plugins.skills.bonuses.table import skill_of_bonus


class Loadouts:
    """`chosen` gives the ids of a player's enabled choices; or None where skills are off."""

    def __init__(
        self, game: Game, rulebook: Rulebook, chosen: Callable[[Player], Sequence[str] | None]
    ) -> None:
        self._game = game
        self._rulebook = rulebook
        self._chosen = chosen
        self._loadouts: dict[Player, Loadout] = {}
        self._watches: dict[Player, Timer] = {}

    def of(self, player: Player) -> Loadout | None:
        return self._loadouts.get(player)

    @hookimpl
    def after_player_refresh(self, player: Player) -> None:
        loadout, chosen = self._loadouts.pop(player, None) or Loadout(player), self._chosen(player)
        before, loadout.by_skill = list(loadout), self._unlocked(player, chosen or ())
        if chosen is not None:
            self._loadouts[player] = loadout
        active = [bonus.id for bonus in loadout]
        for bonus in before:
            if bonus.id not in active:
                self._game.statuses.clear(player, bonus.id)
        self._hold(loadout)
        if not any(bonus.needs_stillness for bonus in loadout):
            self._stop_watching(player)
        elif player not in self._watches:
            self._watch(loadout)

    @hookimpl
    def after_player_leave(self, player: Player) -> None:
        self._loadouts.pop(player, None)
        self._stop_watching(player)

    def _unlocked(self, player: Player, chosen: Sequence[str]) -> dict[Skill, list[Bonus]]:
        by_skill: dict[Skill, list[Bonus]] = {}
        for bonus_id in chosen:
            level = self._game.players.skill_level(player, skill_of_bonus(bonus_id))
            bonus = self._rulebook.bonus(bonus_id, level)
            if level >= bonus.unlock_level:
                by_skill.setdefault(bonus.skill, []).append(bonus)
        return by_skill

    def _hold(self, loadout: Loadout) -> None:
        player = loadout.player
        for bonus in loadout:
            for rule in (rule for rule in bonus.rules if rule.trigger is Trigger.HELD):
                if bonus.skill is not weapon_skill_of(player.gear.main_hand):
                    self._game.statuses.clear(player, bonus.id)
                    continue
                for consequence in rule.then:
                    consequence(Moment(self._game, loadout, bonus, player))

    def _watch(self, loadout: Loadout) -> None:
        """Only those who need it are watched, since a listener to every move would cost all."""
        player, clock = loadout.player, self._game.clock
        column = player.world, player.x // 1, player.z // 1
        loadout.still_since_tick = clock.tick

        def look() -> None:
            nonlocal column
            if column != (now := (player.world, player.x // 1, player.z // 1)):
                column, loadout.still_since_tick = now, clock.tick

        self._watches[player] = clock.every(1, look)

    def _stop_watching(self, player: Player) -> None:
        if watch := self._watches.pop(player, None):
            watch.cancel()
