"""`pua contract [show | set … | allow PATH | accept | clear]`"""

import argparse
import os
from pathlib import Path

from pua.commands import binding
from pua.commands.caller import Caller, Output
from pua.contracts.globs import read_globs
from pua.contracts.walk import PRODUCT_FOLDERS, Walk
from pua.events import Source
from pua.faults import UserError
from pua.hosts import is_host_file
from pua.record.terms import DEFAULT_SECONDS, Contract, Terms
from pua.redaction import names_credential, redact
from pua.voice.quoting import quote
from pua.wording import Text

ACTIONS = ("show", "set", "allow", "accept", "clear")
NONE = Text("This session has no contract.", "本会话没有契约。")
CLEARED = Text("The contract is cleared.", "契约已解除。")
ACCEPTED = Text("The protected files are taken as they are now.", "已按现状接受受保护的文件。")
EMPTY = Text(
    "Give `contract set` at least one of --intent, --acceptance, --forbid and --verify.",
    "`contract set` 至少需要 --intent、--acceptance、--forbid、--verify 中的一项。",
)
NO_PATH = Text("Name the path: contract allow PATH", "请写明路径：contract allow 路径")
STRAY = Text(
    "`contract {action}` does not take that. See `contract --help`.",
    "`contract {action}` 不接受这些参数，见 `contract --help`。",
)
HEADING = Text("Contract in force.", "契约生效中。")
LOOP_ONLY = Text("This session has no contract, only a loop.", "本会话没有契约，只有循环。")
LOOP_PAUSED = Text("The loop is paused, so it checks and guards nothing.", "循环已暂停，不做检查，也不保护文件。")
UNSETTLED = Text(
    "Nothing changed: protected files changed while the agent's commands ran, and the loop would now pass with them: "
    "{files}. Look at them; `/pua contract accept` takes them as they are. Then send this again.",
    "未做修改：agent 的命令运行期间，受保护的文件发生了变化，此时修改契约会让循环放过它们：{files}。"
    "请先查看；`/pua contract accept` 可按现状接受，然后再发一次这条命令。",
)
TAKEN = Text(
    "Taken as they are now, though they changed while the agent's commands ran: {files}",
    "以下文件在 agent 的命令运行期间发生过变化，现已按现状接受：{files}",
)
DROPPED = Text("Dropped with the old contract: {terms}", "随旧契约一并取消：{terms}")
LABELS = {
    "intent": Text("Intent: {value}", "目标：{value}"),
    "acceptance": Text("Acceptance: {value}", "验收标准：{value}"),
    "forbidden": Text("Forbidden: {value}", "禁止修改：{value}"),
    "allowed": Text("Allowed: {value}", "允许修改：{value}"),
}


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("action", nargs="?", choices=ACTIONS, default="show")
    parser.add_argument("path", nargs="?", type=binding.text, help="for `allow`: a path or glob that may change")
    parser.add_argument("--intent", type=binding.text, help="what the work is for")
    parser.add_argument("--acceptance", type=binding.text, help="what counts as done")
    parser.add_argument("--forbid", action="append", default=[], type=binding.text, metavar="GLOB", help="repeatable")
    binding.add_verify_options(parser)


def run(args: argparse.Namespace, caller: Caller) -> Output:
    has_terms = any((args.intent, args.acceptance, args.forbid, args.verify))
    if ((has_terms or args.timeout) and args.action != "set") or (args.path and args.action != "allow"):
        raise UserError(STRAY(caller.language, action=args.action))
    if args.action == "set" and not has_terms:
        raise UserError(EMPTY(caller.language))
    if args.action == "show":
        return _show(caller.terms, caller)
    return {"set": _set, "allow": _allow, "accept": _accept, "clear": _clear}[args.action](args, caller)


def _set(args: argparse.Namespace, caller: Caller) -> Output:
    source = binding.require_user(caller)
    binding.learn_language(caller, source, f"{args.intent or ''}\n{args.acceptance or ''}")
    root = binding.find_directory(caller, source)
    contract = Contract(
        intent=redact(args.intent or ""),
        acceptance=redact(args.acceptance or ""),
        forbidden=[_keep_whole(glob) for typed in args.forbid for glob in read_globs(typed, root, caller.language)],
        verify_commands=args.verify,
        timeout=args.timeout or DEFAULT_SECONDS,
    )

    old, unsettled = caller.terms, _require_settled_loop(caller, source, contract)

    def change(terms: Terms) -> None:
        terms.contract, terms.told, terms.turn_changed = contract, False, False
        if terms.loop is None:  # a loop's work goes on where it is
            binding.begin_work(terms, caller, source)

    terms, protected = binding.bind(caller, source, change, afresh=True)
    shown = _show(terms, caller)
    lines = [shown.text, protected]
    if old and old.contract and (dropped := _list_dropped(old.contract, contract)):
        lines.append(DROPPED(caller.language, terms=dropped))
    if unsettled:
        lines.append(TAKEN(caller.language, files=unsettled))
    return Output("\n".join(lines), shown.data)


