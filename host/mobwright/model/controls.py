"""Keys and clicks, as a player makes them."""

import attrs

from mobwright.model.inputs import Input


@attrs.frozen
class Control(Input):
    pass
