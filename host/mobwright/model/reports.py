"""Text for the operator to keep."""

import attrs

from mobwright.model.effects import Effect


@attrs.frozen
class ReportMade(Effect):
    """Plain text, for the driver to write to a new file in `logs/<kind>/`."""

    kind: str = attrs.field(validator=attrs.validators.matches_re(r"\w+"))
    text: str
