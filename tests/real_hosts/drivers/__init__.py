from tests.real_hosts.drivers.claude_code import ClaudeCode
from tests.real_hosts.harness.driver import Driver

DRIVERS: list[type[Driver]] = [ClaudeCode]
