from mobwright.content import Content


def test_two_real_dungeons_load_whole_from_the_old_layout(real_dungeons):
    content = Content.load(real_dungeons)
    assert content.counts == {"bosses": 29, "items": 128, "packages": 2, "powers": 7}
    assert [it.missing_bosses for it in content.disabled_packages.values()] == [(), ()]


def test_their_one_mistake_is_not_buried(real_dungeons):
    serious = [it for it in Content.load(real_dungeons).diagnostics if it.severity != "note"]
    assert [it.code for it in serious] == ["unknown-reference", "bare-enchantment"]
    assert "did you mean 'the_climb_" in serious[0].message
