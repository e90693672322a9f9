"""The plugin's files: a complete DSH bundle, with no build step and no dependency."""

import json
from pathlib import Path

from pua import __version__
from pua.hosts.scripts import write_setup
from pua.wording import Text

PACKAGE = "dsh-pua-engine"
SOURCES = Path(__file__).with_name("plugin")
# The plugin shows these without asking the engine, so it does not know the language and shows both.
PURPOSE = Text("Push the agent, or ask the supervisor", "施压或查询")
WORDS = {
    "delivered": Text("✓ Delivered", "已送达"),
    "queued": Text("Queued for the next step", "下一步送达"),
    "refused": Text("DSH did not take the message, so the model never saw it.", "宿主拒绝了这条消息，模型没有收到。"),
    "noAnswer": Text(
        "No answer from the engine. `pua doctor` in a shell names the cause.", "引擎无响应，请运行 `pua doctor`。"
    ),
}
MANIFEST = {
    "name": PACKAGE,
    "version": __version__,
    "description": "A rule-based supervisor for coding agents, with a receipt for every push",
    "private": True,
    "type": "module",
    "engines": {"dsh": ">=0.2.1-rc.2 <0.3.0"},
    "exports": {".": "./index.js", "./client": "./client.js", "./package.json": "./package.json"},
    "dsh": {
        "bundle": {"patch": "./cordis.patch.yml"},
        "client": {"platform": "web", "inject": ["@deepseek-ai/dsh-client-ui-conversation"]},
    },
}


def bundle_files(client: list[str]) -> dict[str, str]:
    setup = {
        "panel": ["panel" if word == "dsh" else word for word in client],
        "description": f"{' '.join(PURPOSE)}: status, receipts, rank, why, mute, mode",
        "words": {name: " ".join(text) for name, text in WORDS.items()},
    }
    return {
        "package.json": json.dumps(MANIFEST, indent=2) + "\n",
        "cordis.patch.yml": f"- insert:\n    - id: pua-bundle\n      name: {PACKAGE}\n",
        "setup.js": write_setup(client, **setup),
        "bridge.js": _read("../../bridge.js"),
        "client.js": f"(() => {{\n{_read('../../../panel/mount.js')}\n{_read('tab.js')}}})()\n",
        **{name: _read(name) for name in ("index.js", "command.js", "conversation.js", "home.js")},
    }


def _read(name: str) -> str:
    return (SOURCES / name).read_text(encoding="utf-8")
