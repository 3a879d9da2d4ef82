"""Reading a folder again, without losing what a half-finished edit has broken."""

from collections.abc import Mapping

import attrs

from mobwright.content.layers import Layer, read_layer
from mobwright.content.listing import Listing
from mobwright.content.report import SKIPPED, Report
from mobwright.content.sources import Kind, Source


def read_over(listing: Listing, previous: Mapping[str, Source]) -> Layer:
    """`previous` holds the files that were in use, by path."""
    layer = read_layer(listing)
    problems = list(layer.diagnostics)
    for source in listing.sources[Kind.SETTINGS]:
        if previous.get(source.file, source) != source:
            source.parsed(Report(source.file, problems))
    broken = {
        problem.file: problem
        for problem in problems
        if problem.message.startswith(SKIPPED)
        and previous.get(problem.file) not in (None, layer.sources.get(problem.file))
    }
    if not broken:
        return layer
    for sources in listing.sources.values():
        sources[:] = [previous[it.file] if it.file in broken else it for it in sources]
    for problem in broken.values():
        message = f"{problem.message.removeprefix(SKIPPED)}; the last version stays in use"
        listing.diagnostics.append(attrs.evolve(problem, message=message))
    return read_layer(listing)
