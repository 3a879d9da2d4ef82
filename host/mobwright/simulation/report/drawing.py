"""The style that all charts share, and how a chart is embedded in the page."""

import base64
import contextlib
import io
import warnings
from collections.abc import Iterator

import matplotlib.style
from matplotlib.figure import Figure

GREEN, RED, AMBER, BLUE = "#2a9d6f", "#d1495b", "#e9a23b", "#2f6fb5"
GREY, INK = "#98a2b0", "#1d2530"
PLAYER_COLOURS = (BLUE, GREEN, "#8a5cc2", "#12a5b8", AMBER, "#8a6d3b", "#d670b0")

_STYLE = {
    "axes.axisbelow": True,
    "axes.edgecolor": "#c9d0d9",
    "axes.grid": True,
    "axes.labelcolor": "#5b6675",
    "axes.spines.right": False,
    "axes.spines.top": False,
    "axes.titlesize": 10,
    "figure.constrained_layout.use": True,
    "grid.color": "#edf0f4",
    "legend.frameon": False,
    "legend.fontsize": 9,
    # The same findings make the same page.
    "svg.hashsalt": "mobwright",
    # The browser sets the text, since it has fonts for every script.
    "svg.fonttype": "none",
    "text.color": INK,
    "text.parse_math": False,
    "xtick.color": "#5b6675",
    "ytick.color": "#5b6675",
}


@contextlib.contextmanager
def house_style() -> Iterator[None]:
    with matplotlib.style.context(["default", _STYLE]), warnings.catch_warnings():
        warnings.filterwarnings("ignore", "Glyph .* missing")
        yield


def as_address(figure: Figure) -> str:
    """A `data:` address. As an image, an SVG can run nothing and shares no ids with the page."""
    svg = io.BytesIO()
    figure.savefig(svg, format="svg", metadata={"Date": None, "Creator": None})
    return "data:image/svg+xml;base64," + base64.b64encode(svg.getvalue()).decode()
