"""Programs that only run another program."""

import re
from functools import lru_cache

from pua.signals.shell.command import Command

POWERSHELLS = frozenset({"powershell", "pwsh"})
SHELLS = frozenset({"bash", "sh", "zsh", "dash", "cmd", *POWERSHELLS})

SYSTEM_PLACES = ("/usr/", "/bin/", "/opt/", "/sbin/")

_CONTAINER_OPTIONS = (
    "-e --env --env-file -v --volume -w --workdir -u --user -p --publish --name --network --platform --entrypoint "
    "--mount -m --memory --cpus -f --file --profile"
)
_NODE_OPTIONS = "-p --package -w --workspace -F --filter -C --dir --cwd"
# Spellings: (options that take a value, operands that come before the wrapped command).
_WRAPPER_GROUPS: dict[str, tuple[str, int]] = {
    # Time, priority, privilege and environment.
    "timeout,gtimeout": ("-s --signal -k --kill-after", 1),
    "time,nohup,exec,command,builtin,unbuffer,caffeinate,setsid,winpty,xcrun,cross-env,corepack": ("", 0),
    "env,sudo,doas,nice,stdbuf,xvfb-run,dotenv": ("-u -g -C -n -s -e", 0),
    "xargs": ("-n -P -I -L -d", 0),
    "wsl": ("-d --distribution -u --user --cd", 0),
    "direnv exec,flock,taskset": ("-w", 1),
    "mise exec,mise x,asdf exec,pyenv exec,rbenv exec,bundle exec,composer exec,devbox run": ("", 0),
    "op run,doppler run,infisical run,dotenvx run,volta run,fnm exec,fvm": ("-f --env-file --node --using", 0),
    # Python's environments and coverage.
    "uv run,uvx,uv tool run,pipx run": (
        "--with --from --python -p --extra --group --project --directory --package --env-file --spec",
        0,
    ),
    "poetry run,pipenv run,pdm run,rye run,pixi run": ("-e", 0),
    "coverage run": ("--source --rcfile --omit --include", 0),
    "conda run,mamba run,micromamba run": ("-n --name -p --prefix --cwd", 0),
    # Node's package executors and coverage.
    "npx,bunx,pnpx,bun x,npm exec,pnpm exec,pnpm dlx,yarn exec,yarn dlx,c8,nyc": (_NODE_OPTIONS, 0),
    # The operand is the image, container, service, pod or toolchain.
    "docker exec,docker run,podman exec,podman run,docker compose exec,docker compose run,docker-compose exec,"
    "docker-compose run,rustup run": (_CONTAINER_OPTIONS, 1),
    "kubectl exec": ("-n --namespace -c --container", 1),
}
_WRAPPERS = {spelling: shape for spellings, shape in _WRAPPER_GROUPS.items() for spelling in spellings.split(",")}
_FIRST_WORDS = frozenset({"nix", *(spelling.partition(" ")[0] for spelling in _WRAPPERS)})
_LONGEST_SPELLING = max(map(len, _WRAPPERS))
# Options with a value that may come before a wrapper's subcommand, as in `docker compose -f ci.yml run`.
_LEADING_OPTIONS = f"{_NODE_OPTIONS} -f --file --profile --env-file --directory --project -n --namespace --context"
_MOST_WRAPPERS = 8


@lru_cache(maxsize=512)
def program_name(word: str) -> str:
    name = word.rpartition("/")[2].lower()
    if name == "test" and "/" in word and not word.startswith(SYSTEM_PLACES):
        return "./test"  # a project's script, not the shell's own `test`
    if name.endswith((".exe", ".cmd", ".bat")):
        name = name[:-4]
    return "python" if name.rstrip("0123456789.") in ("python", "pypy", "py") else name


def unwrap(command: Command) -> None:
    """Take the wrappers off the command's words, and name its program."""
    for _ in range(_MOST_WRAPPERS):
        command.program = program_name(command.words[0][-200:]) if command.words else ""
        if command.program not in _FIRST_WORDS or not (wrapped := _wrapped(command.program, command.words[1:])):
            return
        command.words = wrapped


def _wrapped(program: str, arguments: list[str]) -> list[str]:
    if program == "command" and arguments[:1] in (["-v"], ["-V"]):
        return []
    if program == "nix":  # any number of packages come before the command
        return next((arguments[at + 1 :] for at, word in enumerate(arguments) if word in ("-c", "--command")), [])
    spelling = program
    while spelling not in _WRAPPERS and len(spelling) < _LONGEST_SPELLING:
        if not (words := _past_options(arguments, _LEADING_OPTIONS.split(), 0)):
            return []
        spelling, arguments = f"{spelling} {words[0]}", words[1:]
    shape = _WRAPPERS.get(spelling)
    return _past_options(arguments, shape[0].split(), shape[1]) if shape else []


def _past_options(words: list[str], valued: list[str], operands: int) -> list[str]:
    remaining = iter(words)
    for word in remaining:
        if word in valued:
            next(remaining, None)
        elif word == "-m" and not operands:  # uv run -m pytest
            return ["python", word, *remaining]
        elif word.startswith("-") or "=" in word:
            continue
        elif operands:
            operands -= 1
        elif "@" in word[1:] and "--" in words[:4]:  # mise exec node@22 -- …
            return words[words.index("--") + 1 :]
        else:
            return [word[:1] + word[1:].partition("@")[0], *remaining]
    return []


def nested_script(command: Command) -> str:
    """The script that the command hands to another shell, if it does."""
    if command.program == "nix-shell" and "--run" in command.words[:-1]:
        return command.words[command.words.index("--run") + 1]
    if command.program not in SHELLS:
        return ""
    for index, word in enumerate(command.words[1:6], 2):
        if re.fullmatch(r"-[a-z]{0,4}c|-[Cc]ommand|/[Cc]", word):
            posix = command.program != "cmd" and command.program not in POWERSHELLS
            return " ".join(command.words[index : index + 1 if posix else None])
    return command.stdin if all(word.startswith("-") for word in command.words[1:]) else ""
