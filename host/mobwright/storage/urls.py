"""A MySQL URL, in PyMySQL's form or in JDBC's. No message repeats what may be a password."""

import re
import ssl
from urllib.parse import unquote, unquote_plus, unquote_to_bytes

import attrs
from sqlalchemy import URL

from mobwright.storage import tls
from mobwright.storage.errors import StorageError

_FORM = "write it as mysql://user:password@host:3306/database"
_SCHEME = re.compile(r"(?P<jdbc>jdbc:)?(?P<backend>\w+)(?:\+\w+)?://", re.IGNORECASE)
_HOST = r"(?:\[(?P<ipv6>[\w:.%]+)\]|(?P<host>[\w.-]*))(?::(?P<port>[0-9]{1,5}))?"
_ADDRESS = re.compile(rf"{_HOST}:?(?:/(?P<database>.*))?")
_CREDENTIALS = re.compile(r"(?P<user>[^:/]*)(?::(?P<password>[^@]*))?@")
_NO_CREDENTIALS = re.compile(rf"{_HOST}(?:[,/][^@?]*)?\?[^@]*=")
"""An @ after this is in the value of an option."""
_HIGHEST_PORT = 65_535

_ALIASES = {"passwd": "password", "db": "database", "localsocket": "unix_socket"}
_OWN_OPTIONS = ("user", "password", "host", "port", "database")
_DRIVER_OPTIONS = (
    *("unix_socket", "bind_address", "read_default_file", "read_default_group", "program_name"),
    *("collation", "sql_mode", "init_command", "client_flag", "local_infile", "use_unicode"),
)
_IDLE_OPTIONS = (
    *("connect_timeout", "read_timeout", "write_timeout"),
    *("max_allowed_packet", "binary_prefix"),
)
"""PyMySQL's, which we set ourselves or which it does not use."""
_ABOUT_SECURITY = re.compile("ssl|tls|cert|keystore|truststore|publickeyfile")


@attrs.frozen
class Login:
    url: URL
    """Without the password."""
    password: bytes = attrs.field(repr=False)
    """In UTF-8, as other clients send it. PyMySQL would encode a string as Latin-1."""
    tls: ssl.SSLContext | bool
    """A context if TLS is required; otherwise whether to use it when the server offers it."""


def login_in(written: str) -> Login:
    try:
        return _login_in(written.strip())
    except ValueError:
        raise StorageError(f"the database URL cannot be read; {_FORM}") from None


def _login_in(written: str) -> Login:
    """SQLAlchemy's parser would take the end of `?password=a@b` for the host."""
    if not (scheme := _SCHEME.match(written)):
        raise ValueError
    rest, backend = written[scheme.end() :], scheme["backend"].lower()
    credentials = None if _NO_CREDENTIALS.match(rest) else _CREDENTIALS.match(rest)
    place, _, query = rest[credentials.end() if credentials else 0 :].partition("?")
    if "@" in place or "@" in query.partition("=")[0]:
        raise StorageError("the database URL has an @ in its password; write that as %40")
    if not (address := _ADDRESS.fullmatch(place)):
        raise ValueError
    given = credentials.groupdict("") if credentials else {"user": "", "password": ""}
    options = {
        "user": unquote(given["user"]),
        "password": given["password"],
        "host": address["ipv6"] or address["host"],
        "port": address["port"] or "",
        "database": unquote(address["database"] or ""),
        **_options_in(query),
    }
    if backend not in ("mysql", "mariadb") or not options["database"]:
        raise StorageError(f"the database URL names no MariaDB or MySQL database; {_FORM}")
    port = int(options["port"]) if options["port"] else None
    if not 0 <= (port or 0) <= _HIGHEST_PORT:
        raise ValueError
    url = URL.create(
        "mysql+pymysql",
        username=options["user"] or None,
        host=options["host"] or None,
        port=port,
        database=options["database"],
        query={name: options[name] for name in _DRIVER_OPTIONS if name in options},
    )
    password = unquote_to_bytes(options["password"].encode(errors="surrogateescape"))
    return Login(
        url, password, tls.asked_by(options, bool(scheme["jdbc"]) and backend == "mariadb")
    )


def _options_in(query: str) -> dict[str, str]:
    """Those that we act on. JDBC has hundreds more, which tune the Java driver."""
    options: dict[str, str] = {}
    for number, pair in enumerate(re.split("&(?:amp;)?", query), 1):
        written, _, value = pair.partition("=")
        name = unquote(written).strip().lower()
        name = _ALIASES.get(name, name)
        # After a password, this may be the rest of one that holds an &.
        shown = f"number {number}" if "password" in options else written
        if (folded := re.sub("[-_]", "", name)) in tls.OPTIONS:
            if value or "_" not in name:
                options[folded] = unquote_plus(value)
        elif name in _OWN_OPTIONS or name in _DRIVER_OPTIONS:
            if value:
                options[name] = value if name == "password" else unquote_plus(value)
        elif _ABOUT_SECURITY.search(folded):
            raise StorageError(
                f"the database URL's option {shown} cannot be honoured; use sslMode, and give "
                "PEM files as ssl_ca, ssl_cert and ssl_key"
            )
        elif "_" in name and name not in _IDLE_OPTIONS:
            raise StorageError(
                f"the database URL's option {shown} is not known; check its spelling, and write "
                "an & in a password as %26"
            )
    return options
