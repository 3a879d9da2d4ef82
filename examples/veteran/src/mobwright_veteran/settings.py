import attrs
from mobwright import setting, settings_file


@settings_file("veteran.yml")
@attrs.define
class VeteranSettings:
    opening_bonus: float = setting(0.5, minimum=0)
    """What is added to a hit on an unhurt elite, as a fraction."""
