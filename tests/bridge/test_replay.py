import errno
import io
import json

import pytest

from mobwright.bridge.recording import Recorder
from tests.bridge.adapter import ANA

IMP = "{name: Imp, level: 1, ai: false, healthMultiplier: %s}"


@pytest.fixture
def recording(start, folder):
    data = folder({"data/custombosses/imp.yml": IMP % 0.001}) / "data"
    path = data.with_name("fight.jsonl")
    with path.open("w") as file, start(data, recorder=Recorder(file, data)) as adapter:
        adapter.join()
        adapter.type("/em spawn boss imp")
        (imp,) = adapter.seen("elite_spawned")
        adapter.tick({"type": "moved", "player": ANA, "location": imp["location"]})
        adapter.slay(imp["entity"])
    return path


def test_a_recording_replays_with_no_database(mobwright, recording):
    result = mobwright("replay", recording)
    assert result.exit_code == 0
    assert "Imp dies" in result.stdout
    assert "with the same effects as live" in result.stdout


def test_a_full_disk_ends_the_recording_and_not_the_game(start, caplog):
    class Full(io.StringIO):
        def flush(self):
            if self.getvalue().count("\n") > 1:
                raise OSError(errno.ENOSPC, "No space left on device")

    with start(recorder=Recorder(Full(), None)) as adapter:
        adapter.join()
    assert caplog.text.count("the recording ends here") == 1


def test_a_number_that_is_too_large_for_a_float_is_recorded(mobwright, start, tmp_path):
    path = tmp_path / "fight.jsonl"
    with path.open("w") as file, start(recorder=Recorder(file, None)) as adapter:
        adapter.tick({"type": "harmed", "target": ANA, "amount": json.loads("1e999")})
    assert mobwright("replay", path).exit_code == 0


def test_an_edit_to_the_content_is_found(mobwright, recording, folder):
    folder({"data/custombosses/imp.yml": IMP % 5})
    result = mobwright("replay", recording, "--format", "json")
    spawned = next(
        record["tick"]
        for record in map(json.loads, result.stdout.splitlines())
        if record["type"] == "elite_spawned"
    )
    assert result.exit_code == 1
    assert "the data folder has changed" in result.stderr
    assert json.loads(result.stdout.splitlines()[-1])["first_difference"] == spawned


def test_a_recording_that_was_cut_short_replays_as_far_as_it_goes(mobwright, recording):
    recording.write_bytes(recording.read_bytes()[:-20])
    assert mobwright("replay", recording).exit_code == 0


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("hello\n", "not a line that `mobwright serve --record` wrote"),
        ("[]\n", "not a line that `mobwright serve --record` wrote"),
        ('{"format": 99}\n', "upgrade Mobwright"),
        ("", "holds nothing"),
    ],
)
def test_another_kind_of_file_is_refused(mobwright, folder, text, cause):
    result = mobwright("replay", folder({"fight": text}) / "fight")
    assert result.exit_code == 2
    assert cause in " ".join(result.stderr.split())
