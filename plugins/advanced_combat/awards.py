"""The class XP that a kill pays."""

from collections.abc import Callable, Iterable

from mobwright import (
    ClassForm,
    CombatMode,
    Elite,
    Game,
    Kill,
    Player,
    Sound,
    Title,
    XpGain,
    hookimpl,
    xp_for_kill,
)
from mobwright.plugins.advanced_combat.progress import Progress
from mobwright.plugins.advanced_combat.roles import Roles
from mobwright.plugins.advanced_combat.settings import ClassFarming, SkillWorlds

TRACK = "classes"
SHARE = 0.5
"""Of what a lone player's weapon skill would gain, whatever their own part in the kill."""
LEVEL_WINDOW = 5
CAP_ORDER = 1000
CAP_COOLDOWN = "classes:at the cap"
CAP_COOLDOWN_TICKS = 300
LEVEL_UP_SOUND = "entity.player.levelup"


def reward_of(elite: Elite) -> int:
    boss = elite.boss
    multipliers = boss.health_multiplier, boss.damage_multiplier
    return xp_for_kill(elite.level, *multipliers, 1, 1, 1, SHARE, 1.0, False)[1] or 0


class Awards:
    def __init__(
        self,
        game: Game,
        worlds: SkillWorlds,
        farming: ClassFarming,
        progress: Progress,
        roles: Roles,
        supporters: Callable[[Elite], Iterable[Player]],
    ) -> None:
        self._game = game
        self._worlds = worlds
        self._farming = farming
        self._progress = progress
        self._roles = roles
        self._supporters = supporters

    @hookimpl
    def after_kill(self, kill: Kill) -> None:
        elite, worlds = kill.elite, self._worlds
        if not worlds.skill_system_enabled or worlds.excludes(elite.world):
            return
        was_damaged = any(tally.damage for tally in elite.tallies.values())
        if elite.is_minion or not (elite.boss.drops_skill_xp and was_damaged):
            return
        damagers = (share.player for share in kill.shares)
        for player in dict.fromkeys((*damagers, *self._supporters(elite))):
            form = self._roles.of(player).form
            if form and self._learns_from(player, elite):
                self._pay(player, form, elite)

    def _learns_from(self, player: Player, elite: Elite) -> bool:
        role = self._roles.of(player)
        if not role.managed or player.id in elite.excluded or self._worlds.excludes(player.world):
            return False
        if not self._farming.enable_farming_protection or elite.combat_mode is CombatMode.SCALED:
            return True
        return elite.level >= role.level - LEVEL_WINDOW

    def _pay(self, player: Player, form: ClassForm, elite: Elite) -> None:
        progress = self._progress
        if room := progress.room(player, form):
            amount = reward_of(elite)
            gain = XpGain(amount=amount, player=player, track=TRACK, skill=form.id, elite=elite)
            gain.apply("class cap", lambda xp: min(xp, room), CAP_ORDER)
            self._game.players.award_xp(gain, lambda xp: progress.add(player, form, xp))
        clock = self._game.clock
        if not (progress.room(player, form) or clock.cooldown(player, CAP_COOLDOWN)):
            clock.set_cooldown(player, CAP_COOLDOWN, CAP_COOLDOWN_TICKS)
            self._game.display.tell(player, f"&e{progress.explain_cap(player, form)}")

    @hookimpl
    def after_level_up(self, player: Player, track: str, skill: str, level: int) -> None:
        if track == TRACK:
            name, display = self._game.classes.forms[skill].name, self._game.display
            display.tell(player, f"&6{name} &7has reached level &6{level}&7.")
            display.show(Title(player.id, "", f"&6{name} {level}"))
            display.show(Sound(LEVEL_UP_SOUND, player.location, player=player.id))
