"""XP boosts that a permission gives."""

from mobwright import Game, Skill, XpGain
from mobwright.plugins.skills.settings import SkillSettings

ORDER = 50
CUSTOM = "customboost"
PERCENTS = {
    "quadruple": 400,
    "triple": 300,
    "150percentboost": 250,
    "double": 200,
    "50percentboost": 150,
    "25percentboost": 125,
    "10percentboost": 110,
}
_ALL = "all"


def _node(perk: str, scope: str) -> str:
    return f"elitemobs.perks.xp.{perk}.{scope.lower()}"


def perk_nodes() -> list[str]:
    return [_node(perk, scope) for perk in (CUSTOM, *PERCENTS) for scope in (*Skill, _ALL)]


def add_perk(game: Game, settings: SkillSettings, gain: XpGain) -> None:
    """Adds the first that the player holds, as a step that rounds down."""

    def held(perk: str) -> bool:
        nodes = (_node(perk, scope) for scope in (gain.skill, _ALL))
        return any(game.players.has_permission(gain.player, node, perk=True) for node in nodes)

    if held(CUSTOM):
        gain.apply(CUSTOM, lambda xp: xp * settings.custom_xp_perk_multiplier // 1, ORDER)
    elif perk := next(filter(held, PERCENTS), None):
        percent = PERCENTS[perk]
        gain.apply(perk, lambda xp: int(xp) * percent // 100, ORDER)
