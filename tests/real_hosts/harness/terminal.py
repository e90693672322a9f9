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
        self.press_until("Enter", lambda: not self.typed().startswith(line))

    def press_until(self, key, condition):
        """Gemini CLI can take a key for part of a paste, and Codex drops one that comes as a dialog opens."""

        def press():
            self.tmux("send-keys", key)
            return holds_within(3, condition)

        wait_until(press, self.screen)
