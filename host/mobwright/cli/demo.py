"""`mobwright demo`."""

from mobwright.cli import options
from mobwright.cli.run import run

_BOSS = "kiln_warden"
_PARTY = "12,12,12"


def demo(
    party: options.Party = _PARTY,
    explain: options.Explain = False,
    seed: options.Seed = 0,
    enable: options.Enable = None,
    disable: options.Disable = None,
    output: options.Formatting = options.Format.TEXT,
) -> None:
    """Watch three bots fight the bundled Kiln Warden, and see their XP and loot."""
    run(
        _BOSS,
        party=party,
        explain=explain,
        seed=seed,
        enable=enable,
        disable=disable,
        output=output,
    )
