"""Whether Codex will run our hooks. Trust is the user's to give, so this only reads."""

import json
import re
import tomllib
from hashlib import sha256
from pathlib import Path

import msgspec

from pua.home import read_user_file
from pua.hosts.hook_file import Entry

HOW_TO_TRUST = 'start `codex` and trust them under "Hooks need review", or later with `/hooks`'


class _State(msgspec.Struct):
    trusted_hash: str = ""
    enabled: bool = True


class _Hooks(msgspec.Struct):
    state: dict[str, _State] = {}


class _Features(msgspec.Struct):
    hooks: bool = True


class _Config(msgspec.Struct):
    hooks: _Hooks = msgspec.field(default_factory=_Hooks)
    features: _Features = msgspec.field(default_factory=_Features)


def diagnose_trust(config_path: Path, hooks_path: Path, entries: list[Entry]) -> list[str]:
    try:
        config = msgspec.convert(tomllib.loads(read_user_file(config_path)), _Config)
    except (ValueError, OSError, msgspec.ValidationError) as error:
        return [f"cannot tell whether our hooks are trusted, since {config_path} cannot be read ({error}); fix it"]
    if not config.features.hooks:
        return [f"{config_path} turns the `hooks` feature off, so pua hears nothing; remove that setting"]
    states = [(entry, _find_state(config, hooks_path, entry)) for entry in entries]
    untrusted = [entry.event for entry, state in states if state.trusted_hash != _hash(entry)]
    disabled = [entry.event for entry, state in states if not state.enabled]
    problems = []
    if untrusted:
        which = "our hooks" if len(untrusted) == len(entries) else f"our hooks for {', '.join(untrusted)}"
        problems.append(f"{which} are not trusted, and Codex skips them until they are; {HOW_TO_TRUST}")
    if disabled:
        problems.append(f"our hooks for {', '.join(disabled)} are turned off; turn them on with `/hooks` in `codex`")
    return problems


def _find_state(config: _Config, hooks_path: Path, entry: Entry) -> _State:
    """Codex follows the links in a `CODEX_HOME`."""
    paths = (hooks_path, hooks_path.parent.resolve() / hooks_path.name)
    keys = (f"{path}:{_label(entry)}:{entry.group}:{entry.position}" for path in paths)
    return next((config.hooks.state[key] for key in keys if key in config.hooks.state), _State())


def _hash(entry: Entry) -> str:
    """The hash by which Codex remembers that the user trusts this handler."""
    identity = {"event_name": _label(entry), "hooks": [{"async": False} | entry.handler]}
    text = json.dumps(identity, sort_keys=True, separators=(",", ":"), ensure_ascii=False)
    return f"sha256:{sha256(text.encode(errors='replace')).hexdigest()}"


def _label(entry: Entry) -> str:
    return re.sub(r"\B(?=[A-Z])", "_", entry.event).lower()
