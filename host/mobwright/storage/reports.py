"""Reports for the operator, as files in the state folder."""

import time
from pathlib import Path

from mobwright.model.protocol.effects import ReportMade


def write_report(state: Path, report: ReportMade) -> str:
    """Returns what to tell the operator. A report that cannot be written stops nothing."""
    name = f"{time.strftime('%Y-%m-%d-%H%M%S')}-{time.time_ns() // 1000 % 10**6:06}.txt"
    file = state / "logs" / report.kind / name
    try:
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_text(report.text, encoding="utf-8")
    except OSError as error:
        return f"The report cannot be written: {error}"
    return f"The report is in {file}"
