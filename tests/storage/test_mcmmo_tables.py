import json
import uuid

import pytest
from sqlalchemy import event, text
from sqlalchemy.engine import Engine

from mobwright.storage import StorageError, names, rows
from mobwright.storage.engines import mysql_engine
from mobwright.storage.foreign.mcmmo import read_mcmmo
from mobwright.storage.site import Site
from tests.storage.servers import Place
from tests.storage.test_imports import ANA, BEN, MINER

CAT, DAN, EVE = (str(uuid.UUID(int=number)) for number in (3, 4, 5))
LOST_NAME = "_INVALID_OLD_USERNAME_"
LOGIN_SECONDS = 1_767_225_600
OLD_SKILLS = {
    "taming": (12, 500),
    "mining": (412, 3150),
    "woodcutting": (230, 870),
    "repair": (105, 40),
    "unarmed": (3, 10),
    "herbalism": (88, 1200),
    "excavation": (351, 7999),
    "archery": (64, 15),
    "swords": (600, 12000),
    "axes": (20, 300),
    "acrobatics": (150, 2),
}
SKILLS = {
    **OLD_SKILLS,
    "fishing": (455, 9100),
    "crossbows": (2, 75),
    **dict.fromkeys(("alchemy", "tridents", "maces", "spears"), (0, 0)),
}
"""The levels and XP in `MINER`."""


def run(url, *statements):
    engine = mysql_engine(url)
    with engine.begin() as db:
        for statement in statements:
            db.execute(text(statement))
    engine.dispose()


def write(url, users, prefix="mcmmo_", skills=SKILLS):
    """Each user is a name, a UUID and a last login, and has the same figures."""
    values = ", ".join(str((number, *user)) for number, user in enumerate(users, 1))
    run(
        url,
        f"CREATE TABLE `{prefix}users` (id INT PRIMARY KEY, user VARCHAR(40), uuid VARCHAR(36), "
        "lastlogin BIGINT)",
        f"INSERT INTO `{prefix}users` VALUES {values.replace('None', 'NULL')}",
    )
    for part, table in enumerate(("skills", "experience")):
        columns = ", ".join(f"{it} INT UNSIGNED DEFAULT {skills[it][part]}" for it in skills)
        run(
            url,
            f"CREATE TABLE `{prefix}{table}` (user_id INT UNSIGNED PRIMARY KEY, {columns})",
            f"INSERT INTO `{prefix}{table}` (user_id) SELECT id FROM `{prefix}users`",
        )


@pytest.fixture
def url(mariadb):
    return mariadb.new_url()


@pytest.mark.parametrize("scale", ["1000", "100"])
def test_the_tables_import_to_the_same_as_the_flat_file(mobwright, url, tmp_path, scale):
    users = [
        ("Miner", ANA, LOGIN_SECONDS),
        ("miner", BEN, LOGIN_SECONDS + 1),
        (LOST_NAME, CAT, 0),
        ("Dan", None, 0),
        ("Eve", None, LOGIN_SECONDS),
        ("Nobody", None, LOGIN_SECONDS),
    ]
    write(url, users)
    run(url, "ALTER TABLE mcmmo_skills ADD total INT DEFAULT 2392")
    lines = (
        MINER.replace("Miner", name)
        .replace(ANA, player or "NULL")
        .replace("1767225600000", str(login * 1000 or -1))
        for name, player, login in users
    )
    file, cache = tmp_path / "mcmmo.users", tmp_path / "usercache.json"
    file.write_text("\n".join(["# made today", *lines]))
    cache.write_text(json.dumps([{"name": "EVE", "uuid": EVE}]))
    options = "--scale", scale, "--uuid", f"dan={DAN}", "--usercache", cache, "--format", "json"

    def outcome(source, place):
        report = json.loads(mobwright("import", "mcmmo", source, *options, *place.options).stdout)
        site = Site(place.state)
        with site.transaction() as db:
            stored = [rows.read_profile(db, it).records for it in (ANA, BEN, CAT, DAN, EVE)]
            logins = db.execute(
                text("SELECT id, name, last_joined FROM mobwright_players ORDER BY id")
            ).all()
            bearers = [names.owner_of(db, name) for name in ("Miner", LOST_NAME)]
        site.close()
        (skipped,) = report["skipped"]
        return skipped.pop("place"), (report, bearers, stored, logins)

    line, from_file = outcome(file, Place(tmp_path / "from file"))
    row, from_tables = outcome(f"jdbc:{url}?useSSL=false", Place(tmp_path / "from tables"))
    assert (line, row, from_tables) == ("line 7", "mcmmo_users id 6", from_file)
    report, bearers, stored, _ = from_tables
    assert (report["imported"], bearers, all(stored)) == (5, [(BEN, "miner"), None], True)


