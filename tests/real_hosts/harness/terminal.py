"""A host's terminal UI, in a tmux server of its own."""

from tests.real_hosts.harness.waiting import HostTimeout, holds_within, wait_until


class Terminal:
    def __init__(self, desk, command):
        self.desk = desk
        self.tmux("new-session", "-d", "-x", "160", "-y", "200", *command)
        wait_until(lambda: desk.driver.input_mark in self.screen(), self.screen, HostTimeout)

    def tmux(self, *words):
        return self.desk.run("tmux", "-u", "-f", "/dev/null", "-S", self.desk.root / "tmux", *words)

    def screen(self):
        return self.tmux("capture-pane", "-p")

    def wait_for(self, text):
        wait_until(lambda: text in self.screen(), lambda: f"{text!r} never appeared on:\n{self.screen()}")

    def typed(self):
        """What the input box holds."""
        driver = self.desk.driver
        marked = self.screen().rsplit(driver.input_mark, 1 + getattr(driver, "marks_below_input", 0))
        return marked[min(1, len(marked) - 1)].partition("\n")[0].strip()

    def enter(self, line):
        self.tmux("send-keys", "-l", "--", line)
        wait_until(lambda: self.typed().startswith(line), self.screen, HostTimeout)
        wait_until(lambda: self.submits(line), self.screen)

    def submits(self, line):
        """Press Enter once. Gemini CLI can take one that follows the text closely for part of a paste."""
        self.tmux("send-keys", "Enter")
        return holds_within(3, lambda: not self.typed().startswith(line))
