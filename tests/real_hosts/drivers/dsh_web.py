"""`dsh web` and a Chromium that looks at it, both inside a desk's network."""

import re
import shlex
import shutil
from contextlib import contextmanager

from playwright.sync_api import sync_playwright

from tests.browser.chromium import QUIET
from tests.real_hosts.harness.requests import Run
from tests.real_hosts.harness.waiting import PATIENCE, wait_until

# The pinned wheel ships this package where its importer cannot find it, and the page then never boots.
IMPORT_FIX = """\
const missing = '@deepseek-ai/dsh-host-directory-picker'
const owner = `file:///snapshot/node/node_modules/@deepseek-ai/dsh/node_modules/${missing}-browse/lib/index.js`
const url = new URL(`../node_modules/${missing}/lib/index.js`, owner).href
require('node:module').registerHooks({
  resolve: (name, context, next) => (name === missing ? { url, shortCircuit: true } : next(name, context)),
})
"""
ADDRESS = re.compile(r"(http://127\.0\.0\.1:\d+)\S*\s")


class Web:
    def __init__(self, desk, browser, origin, login):
        self.desk, self.browser, self.origin, self.errors = desk, browser, origin, []
        self.page = page = browser.new_page(viewport={"width": 1280, "height": 1000}, locale="en-US")
        page.set_default_timeout(PATIENCE * 1000 / 3)
        page.on("pageerror", lambda error: self.errors.append(error))
        # With only loopback, Chromium says that it is offline, and the page does not connect.
        page.add_init_script("Object.defineProperty(navigator, 'onLine', {get: () => true})")
        page.goto(login)
        page.get_by_role("button", name="Continue").click()
        page.get_by_role("button", name="Add workspace").click()
        page.get_by_role("dialog").get_by_text("project", exact=True).click()
        page.get_by_role("dialog").get_by_text("project", exact=True).nth(1).wait_for()  # now in the path too
        page.get_by_role("button", name="Open", exact=True).click()
        page.get_by_role("dialog").wait_for(state="hidden")
        page.get_by_role("treeitem", name="New Session").last.wait_for()

    def enter(self, line):
        box = self.page.locator("[contenteditable=true]").last
        box.press_sequentially(line, delay=30)
        box.filter(has_text=line.split()[-1]).wait_for()
        self.page.get_by_role("listbox").wait_for(state="hidden")  # the menu of commands would take the key
        box.press("Enter")

    def wait_for(self, text):
        self.page.get_by_text(text).last.wait_for(state="attached")

    def turn(self, prompt, script):
        self.desk.model.load(script)
        self.enter(prompt)
        self.wait_for(script[-1].text)
        return Run(self.desk.model.finish(), self.page.inner_text("body"))

    def status_of(self, path):
        return self.page.evaluate("path => fetch(path).then(response => response.status)", path)


@contextmanager
def open_web(desk):
    log, fix, launcher = desk.root / "web.log", desk.root / "import-fix.cjs", desk.root / "chromium"
    fix.write_text(IMPORT_FIX, encoding="utf-8")
    serve = ["env", f'NODE_OPTIONS=--require "{fix}"', "dsh", "--profile", "web", "--no-open", "--port", "0"]
    log.touch()
    desk.run("sh", "-c", f"{shlex.join(serve)} >{shlex.quote(str(log))} 2>&1 &")
    at = desk.sandbox.namespaces
    enter = ["nsenter", f"--net={at}/net", *[f"--user={at}/user", "--preserve-credentials"] * desk.sandbox.unprivileged]
    launcher.write_text(f'#!/bin/sh\nexec {shlex.join([*enter, shutil.which("chromium")])} "$@"\n', encoding="utf-8")
    launcher.chmod(0o755)
    with sync_playwright() as playwright:
        environment = {name: str(desk.environment[name]) for name in ("HOME", "PATH", "LANG")}
        browser = playwright.chromium.launch(executable_path=launcher, args=QUIET, env=environment)
        wait_until(lambda: ADDRESS.search(log.read_text(encoding="utf-8")), lambda: log.read_text(encoding="utf-8"))
        address = ADDRESS.search(log.read_text(encoding="utf-8"))
        try:
            yield Web(desk, browser, address[1], address[0].strip())
        finally:
            browser.contexts[0].pages[0].screenshot(path=desk.root / "last.png")
            browser.close()
