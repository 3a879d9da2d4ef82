"""The XP that a kill pays each player."""

from mobwright import (
    Elite,
    Game,
    Kill,
    KillShare,
    Player,
    Skill,
    XpGain,
    XpTerms,
    weapon_skill_of,
    xp_for_kill,
)
from mobwright.plugins.skills.feedback import Feedback
from mobwright.plugins.skills.levels import Levels
from mobwright.plugins.skills.settings import FarmingSettings, SkillSettings

TRACK = "skills"


class Awards:
    def __init__(
        self,
        game: Game,
        settings: SkillSettings,
        farming: FarmingSettings,
        levels: Levels,
        feedback: Feedback,
    ) -> None:
        self._game = game
        self._settings = settings
        self._farming = farming
        self._levels = levels
        self._feedback = feedback

    def terms(self, elite: Elite) -> XpTerms | None:
        """None if it pays nothing."""
        boss, window = elite.boss, self._farming.enable_farming_protection
        if elite.is_minion or not (boss.drops_skill_xp and self._settings.is_on_in(elite.world)):
            return None
        if not self._settings.use_boss_xp_factor:
            return XpTerms(1.0, 1.0, window)
        return XpTerms(boss.health_multiplier, boss.damage_multiplier, window)

    def pay(self, kill: Kill) -> None:
        if (terms := self.terms(kill.elite)) is None:
            return
        for share in kill.shares:
            if self._settings.is_on_in(share.player.world) and self._levels.are_loaded(
                share.player
            ):
                self._pay_share(kill, share, terms)

    def _pay_share(self, kill: Kill, share: KillShare, terms: XpTerms) -> None:
        player, elite = share.player, kill.elite
        weapon = weapon_skill_of(player.equipment.main_hand)
        combat_level = self._game.players.combat_level(player)
        effective_level, weapon_xp, armor_xp = xp_for_kill(
            elite.level,
            terms.health_multiplier,
            terms.damage_multiplier,
            combat_level,
            self._levels.level(player, weapon) if weapon else 1,
            self._levels.level(player, Skill.ARMOR),
            share.fraction,
            share.weapon_damage / share.damage,
            terms.level_window,
        )
        if effective_level < elite.level:
            self._feedback.capped(player, elite.level, combat_level)
        due = ((weapon, weapon_xp), (Skill.ARMOR, armor_xp))
        gains = {skill: self._gain(kill, player, skill, xp) for skill, xp in due if skill}
        self._feedback.paid(player, kill.location, gains)

    def _gain(self, kill: Kill, player: Player, skill: Skill, amount: int | None) -> int:
        if amount is None:
            self._feedback.too_low(player, skill, kill.elite.level)
        if not amount:
            return 0
        gain = XpGain(amount=amount, player=player, track=TRACK, skill=skill, elite=kill.elite)
        return self._game.players.award_xp(gain, lambda xp: self._levels.add(player, skill, xp))
