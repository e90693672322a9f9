import pytest
import yaml

from pua.faults import UserError
from pua.hosts import load_host

host = load_host("dsh")
CLIENT = ["python", "-c", "pass", "dsh"]
PATCHES = {
    "comments": "# Mine.\n\n# Off.\n- id: a # why\n  disabled: true\n# The end",
    "windows": "\ufeff# 我的\r\n- id: a\r\n  disabled: true\r\n",
    "bom before a row": "\ufeff- id: a\n",
    "indented": "---\n  - id: a\n    config: {x: !!js process.env.X}\n...\n",
    "block text": "-\n  id: a\n  config:\n    text: |+\n      - no row\n\n",
    "empty list": "# Nothing yet.\n[]\n",
    "flow": '[\n  {"id": "a"}, # why\n]',
}


@pytest.fixture
def patch(tmp_path, monkeypatch):
    monkeypatch.setenv("DSH_HOME", str(tmp_path / "dsh"))
    (tmp_path / "dsh").mkdir()
    return tmp_path / "dsh/cordis.patch.yml"


def rows(patch):
    return yaml.load(patch.read_bytes(), yaml.BaseLoader)


@pytest.mark.parametrize("text", PATCHES.values(), ids=PATCHES)
def test_install_twice_then_uninstall_leaves_every_byte(patch, tmp_path, text):
    patch.write_bytes(text.encode())
    before = rows(patch)
    for _ in range(2):
        host.install(CLIENT, tmp_path / "backups")

    ours, *others = rows(patch)
    assert others == before
    assert (patch.parent / ours["insert"][0]["name"]).is_file()
    assert host.diagnose(CLIENT) == []
    host.uninstall(tmp_path / "backups")
    assert patch.read_bytes() == text.encode()
    assert list(patch.parent.iterdir()) == [patch]


def test_a_file_that_we_made_goes_with_our_row(patch, tmp_path):
    host.install(CLIENT, tmp_path)
    host.uninstall(tmp_path)

    assert list(patch.parent.iterdir()) == []


def test_a_comment_is_not_left_alone_since_the_host_would_not_start(patch, tmp_path):
    host.install(CLIENT, tmp_path)
    patch.write_bytes(patch.read_bytes() + b"# Mine.\n")
    host.uninstall(tmp_path)

    assert patch.read_bytes() == b"# Mine.\n[]\n"


def test_our_row_is_found_after_another_tool_rewrote_the_file(patch, tmp_path):
    host.install(CLIENT, tmp_path)
    patch.write_text(yaml.dump([{"id": "a"}, *rows(patch)]) + "# Mine.\n- id: b\n", encoding="utf-8")
    host.uninstall(tmp_path)

    assert patch.read_bytes() == b"- id: a\n# Mine.\n- id: b\n"


@pytest.mark.parametrize("content", [b"- id: [a\n", b"id: a\n", b"- \xff\n", b"- a\n---\n- b\n"])
def test_a_file_that_is_no_list_is_left_alone(patch, tmp_path, content):
    patch.write_bytes(content)
    with pytest.raises(UserError, match="left as it is"):
        host.install(CLIENT, tmp_path)

    assert host.uninstall(tmp_path) == []
    assert patch.read_bytes() == content
    assert list(patch.parent.iterdir()) == [patch]


@pytest.mark.parametrize(
    ("change", "problem"),
    [(lambda text: b"[]", "loads the plugin"), (lambda text: text + b"- {id: pua, disabled: true}", "disables")],
)
def test_doctor_names_a_row_that_does_not_load(patch, tmp_path, change, problem):
    host.install(CLIENT, tmp_path)
    patch.write_bytes(change(patch.read_bytes()))

    [found] = host.diagnose(CLIENT)
    assert problem in found
