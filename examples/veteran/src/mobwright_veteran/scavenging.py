"""A gathering skill: coins from cobwebs."""

from mobwright import BlockBreak, Game, GatheringSkill, SkillGroup, hookimpl

from mobwright_veteran.hooks import after_scavenge

XP_PER_COBWEB = 20
LEVELS_PER_COIN = 10


class Scavenging:
    def __init__(self, game: Game) -> None:
        self._game = game

    @hookimpl
    def gathering_skills(self) -> list[GatheringSkill]:
        skill = GatheringSkill(
            "SCAVENGING",
            SkillGroup.GATHERING,
            describe=lambda level: [f"&7Coins in a cobweb: &f{level // LEVELS_PER_COIN}"],
            pays_for=lambda material: material == "COBWEB",
            reward=self._search,
        )
        return [skill]

    def _search(self, block: BlockBreak, level: int) -> None:
        self._game.gathering.train(block.player, "SCAVENGING", XP_PER_COBWEB)
        self._game.items.pay_coins(block.player, level // LEVELS_PER_COIN)
        self._game.hooks.tell(after_scavenge, block.player, level)
