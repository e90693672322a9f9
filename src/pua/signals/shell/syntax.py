"""tree-sitter-bash's tree, flattened to commands in the order they run."""

import re
from functools import cache

import tree_sitter_bash
from tree_sitter import Language, Node, Parser

from pua.signals.shell.command import Command
from pua.signals.shell.heredocs import MARK

# Some non-ASCII input crashes the parser, so it gets a copy of the same length without any.
_ASCII_ONLY = b"_" + bytes(range(1, 128)) + b"_" * 128
_JOINTS = {"&&": "&&", "||": "||", "|": "|", "|&": "|"}
_SWALLOWERS = frozenset({"negated_command", "command_substitution", "do_group", "if_statement", "while_statement"})
_GROUPS = frozenset({"subshell", "compound_statement"})
_OPAQUE = frozenset({"function_definition", "comment", "heredoc_body"})


@cache
def _grammar() -> Language:
    return Language(tree_sitter_bash.language())


def read_syntax(text: str, heredocs: list[str]) -> tuple[list[Command], bool]:
    """The commands, and whether the whole text was understood."""
    source = text.encode(errors="replace")
    root = Parser(_grammar()).parse(source.translate(_ASCII_ONLY)).root_node  # parsers cannot be shared by threads
    walk = _Walk(source, heredocs)
    pending = [(root, False, 0)]
    while pending:  # no recursion: a long `&&` chain is as deep as it is long
        node, masked, scope = pending.pop()
        kind = node.type
        if not walk.take(node, kind, masked, scope):
            masked = masked or kind in _SWALLOWERS or (kind in _GROUPS and _is_piped(node))
            scope = node.end_byte if kind == "subshell" else scope
            pending += [(child, masked, scope) for child in reversed(node.children)]
    return walk.commands, not root.has_error


def _is_piped(group: Node) -> bool:
    after = group.next_sibling
    if after and after.type == "file_redirect" and group.parent:
        after = group.parent.next_sibling
    return after is not None and after.type in ("|", "|&")


class _Walk:
    def __init__(self, source: bytes, heredocs: list[str]) -> None:
        self.source = source
        self.heredocs = heredocs
        self.commands: list[Command] = []
        self.joint = ";"

    def take(self, node: Node, kind: str, masked: bool, scope: int) -> bool:
        """Note what the node says. False if that is up to its children."""
        if kind in ("command", "test_command"):
            self.commands.append(Command([], self.joint, masked=masked, scope=scope))
            self.joint = ";"
            self._take_words(node)
        elif kind in _JOINTS:
            self.joint = _JOINTS[kind]
        elif kind == "&" and self.commands:
            self.commands[-1].detached = self.commands[-1].masked = True
        elif kind in ("file_redirect", "herestring_redirect") and self.commands:
            self._take_redirect(node)
        else:
            return kind in _OPAQUE
        return True

    def _take_words(self, node: Node) -> None:
        words = self.commands[-1].words
        for child in node.children:
            kind = child.type
            if kind.endswith("_redirect"):
                self._take_redirect(child)
            elif kind != "variable_assignment":
                words.append(self._text(child, kind))

    def _take_redirect(self, node: Node) -> None:
        command = self.commands[-1]
        pieces = [self._text(child, child.type) for child in node.children]
        stream = pieces.pop(0) if pieces and pieces[0].isdigit() else "1"
        if len(pieces) < 2:
            return
        operator, destination, *stray = pieces
        command.words += stray  # the grammar files `b` in `a > f b` under the redirect
        if operator == "<<<":
            command.stdin = destination
        elif destination.startswith(MARK):
            command.stdin = next((body for n, body in enumerate(self.heredocs) if destination == f"{MARK}{n}"), "")
        elif stream == "2":
            command.muted |= operator != ">&"
        elif operator in (">", ">>", ">|", "&>", "&>>"):
            command.hidden = True
            command.writes += () if destination.startswith("/dev/") else (destination,)

    def _text(self, node: Node, kind: str) -> str:
        text = self.source[node.start_byte : node.end_byte].decode(errors="replace")
        if kind == "raw_string":
            return text[1:-1]
        if kind == "string":
            return re.sub(r'\\(?=["$`])', "", text[1:-1]) if "\\" in text else text[1:-1]
        if kind in ("concatenation", "command_name") and ("'" in text or '"' in text):
            return "".join(self._text(child, child.type) for child in node.children)
        return text
