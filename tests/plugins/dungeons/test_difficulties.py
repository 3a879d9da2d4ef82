import pytest

from mobwright import Difficulty, DifficultyScheme


def entries(written):
    """From `id:name` pairs, in which `-` is a missing id."""
    pairs = (entry.split(":") for entry in written.split(","))
    return [Difficulty(name, None if id_ == "-" else id_) for id_, name in pairs]


@pytest.mark.parametrize(
    ("written", "ids"),
    [
        ("0:normal,1:hard,2:mythic", "0 1 2"),
        ("-:normal,-:hard,-:mythic", "0 1 2"),
        ("-:Easy,-:Medium,-:Hard", "0 1 2"),
        ("-:easy,-:normal,-:hard", "0 0 1"),
        ("-:easy,-:hard", "0 2"),
        ("-:medium,-:hard", "1 2"),
        ("-:hard", "1"),
        ("-:easy,-:hard,-:mythic", "0 1 2"),
        ("0:easy,1:medium,2:hard", "0 1 2"),
        ("0:easy,1:hard", "0 1"),
        ("2:normal,0:mythic", "2 0"),
        ("easy:A,medium:B,hard:C", "0 1 2"),
        ("easy:normal,hard:mythic", "0 2"),
        ("normal:easy,hard:medium", "0 1"),
        ("easy:A,hard:B,mythic:C", "0 1 2"),
        ("-:&aNormal,-: &c&lHARD ", "0 1"),
        ("heroic:hard", "1"),
        ("story:easy,heroic:hard", "0 2"),
        ("abyss:Abyss", "abyss"),
        ("-:Nightmare", "nightmare"),
        ("0:normal,3:mythic", "0 2"),
        ("0:normal,3:Ultra", "0 3"),
        ("1.0:Veteran", "1.0"),
        ("-:normal,-:medium,-:hard", "0 1 1"),
        ("x:normal,x:mythic", "2 2"),
    ],
)
def test_each_difficulty_resolves_to_its_tier(written, ids):
    package = entries(written)
    assert [DifficultyScheme(package).id_of(entry) for entry in package] == ids.split()


@pytest.mark.parametrize(
    ("written", "chosen", "matching", "others"),
    [
        ("0:normal,1:hard,2:mythic", 1, ["1", "HARD", "medium"], ["0", "2", "mythic", ""]),
        ("-:Easy,-:Medium,-:Hard", 2, ["2", "hard", "mythic"], ["1"]),
        ("heroic:hard", 0, ["heroic", "1", "hard"], ["0"]),
        ("abyss:Abyss", 0, [" &5ABYSS"], ["0"]),
        ("0:easy,1:hard", 1, ["1"], ["hard"]),
    ],
)
def test_a_filter_is_read_by_the_packages_own_scheme(written, chosen, matching, others):
    package = entries(written)
    scheme = DifficultyScheme(package)
    assert all(scheme.matches(package[chosen], [*others, id_]) for id_ in matching)
    assert not scheme.matches(package[chosen], others)
    assert not scheme.matches(None, matching)
