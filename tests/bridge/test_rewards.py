import re

from tests.bridge.adapter import ANA, at

STARTER_ITEMS = 12
COAL_ORE_XP = 1


def mined(seq):
    block = {"type": "block_broken", "seq": seq, "player": ANA, "location": at(seq, 60, 0)}
    return block | {"material": "COAL_ORE", "tool": {"material": "IRON_PICKAXE"}}


def xp_after(adapter, *numbers):
    adapter.tick(*map(mined, numbers))
    adapter.until(lambda: adapter.acknowledged == max(numbers))
    return int(re.search(r"Mining: 0 XP\((\d+)", adapter.type("/stats"))[1])


def test_an_event_counts_once_however_often_it_is_sent(start):
    with start() as adapter:
        adapter.join()
        assert xp_after(adapter, 1, 1) == COAL_ORE_XP
    with start() as adapter:
        adapter.join()
        assert xp_after(adapter, 1, 2) == 2 * COAL_ORE_XP


def test_a_new_boot_of_the_server_counts_from_one_again(start):
    with start() as adapter:
        adapter.join()
        xp_after(adapter, 1)
    with start(boot="the next") as adapter:
        adapter.join()
        assert xp_after(adapter, 1) == 2 * COAL_ORE_XP


def test_items_are_offered_in_order_until_the_inventory_has_them(start):
    def offers(last_grant):
        with start() as adapter:
            adapter.join(last_grant)
            adapter.until(lambda: adapter.seen("grant_offered"))
        return [(op["after"], op["number"]) for op in adapter.seen("grant_offered")]

    every = [(number, number + 1) for number in range(STARTER_ITEMS)]
    assert offers(0) == offers(0) == every
    assert offers(10) == every[10:]
