"""The bonuses that bots choose for themselves."""

from mobwright import Game, Player, Skill, hookimpl
from mobwright.plugins.skills.bonuses.choices import MOST_PER_SKILL, Choices
from mobwright.plugins.skills.bonuses.rulebook import Rulebook

_FAVOURITES = {
    Skill.ARMOR: "battle_hardened evasion fortify second_wind",
    Skill.SWORDS: "duelist expose_weakness lacerate riposte poise",
    Skill.AXES: "momentum devastating_blow executioner wound",
    Skill.BOWS: "rangers_focus barrage frostbite pack_hunter hunters_mark",
    Skill.CROSSBOWS: "heavy_bolts hunters_prey quick_reload steady_aim",
    Skill.TRIDENTS: "impale storm_caller poseidons_favor snare",
    Skill.HOES: "grim_reach death_mark soul_drain",
    Skill.MACES: "righteous_fury crushing_blow judgment concussion",
    Skill.SPEARS: "polearm_mastery precision_thrust phalanx long_reach",
    Skill.STAVES: "stoke_the_flames smolder battlemages_guard concussive_blast",
    Skill.WANDS: "spellweave hex_brand echo_bolt arcane_ward",
}
"""The best first: those that help in most fights, and need no special way of playing."""


class BotPicks:
    def __init__(self, game: Game, rulebook: Rulebook, choices: Choices) -> None:
        self._game = game
        self._rulebook = rulebook
        self._choices = choices

    @hookimpl
    def choose_bot_bonuses(self, player: Player, skill: Skill, count: int) -> None:
        level = self._game.players.skill_level(player, skill)
        ids = (f"{skill.lower()}_{name}" for name in _FAVOURITES[skill].split())
        bonuses = ((it, self._rulebook.bonus(it, level)) for it in ids)
        unlocked = [it for it, bonus in bonuses if bonus.enabled and level >= bonus.unlock_level]
        for bonus_id in unlocked[: min(count, MOST_PER_SKILL)]:
            self._choices.add(player, bonus_id)
