import os
from pathlib import Path

import pytest
from hypothesis import settings

pytest_plugins = ["pytester"]

SAMPLES = Path(__file__).parent / "samples"

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=60)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def real_dungeons():
    """The Cave and The Climb, by the EliteMobs authors. They are not ours to ship."""
    folder = os.environ.get("MOBWRIGHT_REAL_DUNGEONS")
    if not folder:
        pytest.skip("set MOBWRIGHT_REAL_DUNGEONS to a data folder with The Cave and The Climb")
    return Path(folder)


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    report = yield
    if report.skipped and os.environ.get("CI"):
        report.outcome = "failed"
        report.longrepr = f"nothing may be skipped in CI: {report.longrepr[-1]}"
    return report
