"""The shared secret, and how each side proves that it has it."""

import hmac
import os
import secrets
from pathlib import Path

import attrs

from mobwright.bridge.frames import PROTOCOL, Frame, ProtocolError, field

SECRET_FILE = "bridge.secret"

_SECRET_BYTES = 32
_NONCE_BYTES = 16
_LONGEST_ID = 64


@attrs.frozen
class Hello:
    server_id: str
    boot_id: str
    game_version: str
    capabilities: tuple[str, ...]
    nonce: str
    stream_id: str | None = None
    """Names the sequence of numbered events, if that continues across restarts of the server."""

    @classmethod
    def read(cls, frame: Frame) -> "Hello":
        if (protocol := field(frame, "protocol", int)) != PROTOCOL:
            raise ProtocolError(f"this runtime speaks protocol {PROTOCOL}, and not {protocol}")
        names = ("server_id", "boot_id", "game_version", "nonce")
        optional = ["stream_id"] if "stream_id" in frame else []
        texts = {name: field(frame, name, str) for name in (*names, *optional)}
        for name, text in texts.items():
            if not (0 < len(text) <= _LONGEST_ID and text.isascii() and text.isprintable()):
                raise ProtocolError(f'"{name}" has 1 to {_LONGEST_ID} printable ASCII characters')
        return cls(capabilities=tuple(map(str, field(frame, "capabilities", list))), **texts)


def secret_in(state: Path) -> bytes:
    """The first call writes it, as hexadecimal digits that only its owner can read."""
    file = state / SECRET_FILE
    if not file.exists():
        draft = file.with_suffix(".new")
        draft.unlink(missing_ok=True)
        with os.fdopen(os.open(draft, os.O_WRONLY | os.O_CREAT | os.O_EXCL, 0o600), "w") as out:
            out.write(f"{secrets.token_hex(_SECRET_BYTES)}\n")
        draft.replace(file)
    secret = bytes.fromhex(file.read_text(encoding="ascii"))
    if len(secret) < _SECRET_BYTES:
        raise ValueError(f"it has fewer than {_SECRET_BYTES} bytes")
    return secret


def new_nonce() -> str:
    return secrets.token_hex(_NONCE_BYTES)


def proof(secret: bytes, role: str, adapter_nonce: str, runtime_nonce: str) -> str:
    message = f"{role}\n{adapter_nonce}\n{runtime_nonce}".encode()
    return hmac.new(secret, message, "sha256").hexdigest()


def check_proof(frame: Frame, secret: bytes, hello: Hello, nonce: str) -> None:
    given = field(frame, "proof", str).encode(errors="replace")
    if not hmac.compare_digest(given, proof(secret, "adapter", hello.nonce, nonce).encode()):
        raise ProtocolError(f"the secret is wrong; copy the runtime's {SECRET_FILE}")
