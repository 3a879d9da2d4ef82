import pytest

from tests.bridge.adapter import ANA, words

STARTER_ITEMS = 12


def health(adapter):
    last = adapter.seen("health_set")[-1]
    return last["health"], last["max_health"]


def test_a_player_arrives_with_the_health_that_they_left_with(start):
    with start() as adapter:
        adapter.join(health_share=0.15)
        assert health(adapter) == pytest.approx((3, 20))


def test_the_share_is_of_the_health_that_their_skills_give(start):
    with start() as adapter:
        adapter.join()
        adapter.type("/em skill set ana ARMOR 50")
        _, full = health(adapter)
    with start() as adapter:
        adapter.join(health_share=0.25)
        assert full > 20
        assert health(adapter) == pytest.approx((full / 4, full))


@pytest.mark.parametrize("share", [0, -1, 1.5])
def test_a_share_of_health_that_nobody_can_have_is_refused(start, share, caplog):
    with start() as adapter:
        adapter.tick(adapter.arrival(health_share=share))
    assert "a share of health must be above 0" in caplog.text


def test_an_operator_loses_their_rights_at_once_or_at_the_next_roster(start):
    def may_give():
        return "permission" not in adapter.type("/em money add ana 1")

    with start() as adapter:
        adapter.join()
        adapter.tick({"type": "operator_changed", "player": ANA, "operator": False})
        assert not may_give()
        adapter.tick({"type": "roster", "players": [adapter.arrival(operator=True)]})
        assert may_give()


def offers_and_coins(adapter, arrival):
    adapter.tick(arrival)
    coins = adapter.until(lambda: "Coins" in (told := adapter.type("/em money check")) and told)
    for _ in range(2):
        adapter.wait_for_storage()
        adapter.tick()
    return len(adapter.seen("grant_offered")), coins.splitlines()[-1]


def test_one_whose_inventory_is_newer_than_the_database_gets_no_second_kit(start):
    with start() as adapter:
        arrival = adapter.arrival(last_grant=STARTER_ITEMS)
        assert offers_and_coins(adapter, arrival) == (0, "Coins: 5")


@pytest.mark.parametrize(("newcomer", "offers"), [(True, STARTER_ITEMS), (False, 0)])
def test_one_whom_only_the_database_knows_gets_a_kit_and_no_more_coins(start, newcomer, offers):
    with start() as adapter:
        assert offers_and_coins(adapter, adapter.arrival() | {"newcomer": True})[0] == STARTER_ITEMS
        adapter.tick({"type": "grant_delivered", "player": ANA, "number": STARTER_ITEMS})
    with start() as adapter:
        arrival = adapter.arrival() | {"newcomer": newcomer}
        assert offers_and_coins(adapter, arrival) == (offers, "Coins: 5")


@pytest.mark.parametrize(
    ("name", "uuid", "is_member"),
    [
        ("ana", ANA, True),
        ("ANA", "ae08c02a-e53e-3302-8171-aaa06c942694", False),
        ("ANA", "0b1f6c1e-7d53-4c0a-9a55-3f2f6f0c8e11", True),
    ],
)
def test_a_groups_name_is_exact_offline_and_in_any_case_at_mojang(
    start, folder, name, uuid, is_member
):
    groups = "groups: {staff: {members: [ana], permissions: ['*']}}"
    with start(folder({"mobwright.yml": groups})) as adapter:
        adapter.tick(adapter.arrival(name=name, id=uuid, operator=False))
        ops = adapter.tick({"type": "command_typed", "player": uuid, "line": "em spawn boss x"})
    told = " ".join(words(op["text"]) for op in ops if op["op"] == "message")
    assert ("lack the permission" not in told) is is_member
