import pytest

from tests.chat import Chat
from tests.contracts.project import FILES, git, put
from tests.rules.conftest import rules_keep_to_their_rows  # noqa: F401 (it applies here too)


@pytest.fixture
def project(tmp_path):
    for name, text in FILES.items():
        put(tmp_path / "shop" / name, text)
    return tmp_path / "shop"


@pytest.fixture
def repository(project):
    git(project, "git init -q && git add . && git commit -qm start")
    return project


@pytest.fixture
def free(home, project):
    """A session in the project, with no terms yet."""
    return Chat(home, cwd=project)


@pytest.fixture
def chat(free):
    free.command("contract set --forbid 'db/**' --verify 'sh ci/gate.sh && grep -q limit src/cart.py'")
    free.prompt("Fix the cart.")
    return free
