"""What the driver tells of the worlds that it copies for matches."""

import attrs

from mobwright.model.inputs import Input


@attrs.frozen
class InstanceNews(Input):
    pass
