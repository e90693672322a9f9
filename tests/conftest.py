import pytest
from hypothesis import settings

from pua.runtime.lifecycle import stop_servers
from tests.chat import Chat
from tests.hooks import Hook

settings.register_profile("seeded", derandomize=True, max_examples=60, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def home(tmp_path_factory, monkeypatch):
    """Every test gets an empty user directory. Returns pua's home inside it."""
    user = tmp_path_factory.mktemp("user")
    monkeypatch.setenv("HOME", str(user))
    monkeypatch.setenv("LANG", "C.UTF-8")
    for name in (
        "PUA_HOME",
        "PUA_MODE",
        "CODEX_HOME",
        "DSH_HOME",
        "CLAUDE_CONFIG_DIR",
        "CLAUDE_CODE_SESSION_ID",
        "LC_ALL",
        "LC_MESSAGES",
    ):
        monkeypatch.delenv(name, raising=False)
    for name in ("XDG_CONFIG_HOME", "XDG_DATA_HOME", "OPENCODE_DB", "OPENCODE_PID", "OPENCODE_PURE"):
        monkeypatch.delenv(name, raising=False)
    for name in ("GEMINI_CLI_HOME", "GEMINI_CLI_IN_SHELL"):
        monkeypatch.delenv(name, raising=False)
    return user / ".pua"


@pytest.fixture
def chat(home):
    return Chat(home)


@pytest.fixture
def make_hook():
    homes = []

    def make(home):
        homes.append(home)
        return Hook(home)

    yield make
    assert all([stop_servers(home) for home in homes])  # noqa: C419 (every one is to be stopped)


@pytest.fixture
def hook(make_hook, home):
    return make_hook(home)
