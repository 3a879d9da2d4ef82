import attrs
import pytest

from mobwright import (
    Content,
    Host,
    Joined,
    Left,
    Log,
    PlayerInfo,
    Profile,
    ProfileLoaded,
    Record,
    RefusedError,
    Save,
    SaveConfirmed,
    stored,
)

ANA = PlayerInfo("ana")


@stored("purse", lambda old: {"coins": old["gold"] * 10})
@attrs.frozen
class Purse:
    coins: int = 0


class Silent:
    """Storage that never answers, so that each test decides what comes back and when."""

    def request(self, request):
        return None

    def answers(self):
        return []


@pytest.fixture
def host():
    return Host(Content.bundled(), storage=Silent())


def join(host, profile):
    effects = host.step([Joined(ANA, profile)])
    return host.game.world.entity(ANA.id), effects


def test_a_change_is_saved_once_at_the_end_of_the_tick_without_other_records(host):
    ana, _ = join(host, Profile({"gone": Record(7, {"x": 1})}))
    host.game.profiles.put(ana, Purse(1))
    host.game.profiles.put(ana, Purse(2))
    assert host.step() == [Save(1, {ANA.id: {"purse": Record(2, {"coins": 2})}})]
    assert host.step() == []


def test_an_old_record_is_upgraded(host):
    ana, _ = join(host, Profile({"purse": Record(1, {"gold": 4})}))
    assert host.game.profiles.get(ana, Purse) == Purse(40)


@pytest.mark.parametrize("record", [Record(3, {"coins": 5}), Record(2, {"coins": "many"})])
def test_a_record_that_cannot_be_read_is_never_overwritten(host, record):
    ana, _ = join(host, Profile({"purse": record}))
    assert host.game.profiles.get(ana, Purse) is None
    with pytest.raises(RefusedError):
        host.game.profiles.put(ana, Purse(0))
    assert [type(effect) for effect in host.step()] == [Log]


def test_nothing_is_earned_or_stored_until_the_profile_has_loaded(host):
    ana, _ = join(host, None)
    golem = host.game.spawns.boss(host.game.content.boss("training_golem"), ana.location)
    host.game.combat.hit(ana, golem, 100)
    assert not any(isinstance(effect, Save) for effect in host.step())
    host.step([ProfileLoaded(ANA.id, Profile({"purse": Record(2, {"coins": 3})}))])
    assert host.game.profiles.get(ana, Purse) == Purse(3)


@pytest.mark.parametrize(("confirmed", "coins"), [(0, 9), (1, 5)])
def test_an_unconfirmed_save_outranks_the_profile_of_a_player_who_comes_back(
    host, confirmed, coins
):
    ana, _ = join(host, Profile())
    host.game.profiles.put(ana, Purse(9))
    host.step([Left(ANA.id), SaveConfirmed(confirmed)])
    ana, _ = join(host, Profile({"purse": Record(2, {"coins": 5})}))
    assert host.game.profiles.get(ana, Purse) == Purse(coins)
