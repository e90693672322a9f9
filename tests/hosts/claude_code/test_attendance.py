import json

import pytest

from pua.hosts.claude_code.rows import is_attended


@pytest.mark.parametrize(
    ("entrypoints", "attended"),
    [(["cli"], True), (["sdk-cli", "cli"], True), (["cli", "sdk-cli"], False), ([], False)],
)
def test_the_latest_row_tells_how_the_host_was_run(tmp_path, entrypoints, attended):
    rows = [*({"entrypoint": name} for name in entrypoints), {"text": '"entrypoint":"cli"'}]
    (tmp_path / "log").write_text("\n".join(json.dumps(row, separators=(",", ":")) for row in rows))
    assert is_attended(str(tmp_path / "log")) is attended


def test_no_transcript_is_taken_for_headless(tmp_path):
    assert not is_attended(None) and not is_attended(str(tmp_path / "none"))
