"""What players do to the world besides fighting."""

import attrs

from mobwright.model.inputs import Input


@attrs.frozen
class Labour(Input):
    pass
