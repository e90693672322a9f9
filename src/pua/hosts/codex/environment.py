"""The environment of the agent's shell. Hooks get all of Codex's own, but `config.toml` can narrow the shell's."""

import tomllib
from fnmatch import fnmatchcase
from typing import Literal

import msgspec

from pua.home import read_user_file
from pua.hosts.codex.home import find_codex_home

CORE = ("HOME", "LOGNAME", "PATH", "SHELL", "USER", "USERNAME", "TMPDIR", "TEMP", "TMP", "LANG", "LC_ALL", "LC_CTYPE")
DEFAULT_EXCLUDES = ["*KEY*", "*SECRET*", "*TOKEN*"]


class Policy(msgspec.Struct):
    inherit: Literal["all", "core", "none"] = "all"
    ignore_default_excludes: bool = True
    exclude: list[str] = []
    set: dict[str, str] = {}
    include_only: list[str] = []


class Provider(msgspec.Struct):
    env_key: str = ""


class Config(msgspec.Struct):
    shell_environment_policy: Policy = msgspec.field(default_factory=Policy)
    model_providers: dict[str, Provider] = {}


def narrow_environment(variables: dict[str, str]) -> dict[str, str]:
    try:
        config = msgspec.convert(tomllib.loads(read_user_file(find_codex_home() / "config.toml")), Config)
    except (ValueError, msgspec.ValidationError):  # a policy that we cannot read may be a strict one
        config = Config(Policy(inherit="core"))
    policy = config.shell_environment_policy
    excluded = [*policy.exclude, *(provider.env_key for provider in config.model_providers.values())]
    excluded += [] if policy.ignore_default_excludes else DEFAULT_EXCLUDES
    inherited = {"all": variables, "core": CORE, "none": ()}[policy.inherit]
    kept = {name: value for name, value in variables.items() if name in inherited and not _matches(name, excluded)}
    kept |= policy.set
    return {name: value for name, value in kept.items() if _matches(name, policy.include_only or ["*"])}


def _matches(name: str, patterns: list[str]) -> bool:
    return any(fnmatchcase(name.upper(), pattern.upper()) for pattern in patterns)
