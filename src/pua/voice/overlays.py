"""The user's persona files, checked against the shape of `plain` so that a mistake is named with its line."""

from pathlib import Path
from typing import Any, NoReturn

import yaml

from pua.faults import UserError
from pua.home import read_user_file

OVERLAY_FOLDER = "persona"
LANGUAGES = ("en", "zh")
SIZE_LIMIT = 256 * 1024
LONGEST_WORDS = 300  # so that no overlay crowds the facts out of a message
TEMPLATE_SECTIONS = ("parts", "messages")

Words = dict[str, Any]


def find_overlays(home: Path) -> dict[str, Path]:
    files = sorted((home / OVERLAY_FOLDER).glob("[!.]*"))
    return {path.stem.casefold(): path for path in files if path.suffix.lower() in (".yaml", ".yml")}


def read_overlay(path: Path, base: Words) -> Words:
    """Sections outside `en` and `zh` apply to both."""
    try:
        if path.stat().st_size > SIZE_LIMIT:
            raise UserError(f"{path} is over the limit of {SIZE_LIMIT // 1024} kB")
        root = yaml.compose(read_user_file(path), yaml.SafeLoader)
    except yaml.MarkedYAMLError as error:
        mark = error.context_mark or error.problem_mark
        raise UserError(f"{path}, line {mark.line + 1 if mark else 1}: not valid YAML ({error.problem})") from None
    except (yaml.YAMLError, UnicodeDecodeError, RecursionError):
        raise UserError(f"{path}, line 1: not YAML text in UTF-8") from None
    except OSError as error:
        raise UserError(f"{path}: {error.strerror}") from None
    if root is None:
        return {}
    fields: Words = _Reader(path, base["en"]).read(root, {**base["en"], **base}, ())
    shared = {key: fields.pop(key) for key in base["en"] if key in fields}
    return fields | {language: shared | fields.get(language, {}) for language in LANGUAGES}


class _Reader:
    """Works on YAML's nodes, which know their line, and in which `3.25` and `no` are still the text that was typed."""

    def __init__(self, path: Path, words: Words) -> None:
        self._path, self._words = path, words

    def read(self, node: yaml.Node, shape: Any, place: tuple[str, ...]) -> Any:
        if isinstance(shape, dict):
            return self._read_mapping(node, shape, place)
        if isinstance(shape, list):
            items = node.value if isinstance(node, yaml.SequenceNode) else [node]
            if "labels" in place and len(items) != len(shape):
                self._refuse(node, f"{'.'.join(place)} must list {len(shape)} items")
            return [self.read(item, "", place) for item in items]
        if not isinstance(node, yaml.ScalarNode):
            self._refuse(node, f"{'.'.join(place)} must be text; put it in quotes")
        if any(section in place for section in TEMPLATE_SECTIONS):
            self._check_template(node)
        elif len(node.value) > LONGEST_WORDS:
            self._refuse(node, f"{'.'.join(place)} is over {LONGEST_WORDS} characters")
        return node.value

    def _read_mapping(self, node: yaml.Node, shape: Words, place: tuple[str, ...]) -> Words:
        if isinstance(node, yaml.ScalarNode) and not node.value:
            return {}
        if not isinstance(node, yaml.MappingNode):
            self._refuse(node, f"{'.'.join(place) or 'the file'} must hold keys, such as `{next(iter(shape))}:`")
        if place[-2:-1] == ("messages",):
            shape = {"line": ""} | shape
        elif place[-1:] == ("flavor",):
            shape = {"icon": ""} | shape
        names, fields = {name.casefold(): name for name in shape}, {}
        for key, value in node.value:
            name = names.get(key.value.casefold()) if isinstance(key, yaml.ScalarNode) else None
            if name is None:
                self._refuse(key, f"unknown key; {'.'.join(place) or 'the file'} takes {', '.join(shape)}")
            fields[name] = self.read(value, shape[name], (*place, name))
        return fields

    def _check_template(self, node: yaml.ScalarNode) -> None:
        from pua.voice.templates import find_mistake

        if mistake := find_mistake(node.value, self._words):
            self._refuse(node, mistake[1], mistake[0] - (node.style not in ("|", ">")))

    def _refuse(self, node: yaml.Node, problem: str, lines_on: int = 0) -> NoReturn:
        raise UserError(f"{self._path}, line {node.start_mark.line + 1 + lines_on}: {problem}")
