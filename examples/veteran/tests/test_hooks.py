import pytest
from mobwright import Game, Player, hookimpl


class Spiders:
    def __init__(self, game: Game) -> None:
        self._game = game

    @hookimpl
    def after_player_join(self, player: Player) -> None:
        self._game.display.tell(player, "Mind the webs.")

    @hookimpl
    def after_scavenge(self, player: Player) -> None:
        self._game.display.tell(player, "A spider wakes up.")


@pytest.mark.parametrize(("disable", "woken"), [([], True), (["veteran"], False)])
def test_spiders_works_with_and_without_veteran(make_arena, disable, woken):
    ana = make_arena(plugins=[Spiders], disable=disable).join("ana")
    ana.harvest("COBWEB")
    assert "Mind the webs." in ana.messages
    assert ("A spider wakes up." in ana.messages) == woken
