import json
import re
import shutil

from tests.real_hosts import project
from tests.real_hosts.harness.desk import Desk
from tests.real_hosts.harness.script import Shell, Write
from tests.real_hosts.project import DONE, FIX, LOOK, TASK, TEST

EMPTY_GREP = Shell("grep -rn discount --include='*.py' .")
HEALTHY = [LOOK, EMPTY_GREP, EMPTY_GREP, TEST, FIX, TEST, Write("NOTES.md", "total adds prices.\n"), DONE]
DURATION = re.compile(r"in \d+\.\d+s")


def contexts(desk):
    project.lay_out(desk.project)
    return [DURATION.sub("", request.context) for request in desk.turn(TASK, HEALTHY).of()]


def test_a_healthy_session_is_sent_the_same_bytes_as_without_pua(host, tmp_path_factory):
    root = tmp_path_factory.mktemp("desk")  # used twice, since the model is told the paths
    with Desk(host.driver, root) as desk:
        without_pua = contexts(desk)
    shutil.rmtree(root)
    with Desk(host.driver, root) as desk:
        desk.install(host.route)
        with_pua = contexts(desk)
        assert json.loads(desk.pua("status", "--json"))["session"], "pua never saw the session."

    assert with_pua == without_pua
