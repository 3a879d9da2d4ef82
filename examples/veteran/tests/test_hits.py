def test_only_the_first_hit_is_harder(arena):
    golem, ana = arena.spawn("training_golem", level=25), arena.join("ana")
    assert [ana.hit(golem, 10), ana.hit(golem, 10)] == [15, 10]


def test_the_bonus_is_a_setting(make_arena):
    arena = make_arena({"veteran.yml": "openingBonus: 2"})
    golem, ana = arena.spawn("training_golem", level=25), arena.join("ana")
    assert ana.hit(golem, 10) == 30
