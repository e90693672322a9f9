"""`pua loop [TASK | pause | resume | cancel]`"""

import argparse

from pua.commands import binding
from pua.commands.caller import Caller, Output
from pua.commands.grammar import number_up_to, parse_command
from pua.commands.loop_words import find_near_action, read_action
from pua.events import Prompt, Source
from pua.faults import UserError
from pua.record.contracts import end_loop
from pua.record.terms import DEFAULT_ITERATIONS, DEFAULT_SECONDS, Loop, Terms
from pua.redaction import redact
from pua.rules.terms import describe_terms
from pua.voice.quoting import quote
from pua.wording import Style, Text

MOST_ITERATIONS = 1000
NONE = Text("No loop is running in this session.", "本会话没有正在运行的循环。")
NO_TASK = Text(
    "Nothing changed: options only start or replace a loop. Name the task: /pua:pua-loop TASK [--verify CMD]",
    "未做修改：选项只用于启动或替换循环。请写明任务：/pua:pua-loop 任务 [--verify 命令]",
)
NO_COMMAND = Text(
    "No verify command, so pua runs no check of its own. `--verify CMD` gives one.",
    "没有验证命令，pua 不会自行检查。可用 `--verify 命令` 指定。",
)
STATE = Text("Loop, round {iteration} of {most}{paused}: {task}", "循环第 {iteration}/{most} 轮{paused}：{task}")
PAUSED = Text(" (paused; `/pua loop resume` goes on)", "（已暂停；用 `/pua loop resume` 继续）")
STARTED = Text("`/pua loop cancel` ends it.", "用 `/pua loop cancel` 结束。")
NEAR_MISS = Text(
    "Did you mean `/pua loop {meant}`? No loop was started.", "你是想输入 `/pua loop {meant}` 吗？没有启动循环。"
)
SECRET_PROMISE = Text(
    "That promise looks like a secret, so it would not be stored. Use plain words, such as ALL GREEN.",
    "这句承诺看起来像密钥，不会被保存。请改用普通词语，例如 ALL GREEN。",
)
WOULD_WEAKEN = Text(
    "Nothing changed: this session's loop has a verify command, and the new one would have none. Add --verify, or end "
    "the old one first with `/pua loop cancel`.",
    "未做修改：当前循环有验证命令，而新循环没有。请加上 --verify，或先用 `/pua loop cancel` 结束当前循环。",
)
CANCELLED = Text("The loop is cancelled.", "循环已取消。")


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "task", nargs="*", type=binding.text, help="the work to loop on, or `pause`, `resume` or `cancel`"
    )
    binding.add_verify_options(parser)
    iterations = number_up_to(MOST_ITERATIONS, "--max-iterations")
    parser.add_argument("--max-iterations", type=iterations, metavar="N", help="the most rounds")
    parser.add_argument("--completion-promise", type=binding.text, metavar="TEXT", help="what the agent says when done")


def run(args: argparse.Namespace, caller: Caller) -> Output:
    task = " ".join(args.task)
    if (action := read_action(task)) is None:
        return _start(task, args, caller)
    if args.verify or args.completion_promise or args.timeout or args.max_iterations:
        raise UserError(NO_TASK(caller.language))
    if action == "help":
        parse_command("loop", ["--help"])
    if action == "show":
        terms = caller.terms
        return _show(terms.loop if terms else None, caller)
    return {"cancel": _cancel, "pause": _pause, "resume": _resume}[action](caller)


def _start(task: str, args: argparse.Namespace, caller: Caller) -> Output:
    source, old = binding.require_user(caller), caller.terms
    binding.learn_language(caller, source, task)
    if meant := find_near_action(task):
        raise UserError(NEAR_MISS(caller.language, meant=meant))
    if (promise := args.completion_promise or "") != redact(promise):
        raise UserError(SECRET_PROMISE(caller.language))
    if old and old.loop and old.loop.verify_commands and not args.verify:
        raise UserError(WOULD_WEAKEN(caller.language))
    loop = Loop(
        task=redact(task),
        verify_commands=args.verify,
        timeout=args.timeout or DEFAULT_SECONDS,
        promise=promise,
        max_iterations=args.max_iterations or DEFAULT_ITERATIONS,
    )

    def change(terms: Terms) -> None:
        terms.loop, terms.told = loop, True
        binding.begin_work(terms, caller, source)

    terms, protected = binding.bind(caller, source, change)
    output = _set_to_work(terms, task, source, caller)
    lines = [output.text, *[NO_COMMAND(caller.language)] * (not terms.verify_commands), protected]
    return Output("\n".join(lines) + f" {STARTED(caller.language)}", output.data, output.to_model)


def _set_to_work(terms: Terms, task: str, source: Source, caller: Caller) -> Output:
    engine = caller.engine
    intake = engine.handle(source, Prompt(task, for_loop=True), mode=caller.mode_override)
    decision = describe_terms(terms)
    del decision.quotes["goal"]  # it follows in full
    briefing = engine.speaker.speak(decision, Style(caller.language, caller.settings.flavor)).to_model
    shown = _show(terms.loop, caller)
    return Output(shown.text, shown.data, "\n\n".join(filter(None, (briefing, task, intake.to_model))))


def _resume(caller: Caller) -> Output:
    source = binding.require_user(caller)
    with caller.engine.sessions.editing(source) as row:
        if (terms := row.state.terms) is None or terms.loop is None:
            return _show(None, caller)
        terms.loop.paused, terms.loop.suspended, terms.told = False, False, True
    return _set_to_work(terms, terms.loop.task, source, caller)


def _pause(caller: Caller) -> Output:
    with caller.engine.sessions.editing(binding.require_user(caller)) as row:
        if loop := row.state.terms and row.state.terms.loop:
            loop.suspended = True
    return _show(loop or None, caller)


def _cancel(caller: Caller) -> Output:
    with caller.engine.sessions.editing(binding.require_user(caller)) as row:
        running = bool(row.state.terms and row.state.terms.loop)
        end_loop(row.state)
    return Output((CANCELLED if running else NONE)(caller.language), {"cancelled": running})


def _show(loop: Loop | None, caller: Caller) -> Output:
    language = caller.language
    if loop is None:
        return Output(NONE(language), {"loop": None})
    paused, task = PAUSED(language) if loop.paused or loop.suspended else "", quote(loop.task, binding.SHOWN)
    state = STATE(language, iteration=loop.iteration, most=loop.max_iterations, paused=paused, task=task)
    data = {
        name: getattr(loop, name) for name in ("task", "iteration", "max_iterations", "paused", "promise", "timeout")
    }
    data["paused"] |= loop.suspended
    data["verify_commands"] = list(map(redact, loop.verify_commands))
    return Output("\n".join([state, *binding.show_commands(loop.verify_commands, caller)]), {"loop": data})
