"""A whole dungeon, with one file at a time saved or typed in another way."""

import re
import unicodedata

import pytest

CLEAN = {
    "custombosses/sluice_keeper.yml": """\
entityType: DROWNED
name: "&bGardien de l'écluse"
level: 20
healthMultiplier: 2.5
isRegionalBoss: true
instanced: true
spawnLocations:
  - cistern,20.5,64,0.5
powers:
  - marée.lua
uniqueLootList:
  - filename: épée.yml
    chance: 1
""",
    "customitems/épée.yml": """\
material: IRON_SWORD
name: "&bÉpée d'écume"
itemType: UNIQUE
dropWeight: 0.5
enchantments:
  - SHARPNESS,4
""",
    "content_packages/cistern.yml": """\
name: "&bLa Citerne inondée"
contentType: INSTANCED_DUNGEON
worldName: cistern
startLocation: cistern,0.5,64,0.5
contentLevel: 20
dungeonObjectives:
  - filename=sluice_keeper.yml
difficulties:
  - name: normal
    id: 0
    levelSync: 25
""",
    "powers/marée.lua": """\
return {
  api_version = 1,

  on_boss_damaged_by_player = function(context)
    context.event:multiply_damage_amount(0.5)
    context.boss:send_message("La marée monte")
  end,
}
""",
    "MobCombatSettings.yml": """\
# Réglé à la main
normalizedDamageToEliteMultiplier: 1.5
""",
}


def rewritten(pattern, replacement):
    return lambda text: re.sub(pattern, replacement, text, flags=re.MULTILINE).encode()


SAVED = {
    "a byte-order mark": lambda text: text.encode("utf-8-sig"),
    "CRLF": rewritten("\n", "\r\n"),
    "trailing blanks": rewritten("\n", " \t\n"),
    "no last line end": lambda text: text.rstrip().encode(),
}
TYPED_IN_YAML = {
    "keys in lower case": rewritten(r"\w+:", lambda key: key[0].lower()),
    "names in lower case": rewritten(r"\b[A-Z_]{4,}\b", lambda name: name[0].lower()),
    "quoted numbers": rewritten(r": ([\d.]+|true)$", r": '\1'"),
    "decimal commas": rewritten(r": (\d+)\.(\d+)$", r": \1,\2"),
    "a tab after the colon": rewritten(": ", ":\t"),
    "decomposed accents in a file's name": rewritten(
        r"\w+\.(lua|yml)", lambda name: unicodedata.normalize("NFD", name[0])
    ),
}
INDENTED_WITH_TABS = rewritten("^  ", "\t")
(POWER,) = (file for file in CLEAN if file.endswith(".lua"))

HARMLESS = [
    pytest.param(file, save, id=f"{file} with {how}")
    for file, text in CLEAN.items()
    for how, save in (
        SAVED | ({"tabs": INDENTED_WITH_TABS} if file == POWER else TYPED_IN_YAML)
    ).items()
    if save(text) != text.encode()
]
UNCLEAR = [
    *((file, lambda text: text.encode("cp1252"), "UTF-8") for file in CLEAN),
    *((file, lambda text: text.encode("utf-16"), "UTF-8") for file in CLEAN),
    *((file, INDENTED_WITH_TABS, "tab") for file in list(CLEAN)[:3]),
    ("customitems/épée.yml", lambda text: f"{text}\t\n".encode(), "tab"),
    (POWER, rewritten("on_boss", "On_Boss"), "did you mean 'on_boss_damaged_by_player'"),
    ("MobCombatSettings.yml", rewritten(r"1\.5", "1,500"), "1,500"),
]


@pytest.fixture
def play(mobwright, folder):
    return lambda: mobwright("run", "cistern", "--data", folder({}), "--party", 25).stdout


def test_each_of_the_clean_files_shows_in_the_run(folder, play):
    folder(CLEAN)
    told = play()
    # 20.83 by the formula, times 1.5 by the settings, and halved by the power.
    assert "hits Gardien de l'écluse for 15.62 (71.88/87.5)" in told
    assert "La Citerne inondée" in told
    assert "loots Épée d'écume" in told


@pytest.mark.parametrize(("file", "save"), HARMLESS)
def test_a_harmless_difference_gives_the_clean_result(folder, play, file, save):
    data = folder(CLEAN)
    clean = play()
    (data / file).write_bytes(save(CLEAN[file]))
    assert play() == clean


@pytest.mark.parametrize(("file", "save", "cause"), UNCLEAR)
def test_an_unclear_file_is_named_with_the_cause(mobwright, folder, file, save, cause):
    data = folder(CLEAN)
    (data / file).write_bytes(save(CLEAN[file]))
    result = mobwright("check", "--data", data)
    assert result.exit_code == 1
    assert re.search(rf"^{file}:\d+: error: .*{cause}", result.stdout, re.MULTILINE)


@pytest.mark.parametrize(
    ("written", "told"),
    [("'0.5'", "for 15.62"), ("0,5", "a call ends in 0,5, one number too many")],
)
def test_a_number_in_lua_is_read_as_meant_or_named(folder, play, written, told):
    folder(CLEAN | {POWER: CLEAN[POWER].replace("0.5", written)})
    assert told in play()


def test_a_dungeon_whose_boss_cannot_be_read_says_why(mobwright, folder):
    boss = "custombosses/sluice_keeper.yml"
    data = folder(CLEAN | {boss: INDENTED_WITH_TABS(CLEAN[boss]).decode()})
    assert "indent with spaces" in mobwright("run", "cistern", "--data", data).stderr
