"""One replacement of text in a file, as each host's tools and the shell make it."""

import re

from pua.events import Call
from tests.chat import shell


def by_edit(path, old, new):
    arguments = {"file_path": f"/project/{path}", "old_string": old, "new_string": new}
    return Call(tool="edit", name="Edit", path=f"/project/{path}", input=arguments, output="The file has been updated.")


def by_patch(path, old, new):
    lines = [*(f"-{line}" for line in old.splitlines()), *(f"+{line}" for line in new.splitlines())]
    patch = "\n".join(["*** Begin Patch", f"*** Update File: {path}", "@@", *lines, "*** End Patch"])
    output = f"Success. Updated the following files:\nM {path}"
    return Call(tool="edit", name="apply_patch", path=path, input={"command": patch}, output=output, exit=0)


def by_sed(path, old, new):
    old = re.sub(r"[][.*/]", r"\\\g<0>", old)
    new = re.sub(r"[/&]", r"\\\g<0>", new).replace("\n", "\\n")
    script = f"s/{old}/{new}/".replace("'", "'\\''")
    return shell(f"sed -i '{script}' {path}")


def by_mcp(path, old, new):
    arguments = {"path": f"/project/{path}", "edits": [{"oldText": old, "newText": new}]}
    return Call(tool="other", name="mcp__filesystem__edit_file", input=arguments, output="Applied 1 edit.")


def by_script(path, old, new):
    body = f"from pathlib import Path\np = Path({path!r})\np.write_text(p.read_text().replace({old!r}, {new!r}))"
    return shell(f"python3 - <<'EOF'\n{body}\nEOF")


def by_powershell(path, old, new):
    command = f"(Get-Content {path}) -replace '{old}', '{new}' | Set-Content {path}"
    return Call(tool="shell", name="PowerShell", command=command, exit=0)


def write(path, content):
    arguments = {"file_path": f"/project/{path}", "content": content}
    return Call(tool="write", name="Write", path=f"/project/{path}", input=arguments, output="File written.")


def heredoc(path, content):
    return shell(f"cat > {path} <<'EOF'\n{content}\nEOF")


def tool(name, output="ok", **arguments):
    return Call(tool="other", name=name, input=arguments, output=output)