def _require_settled_loop(caller: Caller, source: Source, contract: Contract | None) -> str:
    """A change of contract takes the files as they are, which must not let a loop pass with a changed test."""
    files, terms = binding.find_unsettled(caller, source, contract), caller.terms
    if files and terms and terms.loop:
        raise UserError(UNSETTLED(caller.language, files=files))
    return files


def _list_dropped(old: Contract, new: Contract) -> str:
    dropped = [f"--verify {each}" for each in old.verify_commands if each not in new.verify_commands]
    dropped += [f"--forbid {each}" for each in old.forbidden if each not in new.forbidden]
    return ", ".join(quote(each, binding.SHOWN) for each in dropped)


def _allow(args: argparse.Namespace, caller: Caller) -> Output:
    source, language = binding.require_user(caller), caller.language
    if not args.path:
        raise UserError(NO_PATH(language))
    root, file = binding.find_directory(caller, source), Path(os.path.realpath(Path(args.path).expanduser()))
    is_ours = args.path.startswith(("/", "~")) and (
        file.is_relative_to(caller.engine.home) or is_host_file(file.as_posix(), caller.engine.home)
    )
    globs = [file.as_posix()] if is_ours and not file.is_relative_to(root) else read_globs(args.path, root, language)
    with caller.engine.sessions.editing(source) as row:
        if (terms := row.state.terms) is None:
            raise UserError(NONE(language))
        terms.allowed = list(dict.fromkeys([*terms.allowed, *map(_keep_whole, globs)]))
    shown, files = _show(terms, caller), [path for path, _ in Walk(root, _is_own_folder)]
    covers = [binding.describe_cover(glob, files, caller) for glob in ([] if is_ours else globs)]
    return Output("\n".join([shown.text, *covers]), shown.data)


def _is_own_folder(folder: str) -> bool:
    return Path(folder).name not in PRODUCT_FOLDERS


def _accept(_args: argparse.Namespace, caller: Caller) -> Output:
    source = binding.require_user(caller)
    if caller.terms is None:
        raise UserError(NONE(caller.language))
    binding.accept_files(caller, source)
    return Output(ACCEPTED(caller.language), {"accepted": True})


def _clear(_args: argparse.Namespace, caller: Caller) -> Output:
    source = binding.require_user(caller)
    if (terms := caller.terms) and terms.loop and terms.contract:
        _require_settled_loop(caller, source, None)
    with caller.engine.sessions.editing(source) as row:
        terms = row.state.terms
        cleared = bool(terms and terms.contract)
        if terms and terms.loop:
            terms.contract = None
        else:
            row.state.terms = None
    if terms and terms.loop and cleared:  # the loop goes on, and what only the contract protected is free
        binding.bind(caller, source, lambda _: None, afresh=True)
    return Output((CLEARED if cleared else NONE)(caller.language) + caller.describe_terms_left(), {"cleared": cleared})


def _show(terms: Terms | None, caller: Caller) -> Output:
    language = caller.language
    if terms is None:
        return Output(NONE(language), {"contract": None})
    contract = terms.contract or Contract(intent=terms.loop.task if terms.loop else "")
    texts = {"intent": contract.intent, "acceptance": contract.acceptance}
    lists = {"forbidden": contract.forbidden, "allowed": terms.allowed}
    values = texts | {name: ", ".join(globs) for name, globs in lists.items()}
    lines = [LABELS[name](language, value=quote(value, binding.SHOWN)) for name, value in values.items() if value]
    data = {**texts, **lists, "verify_commands": list(map(redact, terms.verify_commands)), "timeout": terms.timeout}
    lines += binding.show_commands(terms.verify_commands, caller)
    if terms.loop and terms.loop.suspended:
        lines.append(LOOP_PAUSED(language))
    return Output("\n".join([(HEADING if terms.contract else LOOP_ONLY)(language), *lines]), {"contract": data})


def _keep_whole(glob: str) -> str:
    """Refuses a glob that looks like a secret: stored with that part hidden, it would match nothing."""
    if names_credential(glob):
        raise UserError(f"{redact(glob)!r} looks as if it holds a secret, so it is not stored; put `*` for that part")
    return glob
