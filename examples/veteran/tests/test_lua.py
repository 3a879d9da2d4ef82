from pathlib import Path


def test_a_power_can_ask_for_victories(make_arena, veteran):
    arena = make_arena(Path(__file__).parent / "data")
    ana = veteran(arena, 3)
    ana.hit(arena.spawn("sergeant"), 1)
    assert "3 victories? Show me." in ana.messages
