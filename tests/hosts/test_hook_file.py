import json
from contextlib import suppress

import pytest

from pua.faults import UserError
from pua.hosts import json_text
from pua.hosts.hook_file import HookFile

THEIRS = {"hooks": [{"command": "lint // not a comment"}]}
SPACER = {"command": "nothing"}
FILES = [
    "{}",
    '{"hooks":{}}',
    '{"hooks": {"Stop": [], "enabled": true, "disabled": ["x"]}}\n',
    json.dumps({"a": [1.5, None, {"hooks": '"}'}], "hooks": {"Stop": [THEIRS]}, "z": "中"}, indent="\t"),
    '\ufeff// mine\r\n{\r\n  "a": 1 // why, } \r\n}\r\n',
    '{ /* "hooks": {} */ "hooks" /* a */ : { // b\n"Stop": [ {"hooks": []} /* c */ ] } }',
    "{\n  // nothing yet\n}",
]


def groups(command="ours"):
    return {"Stop": {"hooks": [{"command": command}]}, "Tool": {"matcher": "*", "hooks": [{"command": command}]}}


def hook_file(folder, text=None, spacer=None):
    if text is not None:
        (folder / "hooks.json").write_bytes(text.encode())
    return HookFile(folder / "hooks.json", "host", lambda handler: handler["command"].startswith("ours"), spacer)


@pytest.mark.parametrize("spacer", [None, SPACER])
@pytest.mark.parametrize("text", FILES)
def test_installing_updating_and_uninstalling_leaves_every_byte(tmp_path, text, spacer):
    file = hook_file(tmp_path, text, spacer)
    file.install(groups(), tmp_path / "backups")
    assert [copy.read_bytes() for copy in (tmp_path / "backups").iterdir()] == [text.encode()]
    assert file.install(groups(), tmp_path / "backups") == []
    file.install(groups("ours 2"), tmp_path / "backups")
    hooks = json_text.parse(file.path.read_bytes().decode())["hooks"]
    assert {event: hooks[event][-1] for event in groups()} == groups("ours 2")
    assert len(file.entries()) == 2
    file.uninstall(tmp_path / "backups")
    assert file.path.read_bytes() == text.encode()


def test_a_file_that_we_made_goes_again(tmp_path):
    file = hook_file(tmp_path)
    file.install(groups(), tmp_path / "backups")
    file.install({"Stop": groups()["Stop"]}, tmp_path / "backups")
    assert json.loads(file.path.read_text()) == {"hooks": {"Stop": [groups()["Stop"]]}}
    file.uninstall(tmp_path / "backups")
    assert not file.path.exists()


@pytest.mark.parametrize("text", ["{", "[]", '{"a": 1, "a": 2}', '{"hooks": []}', '{"hooks": {"Tool": {}}}', "{} /*"])
def test_a_file_that_makes_no_sense_is_left_alone(tmp_path, text):
    file = hook_file(tmp_path, text)
    with pytest.raises(UserError, match="left as it is"):
        file.install(groups(), tmp_path / "backups")
    with suppress(UserError):
        file.uninstall(tmp_path / "backups")
    assert file.path.read_text() == text


@pytest.mark.parametrize(
    ("before", "closed_up", "kept_in_place"),
    [
        ([groups()["Stop"], THEIRS], [THEIRS], [{"hooks": []}, THEIRS]),
        ([{"hooks": [{"command": "ours"}, *THEIRS["hooks"]]}], [THEIRS], [{"hooks": [SPACER, *THEIRS["hooks"]]}]),
        ([{"hooks": [*THEIRS["hooks"], {"command": "ours"}]}], [THEIRS], [THEIRS]),
    ],
)
def test_hooks_added_after_ours_stay_and_with_a_spacer_keep_their_indexes(tmp_path, before, closed_up, kept_in_place):
    for spacer, after in ((None, closed_up), (SPACER, kept_in_place)):
        file = hook_file(tmp_path, json.dumps({"hooks": {"Stop": before}}, indent=2), spacer)
        place = file.entries()[0][:3]
        file.install({"Stop": groups("ours 2")["Stop"]}, tmp_path / "backups")
        assert [entry[:3] for entry in file.entries()] == [place]
        file.uninstall(tmp_path / "backups")
        assert json.loads(file.path.read_text()) == {"hooks": {"Stop": after}}


def test_a_comment_before_a_removed_value_swallows_nothing():
    assert json_text.parse(json_text.remove("[ // first\n 1, 2]", (0,))) == [2]
