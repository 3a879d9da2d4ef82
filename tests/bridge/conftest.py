import functools

import pytest

from tests.bridge.adapter import Adapter


@pytest.fixture
def start(tmp_path_factory):
    """Each call is a new runtime, on the same database."""
    return functools.partial(Adapter, tmp_path_factory.mktemp("state"))
