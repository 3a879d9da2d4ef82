"""What the driver tells of the open world."""

import attrs

from mobwright.model.inputs import Input


@attrs.frozen
class WildsNews(Input):
    pass
