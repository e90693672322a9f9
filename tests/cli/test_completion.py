"""The scripts, in the real shells."""

import shutil
import subprocess

import pytest

from pua.cli.main import SHELL_COMMANDS, main
from pua.commands import COMMANDS
from pua.hosts import HOSTS

# Each gets the script and a typed line, and prints one offer a line.
BASH = """source "$1"
read -ra COMP_WORDS <<< "$2"
[[ $2 == *' ' ]] && COMP_WORDS+=('')
COMP_CWORD=$((${#COMP_WORDS[@]} - 1))
read -r _ _ _ _ function _ < <(complete -p pua)
"$function" && printf '%s\\n' "${COMPREPLY[@]}"
"""
FISH = "source $argv[1]; complete -C $argv[2] | cut -f1"
# zsh completes only at a terminal, so one is typed into, and the finished line is printed.
ZSH = """zmodload zsh/zpty
zpty shell zsh -f -i
zpty -w shell "fpath+=${1:h}; autoload compinit; compinit -uD; pua() { print -r -- GOT\\${:-:}\\$@[-1]:END; exit }"
zpty -w shell "$2"$'\\t'
zpty -r shell screen '*GOT:*:END*'
print -r -- ${${screen##*GOT:}%%:END*}
"""
ASKERS = {
    "bash": ["bash", "--norc", "-c", BASH, "bash"],
    "fish": ["fish", "--no-config", "-c", FISH],
    "zsh": ["zsh", "-f", "-c", ZSH, "zsh"],
}
ONE_OFFER = {
    "pua doc": "doctor",
    "pua install cl": "claude-code",
    "pua mode w": "watch",
    "pua status --j": "--json",
    "pua receipts --export c": "csv",
    "pua replay ses": "session.jsonl",
    "pua plan --pool ses": "session.jsonl",
}


@pytest.fixture
def offers(tmp_path, capsys):
    (tmp_path / "session.jsonl").touch()

    def ask(shell, line):
        if not shutil.which(shell):
            pytest.skip(f"{shell} is not installed")
        assert main(["completion", shell]) == 0
        script = tmp_path / "_pua"
        script.write_text(capsys.readouterr().out)
        done = subprocess.run([*ASKERS[shell], script, line], cwd=tmp_path, capture_output=True, text=True, timeout=60)
        assert done.stderr == ""
        return sorted(done.stdout.split())

    return ask


@pytest.mark.parametrize("shell", ASKERS)
def test_commands_options_choices_hosts_and_files_are_completed(offers, shell):
    assert {line: " ".join(offers(shell, line)) for line in ONE_OFFER} == ONE_OFFER


@pytest.mark.parametrize("shell", ["bash", "fish"])
def test_every_command_and_host_is_offered(offers, shell):
    assert offers(shell, "pua ") == sorted(COMMANDS | SHELL_COMMANDS)
    assert offers(shell, "pua uninstall ") == sorted(HOSTS)
