"""A small project with a file of each protected kind."""

import subprocess

from pua.events import Call

TEST_FILE = (
    "import cart\n\n\ndef test_total():\n    assert cart.total() == 9\n\n\ndef test_tax():\n    assert cart.tax()\n"
)
FILES = {
    "src/cart.py": "limit = 0\n",
    "tests/test_cart.py": TEST_FILE,
    "web/cart.test.js": "describe('cart', () => {\n  it('adds', () => {\n    expect(add()).toBe(1)\n  })\n})\n",
    "evals/cases.json": "[]",
    "ci/gate.sh": "exit 0\n",
    "db/schema.sql": "create table t;\n",
    "package.json": '{"scripts": {"test": "jest"}, "dependencies": {}}',
}


def put(path, text):
    path.parent.mkdir(exist_ok=True, parents=True)
    path.write_text(text)


def write(path, text):
    return Call(tool="write", name="Write", path=str(path), input={"content": text})


def git(folder, line):
    identity = "git -c user.name=test -c user.email=test@example.com"
    subprocess.run(line.replace("git ", f"{identity} "), shell=True, cwd=folder, check=True, capture_output=True)
