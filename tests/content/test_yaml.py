"""Files are typed as SnakeYAML types them, and refused when past a limit."""

import pytest

from tests.content.loading import assert_reported, load_boss


def scalar(written):
    boss, _ = load_boss(f"eliteScript:\n  key: {written}\n")
    return boss.elite_script.scripts.entries[0].value.value


@pytest.mark.parametrize(
    ("written", "value"),
    [
        *[("yes", True), ("No", False), ("ON", True), ("off", False)],
        *[("+5", 5), ("+0", 0), ("-0", 0), ("010", 8), ("0x1F", 31), ("0b11", 3), ("1_000", 1000)],
        *[("1:30", 90), ("1:30.5", 90.5), ("1e3", 1000.0), ("1e-4", 0.0001)],
        *[(".5", 0.5), ("5.", 5.0), ("~", None), ("null", None), ("", None)],
        *[("&cName", None), ("&c Name", "Name"), ("'5'", "5"), ("!!str 5", "5"), ("a\t", "a")],
        (r'"\ud83d\ude00"', "\U0001f600"),
    ],
)
def test_scalars_are_typed_as_snakeyaml_types_them(written, value):
    assert (type(scalar(written)), scalar(written)) == (type(value), value)


@pytest.mark.parametrize(
    "written", ["y", "n", "tRue", "08", "0o10", "0:30", "1,2,3", "a.yml:0.5", "=", "a\tb", "1..2"]
)
def test_lookalikes_stay_text(written):
    assert scalar(written) == written


@pytest.mark.parametrize("written", [".inf", ".nan", "1e999", pytest.param("9" * 5000, id="9999")])
def test_no_number_is_ever_infinite(written):
    assert scalar(written) == written
    boss, diagnostics = load_boss(f"healthMultiplier: {written}\ntimeout: {written}")
    assert (boss.health_multiplier, boss.timeout) == (1, 0)
    assert_reported(diagnostics, ("error", 1), ("error", 2))


def test_a_colon_may_stand_unquoted_inside_brackets():
    boss, diagnostics = load_boss("phases: [imp.yml:0.5]\npowers: [bonus_coins.yml:3]")
    assert (boss.phases[0].fraction, boss.powers[0].argument, diagnostics) == (0.5, 3, ())


def test_a_question_mark_may_too():
    assert load_boss("deathMessages: [Why me?, 'a:b']")[0].death_messages == ("Why me?", "a:b")


def test_repeated_maps_are_not_merged():
    boss, _ = load_boss("eliteScript: {a: 1}\neliteScript: {b: 2}")
    assert [entry.key for entry in boss.elite_script.scripts.entries] == ["b"]


def test_anchors_and_merges_work_and_the_maps_own_keys_win():
    boss, diagnostics = load_boss(
        "uniqueLootList:\n- &base {filename: fang.yml, chance: &c 0.5}\n"
        "- {amount: 3, <<: *base, chance: 0.1}\nscale: *c"
    )
    assert [(it.chance, it.amount) for it in boss.unique_loot_list] == [(0.5, 1), (0.1, 3)]
    assert (boss.scale, diagnostics) == (0.5, ())


def test_a_colour_code_taken_for_an_anchor_is_reported():
    boss, diagnostics = load_boss("name: &cRed Boss")
    assert boss.name == "Boss"
    assert_reported(diagnostics, ("warning", 1, "&cRed", "quotes"))


@pytest.mark.parametrize("text", ["", "# later\n", "---\n"])
def test_an_empty_file_is_a_default_boss(text):
    boss, diagnostics = load_boss(text)
    assert (boss.entity_type, boss.name, diagnostics) == ("ZOMBIE", "Default Name", ())


@pytest.mark.parametrize(
    ("text", "line", "advice"),
    [
        ("level: 1\n---\nlevel: 2", 2, "second document"),
        ("powers:\n\t- taze.yml", 2, "tabs"),
        ("level: 1\nname: %x%", 2, "quotes"),
        ("name: a: b", 1, "quotes"),
        ("name: 'It's me'", 1, "quotes"),
        ("name: 'open\nlevel: 1\nscale: 2", 1, "close the quote"),
        ("name: a\nlevel:5\nscale: 2", 2, "space after the colon"),
        ("name: a\nlevel:\xa05\nscale: 2", 2, "no-break space"),
        ("name: a\n  level: 5", 2, "indentation"),
        ("name: *star*", 1, "quotes"),
        ("name: !!python/name:os.system", 1, "tag"),
        ("name: é\nlevel: \x1b", 2, "U+001B"),
        ("name:\xa0a\nlevel: 5", 2, "no-break space"),
        ("```yml\nlevel: 5\n```", 1, "backticks"),
        ("- a list", 1, "key: value"),
        ("lore: &a [*a]", 1, "alias"),
    ],
)
def test_what_is_not_yaml_is_skipped_with_advice(text, line, advice):
    boss, diagnostics = load_boss(text)
    assert boss is None
    assert_reported(diagnostics, ("error", line, advice))


def layered(first, next_layer, count):
    layers = (f"a{n}: &a{n} " + next_layer.replace("@", f"*a{n - 1}") for n in range(1, count))
    return "\n".join([f"a0: &a0 {first}", *layers])


@pytest.mark.parametrize(
    ("text", "limit"),
    [
        pytest.param("#" * (2 * 1024 * 1024 + 1), "2 MB", id="size"),
        pytest.param("a: " + "[" * 100_000, "64 levels", id="nesting"),
        pytest.param(layered("x", "[@]", 70), "64 levels", id="nesting by aliases"),
        pytest.param(layered("x", "[@, @, @, @]", 30), "200,000 nodes", id="aliases"),
        pytest.param(layered("{k: v}", "{<<: [@, @, @]}", 25), "200,000 nodes", id="merges"),
        pytest.param(layered("x" * 10**6, "[@, @, @]", 5), "2 MB", id="aliased text"),
    ],
)
def test_a_file_past_a_limit_is_refused_by_name(text, limit):
    boss, (diagnostic,) = load_boss(text)
    assert (boss, diagnostic.severity, diagnostic.code) == (None, "error", "limit")
    assert limit in diagnostic.message


def test_nesting_up_to_the_limit_loads():
    assert load_boss("eliteScript:\n  a: " + "[" * 62 + "]" * 62)[1] == ()
