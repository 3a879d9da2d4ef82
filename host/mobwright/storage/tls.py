"""The TLS that a database URL asks for, in the words of PyMySQL or of either JDBC driver.

Where options disagree, the strictest counts.
"""

import enum
import ssl
from collections.abc import Mapping

from mobwright.storage.errors import StorageError, failing_as


class _Mode(enum.IntEnum):
    DISABLED = enum.auto()
    PREFERRED = enum.auto()
    REQUIRED = enum.auto()
    VERIFY_CA = enum.auto()
    VERIFY_IDENTITY = enum.auto()


_MODES = {
    **_Mode.__members__,
    # MariaDB's names.
    "DISABLE": _Mode.DISABLED,
    "TRUST": _Mode.REQUIRED,
    "VERIFY_FULL": _Mode.VERIFY_IDENTITY,
}
_SWITCHES = {
    # The least that each asks for when it is on, and when it is off.
    "ssl": (_Mode.REQUIRED, _Mode.DISABLED),
    "usessl": (_Mode.REQUIRED, _Mode.DISABLED),
    "requiressl": (_Mode.REQUIRED, None),
    "verifyservercertificate": (_Mode.VERIFY_CA, None),
    "trustservercertificate": (None, None),
    "disablesslhostnameverification": (None, None),
    "ssldisabled": (_Mode.DISABLED, None),
    "sslverifycert": (_Mode.VERIFY_CA, _Mode.REQUIRED),
    "sslverifyidentity": (_Mode.VERIFY_IDENTITY, _Mode.REQUIRED),
    "sslcheckhostname": (_Mode.REQUIRED, _Mode.REQUIRED),
}
_ON = ("true", "yes", "on", "1", "y", "t", "required", "optional", "")
_OFF = ("false", "no", "off", "0", "n", "f", "none")
_AUTHORITIES = ("sslca", "serversslcert", "sslcapath")
_CLIENT_OPTIONS = ("sslcert", "sslkey", "sslkeypassword", "sslcipher")
_VERSION_LISTS = ("tlsversions", "enabledtlsprotocols", "enabledsslprotocolsuites")

OPTIONS = frozenset(("sslmode", *_SWITCHES, *_AUTHORITIES, *_CLIENT_OPTIONS, *_VERSION_LISTS))
"""In lower case, without - and _."""


def asked_by(options: Mapping[str, str], for_mariadb_jdbc: bool) -> ssl.SSLContext | bool:
    """A context if TLS is required; otherwise whether to use it when the server offers it."""
    mode = _mode(options, for_mariadb_jdbc)
    if mode < _Mode.REQUIRED:
        return mode is _Mode.PREFERRED
    with failing_as("the database URL's ssl_ca, ssl_cert, ssl_key or ssl_cipher cannot be used"):
        context = ssl.create_default_context(
            cafile=options.get("sslca") or options.get("serversslcert"),
            capath=options.get("sslcapath"),
        )
        if "sslcert" in options:
            # With no password at all, OpenSSL would wait for one at the terminal.
            password = options.get("sslkeypassword", "")
            context.load_cert_chain(options["sslcert"], options.get("sslkey"), password)
        if "sslcipher" in options:
            context.set_ciphers(options["sslcipher"])
    # The certificates that MySQL makes for itself fail the strict checks of Python 3.13.
    context.verify_flags &= ~ssl.VERIFY_X509_STRICT
    context.check_hostname = mode is _Mode.VERIFY_IDENTITY
    context.verify_mode = ssl.CERT_NONE if mode is _Mode.REQUIRED else ssl.CERT_REQUIRED
    if _needs_tls_1_3(options):
        context.minimum_version = ssl.TLSVersion.TLSv1_3
    return context


def _mode(options: Mapping[str, str], for_mariadb_jdbc: bool) -> _Mode:
    switches = {name: _is_on(name, options[name]) for name in _SWITCHES if name in options}
    asked = [mode for name, on in switches.items() if (mode := _SWITCHES[name][not on])]
    if "sslmode" in options:
        asked.append(_named_mode(options["sslmode"]))
    if switches.get("ssldisabled") and max(asked) is _Mode.DISABLED:
        return _Mode.DISABLED
    if any(name in options for name in _CLIENT_OPTIONS) or _needs_tls_1_3(options):
        asked.append(_Mode.REQUIRED)
    if any(name in options for name in _AUTHORITIES):
        asked.append(_Mode.REQUIRED)
        if _Mode.VERIFY_CA not in asked or switches.get("sslcheckhostname"):
            asked.append(_all_checks_but_the_waived(switches))
    # To MariaDB's driver, unlike MySQL's, useSSL asks for the checks too.
    if for_mariadb_jdbc and switches.get("usessl"):
        asked.append(_all_checks_but_the_waived(switches))
    return max(asked, default=_Mode.PREFERRED)


def _all_checks_but_the_waived(switches: Mapping[str, bool]) -> _Mode:
    off = {name for name, on in switches.items() if not on}
    if switches.get("trustservercertificate") or off & {"verifyservercertificate", "sslverifycert"}:
        return _Mode.REQUIRED
    any_name = off & {"sslcheckhostname", "sslverifyidentity"}
    if any_name or switches.get("disablesslhostnameverification"):
        return _Mode.VERIFY_CA
    return _Mode.VERIFY_IDENTITY


def _named_mode(written: str) -> _Mode:
    if (mode := _MODES.get(written.upper().replace("-", "_"))) is None:
        names = ", ".join(_Mode.__members__)
        raise StorageError(f"the database URL's sslMode is not known; write one of {names}")
    return mode


def _is_on(name: str, written: str) -> bool:
    if written.lower() not in (*_ON, *_OFF):
        raise StorageError(f"the database URL's option {name} must be true or false")
    return written.lower() in _ON


def _needs_tls_1_3(options: Mapping[str, str]) -> bool:
    """Python allows nothing below 1.2 as it is."""
    lists = (options.get(name, "") for name in _VERSION_LISTS)
    return any("1.3" in versions and "1.2" not in versions for versions in lists)
