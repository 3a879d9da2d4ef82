"""The bundled class tree."""

import functools
from importlib import resources

import cattrs
from ruamel.yaml import YAML

from mobwright import ClassForm


@functools.cache
def bundled_forms() -> tuple[ClassForm, ...]:
    tree = YAML(typ="safe").load((resources.files(__package__) / "forms.yml").read_bytes())
    return tuple(
        cattrs.structure({**keys, "id": form_id, "band": tree["bands"][keys["band"]]}, ClassForm)
        for form_id, keys in tree["forms"].items()
    )
