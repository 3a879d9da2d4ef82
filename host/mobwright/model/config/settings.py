"""How the host and the plugins declare their settings."""

import ast
import inspect
import itertools
import math
import textwrap
from collections.abc import Callable, Mapping
from typing import Annotated, Any, TypeVar

import attrs

from mobwright.model.world import names

T = TypeVar("T")

_FILE_ATTRIBUTE = "__settings_file__"
OWN_SETTINGS_FILE = "mobwright.yml"
SETTINGS_FOLDERS = ("enchantments/", "mobproperties/", "potionEffects/", "skillbonuses/")


def settings_file(name: str) -> Callable[[type[T]], type[T]]:
    """Marks an attrs class as settings that are read from this file of the data folder.

    Each field needs a default. Its key is its name in camelCase, unless `setting` gives another.
    A field may be a bool, int, float, str or `StrEnum`; another attrs class, for a section;
    `tuple[X, ...]`, for a list that replaces the default; or `Mapping[str, X]`, for a table whose
    entries go over the default's. `Annotated[X, Parsed(...)]` checks or converts text.

    Several classes may read one file. With one of `SETTINGS_FOLDERS` as the `name`, the class has
    a single table, whose entries are the folder's files without their extension.
    """

    def mark(cls: type[T]) -> type[T]:
        setattr(cls, _FILE_ATTRIBUTE, name)
        return cls

    return mark


def file_of(cls: object) -> str | None:
    """The file that a settings class reads; None for anything else."""
    return getattr(cls, _FILE_ATTRIBUTE, None)


def setting(
    default: T, *, key: str | None = None, minimum: float = -math.inf, maximum: float = math.inf
) -> T:
    """Declares a setting with its own key or a range. A value out of range gives the default."""
    metadata = {"key": key, "minimum": minimum, "maximum": maximum}
    field: Any = attrs.field(default=default, metadata=metadata)
    return field  # type: ignore[no-any-return]


@attrs.frozen
class Parsed:
    """Annotates a setting, or a table's key, that is made from text.

    A `ValueError` of `parse` says what is wrong, as in "is not a colour". `str` writes it back.
    """

    parse: Callable[[str], object]


@attrs.frozen
class Between:
    """Gives a number a range, in a command or a setting: `Annotated[int, Between(1, 9)]`."""

    minimum: float
    maximum: float = math.inf


MaterialName = Annotated[str, Parsed(lambda text: names.materials().exact(text, "a material"))]
EntityName = Annotated[str, Parsed(lambda text: names.entity_types().exact(text, "an entity type"))]


@attrs.define
class PluginChoice:
    enable: tuple[str, ...] = ()
    """Every installed plugin is on unless it is disabled, so this only checks that it is there."""
    disable: tuple[str, ...] = ()
    """The names of plugins to turn off; `mobwright plugins` lists them."""


@attrs.define
class Limits:
    max_health: float = setting(math.inf, minimum=1)
    """The server's cap on an entity's health (`settings.attribute.maxHealth.max`)."""
    lua_instructions: int = setting(1_000_000, minimum=10_000, maximum=1_000_000_000)
    """What one call of a Lua power may spend."""
    power_work: int = setting(25_000, minimum=1_000, maximum=1_000_000_000)
    """The work that a power may keep up on each tick, in units of about a microsecond."""
    wild_mobs_per_player: int = setting(8, minimum=0, maximum=1000)
    """How many mobs a live server keeps in the wilds for each player there."""
    wild_mobs_per_world: int = setting(160, minimum=0, maximum=100_000)
    """And how many in all."""


@attrs.define
class DatabaseChoice:
    url: str = ""
    """Empty for a SQLite file in the state folder; or mysql://user:password@host/database."""
    server: str = "main"
    """Servers that share a database each need a name, under which their worlds' data is kept."""


@attrs.define
class BridgeChoice:
    host: str = "127.0.0.1"
    """Where `mobwright serve` listens for the server's adapter."""
    port: int = setting(25580, minimum=0, maximum=65535)
    behind_tunnel: bool = False
    """The bridge is not encrypted, so any host but loopback needs a tunnel, and this set."""
    console_commands: bool = False
    """Whether the server runs the commands that bosses and powers ask for."""


@attrs.frozen
class Group:
    members: tuple[str, ...] = ()
    """UUIDs or names. On an offline server, the letter case of a name counts."""
    permissions: tuple[str, ...] = ()
    """Nodes to grant. `a.*` is all below `a`, and `-a.b` denies. The most exact entry decides."""


EVERYONE, ADMINISTRATORS = "default", "admin"


@settings_file(OWN_SETTINGS_FILE)
@attrs.define
class HostSettings:
    plugins: PluginChoice = attrs.Factory(PluginChoice)
    limits: Limits = attrs.Factory(Limits)
    database: DatabaseChoice = attrs.Factory(DatabaseChoice)
    bridge: BridgeChoice = attrs.Factory(BridgeChoice)
    groups: Mapping[str, Group] = attrs.Factory(
        lambda: {EVERYONE: Group(), ADMINISTRATORS: Group(permissions=("*",))}
    )
    """Everyone is in `default`, and the server's operators are in `admin`. The commands that are
    meant for players need no entry."""


def attribute_docs(cls: type) -> dict[str, str]:
    """Empty for a class whose source cannot be found."""
    try:
        (definition,) = ast.parse(textwrap.dedent(inspect.getsource(cls))).body
    except (OSError, TypeError):
        return {}
    docs = {}
    for attribute, following in itertools.pairwise(getattr(definition, "body", ())):
        match attribute, following:
            case (
                ast.AnnAssign(target=ast.Name(name)) | ast.Assign(targets=[ast.Name(name)]),
                ast.Expr(ast.Constant(str(text))),
            ):
                docs[name] = " ".join(text.split())
    return docs
