"""Our row in the text of a `cordis.patch.yml`. The parser only finds positions, so no other byte changes."""

import re

import yaml

ROW_ID = "pua"
ROW = f"{{insert: [{{id: {ROW_ID}, name: ./pua-plugin/index.js}}]}}"  # the host resolves it beside the file
BOM = "\ufeff"


def has_row(text: str) -> bool:
    """Like the other functions here, this raises `ValueError` unless the text is a YAML list, or holds nothing."""
    rows = _compose(text)
    return rows is not None and any(map(_is_ours, rows.value))


def is_disabled(text: str) -> bool:
    rows = _compose(text)
    settings = [_field(row, "disabled") for row in (rows.value if rows else []) if _field(row, "id") == ROW_ID]
    return next(filter(None, reversed(settings)), None) == "true"


def add_row(text: str) -> str:
    """Ours goes first, so that the user's rows can refer to it."""
    rows = _compose(text)
    newline = "\r\n" if "\r\n" in text else "\n"
    if rows is None:
        at, row = len(text) - len(text.removeprefix(BOM)), f"- {ROW}{newline}"
    elif rows.flow_style:
        at, row = text.index("[", rows.start_mark.index) + 1, ROW + ", " * bool(rows.value)
    else:
        dash = _find_entry(text, rows, 0)
        lines = re.split(r"(?<=\n)", text[:dash].removeprefix(BOM))
        indent = lines.pop()
        at = dash - len(indent)
        while lines and lines[-1].lstrip().startswith("#"):  # a comment stays with the row below it
            at -= len(lines.pop())
        row = f"{indent}- {ROW}{newline}"
    changed = text[:at] + row + text[at:]
    if not has_row(changed):
        raise ValueError("it has no place for a row")
    return changed


def remove_row(text: str) -> str:
    while (rows := _compose(text)) and (ours := [n for n, row in enumerate(rows.value) if _is_ours(row)]):
        row = rows.value[ours[0]]
        if rows.flow_style:
            start, after = row.start_mark.index, r"(?:\s*, ?)?"
        else:
            start, after = len(text[: _find_entry(text, rows, ours[0])].rstrip(" ")), r"(?: *\r?\n)?"
        end = _find_end(row)
        text = text[:start] + re.sub(f"^{after}", "", text[end:], count=1)
    # The host does not start on a file that holds only comments.
    is_blank = not text.removeprefix(BOM).strip()
    return text if rows is not None or is_blank else text.rstrip("\r\n") + "\n[]\n"


def _compose(text: str) -> yaml.SequenceNode | None:
    try:
        rows = yaml.compose(text, yaml.SafeLoader)
    except yaml.MarkedYAMLError as error:
        raise ValueError(f"{error.problem}, line {error.problem_mark and error.problem_mark.line + 1}") from None
    except (yaml.YAMLError, RecursionError) as error:
        raise ValueError(type(error).__name__) from None
    if rows is None or isinstance(rows, yaml.SequenceNode):
        return rows
    if rows.value == "":  # only `---` and comments
        return None
    raise ValueError("it is not a list")


def _find_entry(text: str, rows: yaml.SequenceNode, number: int) -> int:
    """The position of a row's dash."""
    start = rows.value[number].start_mark.index
    dashes = (token.start_mark for token in yaml.scan(text) if isinstance(token, yaml.BlockEntryToken))
    return max(dash.index for dash in dashes if dash and dash.index < start)


def _find_end(node: yaml.Node) -> int:
    """A block's own end mark lies after the comments that follow it."""
    if isinstance(node, yaml.CollectionNode) and not node.flow_style:
        return _find_end(node.value[-1][1] if isinstance(node, yaml.MappingNode) else node.value[-1])
    return int(node.end_mark.index)


def _field(node: yaml.Node, name: str) -> object:
    pairs = node.value if isinstance(node, yaml.MappingNode) else []
    return next((value.value for key, value in pairs if key.value == name), None)


def _is_ours(row: yaml.Node) -> bool:
    inserted = _field(row, "insert")
    if not (isinstance(inserted, list) and len(inserted) == 1):
        return False
    return str(_field(inserted[0], "name")).endswith("/pua-plugin/index.js")