def test_an_old_database_lacks_uuids_and_the_later_skills(url):
    write(url, [("Miner", None, 0)], skills=OLD_SKILLS)
    run(url, "ALTER TABLE mcmmo_users DROP uuid")
    (miner,) = read_mcmmo(url, 1, {"miner": BEN}).players
    figures = [miner.number(it) for it in ("MINING.level", "MINING.xp", "FISHING.level")]
    assert (miner.id, figures, miner.warnings) == (BEN, [412, 3150, 0], [])


def test_a_missing_row_counts_as_zero_and_a_row_of_no_user_is_passed_over(url):
    write(url, [("Ana", ANA, 0), ("Ben", BEN, 0), ("Gone", CAT, 0)])
    run(
        url,
        "DELETE FROM mcmmo_skills WHERE user_id = 1",
        "DELETE FROM mcmmo_experience WHERE user_id = 2",
        "DELETE FROM mcmmo_users WHERE id = 3",
    )
    players = read_mcmmo(url, 1, {}).players
    read = [(it.name, it.number("MINING.level"), it.number("MINING.xp")) for it in players]
    assert read == [("Ana", 0, 3150), ("Ben", 412, 0)]


@pytest.mark.parametrize("prefix", ["", "Sky-Block_"])
def test_the_only_prefix_is_found_among_the_tables_of_other_plugins(url, prefix):
    write(url, [("Ana", ANA, 0)], prefix)
    run(url, *(f"CREATE TABLE jobs_{it} (id INT)" for it in ("users", "skills", "experience")))
    run(url, "CREATE TABLE forum_users (id INT, user TEXT)")
    assert [player.id for player in read_mcmmo(url, 1, {}).players] == [ANA]


def test_of_several_prefixes_the_operator_chooses(mobwright, on_sqlite, url):
    write(url, [("Ana", ANA, 0)])
    write(url, [("Ben", BEN, 0), ("Cat", CAT, 0)], "sky_")
    with pytest.raises(StorageError, match="'mcmmo_', 'sky_'; choose one with --table-prefix"):
        read_mcmmo(url, 1, {})
    with pytest.raises(StorageError, match="prefix 'sky', only with 'mcmmo_', 'sky_'"):
        read_mcmmo(url, 1, {}, "sky")
    result = mobwright("import", "mcmmo", url, "--table-prefix", "sky_", *on_sqlite.options)
    assert "Imported 2 players" in result.stdout


def test_a_database_without_all_three_tables_is_refused(url):
    write(url, [("Ana", ANA, 0)])
    run(url, "DROP TABLE mcmmo_experience")
    with pytest.raises(StorageError, match=r"lacks mcMMO's tables .* --table-prefix"):
        read_mcmmo(url, 1, {})


def test_a_file_has_no_table_prefix(tmp_path):
    with pytest.raises(StorageError, match="--table-prefix does not apply"):
        read_mcmmo(tmp_path / "mcmmo.users", 1, {}, "mcmmo_")


def test_more_players_take_no_more_queries(mariadb):
    def queries(players):
        url, statements = mariadb.new_url(), []
        write(url, [(f"p{it}", str(uuid.UUID(int=it)), 0) for it in range(players)])

        def note(connection, cursor, statement, *_):
            statements.append(statement)

        event.listen(Engine, "before_cursor_execute", note)
        try:
            assert len(read_mcmmo(url, 1, {}).players) == players
        finally:
            event.remove(Engine, "before_cursor_execute", note)
        return len(statements)

    assert queries(1) == queries(500)
