"""Short ways to load a file or two, and to say what was reported."""

from mobwright.content import Content

CAST = {"custombosses/imp.yml": "", "custombosses/ogre.yml": "", "customitems/fang.yml": ""}


def load_boss(text, **others):
    """The boss `golem.yml` and all diagnostics. It has an imp, an ogre and a fang to refer to."""
    bosses = {f"custombosses/{name}.yml": other for name, other in others.items()}
    content = Content.from_texts({**CAST, **bosses, "custombosses/golem.yml": text})
    return content.bosses.get("golem.yml"), content.diagnostics


def load_item(text):
    content = Content.from_texts({"customitems/fang.yml": text})
    return content.items.get("fang.yml"), content.diagnostics


def load_package(text):
    content = Content.from_texts({**CAST, "content_packages/mine.yml": text})
    return content.packages.get("mine.yml"), content.diagnostics


def write(folder, files):
    for name, data in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(data.encode() if isinstance(data, str) else data)
    return folder


def assert_reported(diagnostics, *expected):
    """Each of `expected` is a severity, a line, and any words that the message must hold."""
    assert [(it.severity, it.line) for it in diagnostics] == [it[:2] for it in expected]
    for diagnostic, (_, _, *words) in zip(diagnostics, expected, strict=True):
        for word in words:
            assert word in diagnostic.message
