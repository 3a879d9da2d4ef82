def test_a_cobweb_pays_xp_and_coins(arena):
    ana = arena.join("ana")
    arena.command("/mmoedit ana scavenging 30")
    ana.harvest("COBWEB")
    assert (ana.xp_gained("SCAVENGING"), arena.game.items.coins(ana.player)) == (20, 3)
    assert "Coins in a cobweb: 3" in ana.command("/scavenging")


def test_a_cobweb_that_was_placed_pays_nothing(arena):
    ana = arena.join("ana")
    ana.place("COBWEB")
    ana.harvest("COBWEB")
    assert ana.xp_gained("SCAVENGING") == 0
