"""`pua doctor [--json]`"""

import argparse
import contextlib
import json
import os
from importlib import import_module
from pathlib import Path

import msgspec

from pua import __version__
from pua.config import SettingsError, load_settings
from pua.faults import LOG_NAME, describe_fault, recent_faults
from pua.home import find_home
from pua.hosts import HOSTS, Host, load_host, load_installs
from pua.hosts.features import describe_limits
from pua.runtime.health import find_home_problem, find_server_problems
from pua.runtime.lifecycle import running_servers
from pua.runtime.selftest import try_client
from pua.store.repair import find_set_aside

SET_ASIDE = "\nThe database was damaged. What could be read is in a new one, so these can be deleted:"


class Report(msgspec.Struct):
    version: str
    home: str
    mode: str | None
    server_running: bool
    hosts: dict[str, list[str] | None]  # the command line of each host's hook, where installed
    folders: dict[str, list[str]]  # for each such host, the folders that pua is installed in
    limits: dict[str, list[str]]  # what the installed hosts do not allow
    problems: list[str]
    faults: list[str]
    set_aside: list[str]  # damaged databases


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print the report as JSON")


def run(args: argparse.Namespace) -> int:
    report = _examine(find_home())
    print(json.dumps(msgspec.to_builtins(report), ensure_ascii=False, indent=2) if args.json else _describe(report))
    return 1 if report.problems else 0


def _examine(home: Path) -> Report:
    clients: dict[str, list[str] | None] = dict.fromkeys(HOSTS)
    installed: dict[str, list[str]] = {}
    problems = []
    for name in HOSTS:
        for host in load_installs(name, home):
            if (client := host.installed_client()) is not None:
                clients[name] = clients[name] or client
                installed.setdefault(name, []).append(str(host.root))
                problems += [f"{name}: {problem}" for problem in _host_problems(host, client)]
    if not installed:
        problems.append("pua is not installed in any host; run `pua install`")
    mode = None
    try:
        mode = load_settings(home, os.environ.get("PUA_MODE")).mode
    except SettingsError as error:
        problems.append(str(error))
    problems = list(dict.fromkeys(problems + find_server_problems(home) + _file_problems(home)))
    limits = {name: describe_limits(load_host(name).LIMITS) for name in installed}
    running = bool(running_servers(home))
    aside = [str(path) for path in find_set_aside(home)]
    faults = recent_faults(home)
    return Report(__version__, str(home), mode, running, clients, installed, limits, problems, faults, aside)


def _host_problems(host: Host, client: list[str]) -> list[str]:
    if failure := try_client(client, host.PROBE):
        return [f"{failure}, so the agent works unsupervised; run `pua install` from a working copy of pua"]
    return host.diagnose(client)


def _file_problems(home: Path) -> list[str]:
    if problem := find_home_problem(home):
        return [problem]
    try:
        from pua.cli.checkup import find_problems  # a damaged installation is one of the things to report
        from pua.engine import Engine

        judge = import_module("pua.rules.judge")  # the engine loads a rule only for an event that it can answer
        for module in ("engine.deciding", *(f"rules.{rule}" for rule in judge.RULES + judge.SIDE_RULES)):
            import_module(f"pua.{module}")
    except ImportError as error:
        return [f"{describe_fault(error)}; reinstall the pua-engine package"]
    engine = Engine(home)
    with contextlib.closing(engine.database):
        return find_problems(engine)


def _describe(report: Report) -> str:
    places = {name: f"installed in {', '.join(folders)}" for name, folders in report.folders.items()}
    lines = [
        f"pua {report.version}",
        f"home: {report.home}",
        f"mode: {report.mode or 'silent, until the settings are fixed'}",
        f"server: {'running' if report.server_running else 'not running (hooks start it when needed)'}",
        *(f"{name}: {places.get(name, 'not installed')}" for name in report.hosts),
    ]
    if limits := [f"  {name}: {limit}" for name, limits in report.limits.items() for limit in limits]:
        lines += ["\nLimits of the hosts:", *limits]
    if report.set_aside:
        lines += [SET_ASIDE, *(f"  {path}" for path in report.set_aside)]
    if report.faults:
        lines += [f"\nRecent faults, from {LOG_NAME}:", *(f"  {fault}" for fault in report.faults)]
    lines += ["\nProblems:", *(f"  {item}" for item in report.problems)] if report.problems else ["\nNo problems."]
    return "\n".join(lines)
