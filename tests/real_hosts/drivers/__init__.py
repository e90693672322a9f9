from tests.real_hosts.drivers.claude_code import ClaudeCode
from tests.real_hosts.drivers.codex import Codex
from tests.real_hosts.drivers.dsh import Dsh
from tests.real_hosts.drivers.gemini import Gemini
from tests.real_hosts.drivers.opencode import OpenCode
from tests.real_hosts.harness.driver import Driver

DRIVERS: list[type[Driver]] = [ClaudeCode, Codex, Dsh, OpenCode, Gemini]
