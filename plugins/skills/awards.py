"""The XP that a kill pays each player."""

from mobwright import Game, Kill, Player, Share, Skill, XpGain, weapon_skill_of, xp_for_kill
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

    def pay(self, kill: Kill) -> None:
        elite = kill.elite
        if elite.is_minion or not (
            elite.boss.drops_skill_xp and self._settings.is_on_in(elite.world)
        ):
            return
        for share in kill.shares:
            if self._settings.is_on_in(share.player.world) and self._levels.are_loaded(
                share.player
            ):
                self._pay_share(kill, share)

    def _pay_share(self, kill: Kill, share: Share) -> None:
        player, elite = share.player, kill.elite
        weapon = weapon_skill_of(player.equipment.main_hand)
        combat_level = self._game.players.combat_level(player)
        by_boss = self._settings.use_boss_xp_factor
        effective_level, weapon_xp, armor_xp = xp_for_kill(
            elite.level,
            elite.boss.health_multiplier if by_boss else 1.0,
            elite.boss.damage_multiplier if by_boss else 1.0,
            combat_level,
            self._levels.level(player, weapon) if weapon else 1,
            self._levels.level(player, Skill.ARMOR),
            share.fraction,
            share.weapon_damage / share.damage,
            self._farming.enable_farming_protection,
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
