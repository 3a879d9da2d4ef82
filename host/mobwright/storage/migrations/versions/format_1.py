"""The first format."""

from typing import Any

from alembic import op
from sqlalchemy import BigInteger, Boolean, Column, Integer, String, Text
from sqlalchemy.dialects.mysql import MEDIUMTEXT

revision = "1"
down_revision = None

_JSON = Text().with_variant(MEDIUMTEXT(), "mysql")


def upgrade() -> None:
    _create(
        "boots",
        _key("id"),
        _value("seat", String(64)),
        _value("beats", BigInteger),
        _value("alive", Boolean),
        _value("last_save", BigInteger),
    )
    _create(
        "players",
        _key("id"),
        _value("name", String(64)),
        _value("folded_name", String(190)),
        _value("last_joined", BigInteger),
        Column("holder", String(64)),
    )
    _create("records", _key("player"), _key("kind"), *_payload())
    _create("scores", _key("player"), _key("kind"), _key("board"), _value("score", BigInteger))
    _create("pages", _key("server"), _key("kind"), _key("name", 190), *_payload())
    number = Column("number", BigInteger, primary_key=True, autoincrement=False)
    _create("grants", _key("server"), _key("player"), number, _value("item", _JSON))
    _create("deliveries", _key("server"), _key("player"), _value("number", BigInteger))
    saved_at = _value("saved_at", BigInteger)
    _create("set_aside", _key("player"), _key("kind"), _key("boot"), saved_at, *_payload())
    _create("imports", _key("player"), _key("source"), _key("kind"))
    op.create_index("ix_mobwright_players_folded_name", "mobwright_players", ["folded_name"])
    op.create_index("ix_mobwright_scores_ranking", "mobwright_scores", ["kind", "board", "score"])


def _create(name: str, *columns: Column[Any]) -> None:
    # MySQL cannot roll a new table back, so an interrupted first start may have left an empty one.
    op.drop_table(f"mobwright_{name}", if_exists=True)
    op.create_table(
        f"mobwright_{name}",
        *columns,
        mysql_engine="InnoDB",
        mysql_charset="utf8mb4",
        mysql_collate="utf8mb4_bin",
    )


def _key(name: str, length: int = 64) -> Column[str]:
    return Column(name, String(length), primary_key=True)


def _value(name: str, kind: Any) -> Column[Any]:
    return Column(name, kind, nullable=False)


def _payload() -> tuple[Column[Any], ...]:
    return _value("version", Integer), _value("data", _JSON)
