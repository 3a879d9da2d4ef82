"""YAML as written, with its lines: the form in which scripts leave the loader."""

import attrs


@attrs.frozen
class Scalar:
    """`value` is what EliteMobs' parser makes of `text`."""

    line: int
    value: str | bool | int | float | None
    text: str
    quoted: bool = False


@attrs.frozen
class ListNode:
    line: int
    items: tuple["Node", ...]


@attrs.frozen
class Entry:
    line: int
    key: str
    value: "Node"


@attrs.frozen
class MapNode:
    """No key is repeated: the last of several has won."""

    line: int
    entries: tuple[Entry, ...]


Node = Scalar | ListNode | MapNode
