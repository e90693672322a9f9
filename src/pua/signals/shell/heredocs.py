"""Heredoc bodies, lifted out before parsing.

tree-sitter-bash takes quadratic time on a long body, and loses a pipe or a `;` on the line that opens one.
"""

import re

MARK = "/dev/heredoc/"
_OPENER = r"""<<(?<!<<<)(-?)[ \t]*+(['"\\]?)([A-Za-z_][\w.-]{0,60}+)['"]?"""
_MOST_OPENERS = 64


def lift_heredocs(text: str, bodies: list[str]) -> str:
    """Append each body to `bodies`, and leave a redirect from `MARK` plus its index in its place."""
    position = 0
    for _ in range(_MOST_OPENERS):
        opener = re.compile(_OPENER).search(text, position)
        if not opener or (start := text.find("\n", opener.end())) < 0:
            break
        indented, quoted, tag = opener.groups()
        rest = text[start:] + "\n"
        body, closed, after = (rest.replace("\n\t", "\n") if indented else rest).partition(f"\n{tag}\n")
        position = opener.end()
        if closed or (quoted and not text.endswith(('"', "'"))):  # otherwise a shift, or inside a quoted script
            text = f"{text[: opener.start()]}<{MARK}{len(bodies)}{text[position:start]}\n{after}"
            bodies.append(body[1:])
            position = opener.start()
    return text
