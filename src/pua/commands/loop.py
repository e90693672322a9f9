"""`pua loop [TASK | cancel]`"""

import argparse

from pua.commands import binding
from pua.commands.caller import Caller, Output
from pua.events import Prompt
from pua.faults import UserError
from pua.record.contracts import end_loop
from pua.record.terms import DEFAULT_ITERATIONS, Loop, Terms
from pua.redaction import redact
from pua.rules.terms import describe_terms
from pua.voice.quoting import quote
from pua.wording import Style, Text

MOST_ITERATIONS = 1000
NONE = Text("No loop is running in this session.", "本会话没有正在运行的循环。")
NO_TASK = Text("Name the task: /pua:pua-loop TASK [--verify CMD]", "请写明任务：/pua:pua-loop 任务 [--verify 命令]")
STATE = Text("Loop, round {iteration} of {most}{paused}: {task}", "循环第 {iteration}/{most} 轮{paused}：{task}")
PAUSED = Text(" (paused until your next message)", "（已暂停，你的下一条消息会让它继续）")
STARTED = Text("`/pua loop cancel` ends it.", "用 `/pua loop cancel` 结束。")
CANCELLED = Text("The loop is cancelled.", "循环已取消。")


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("task", nargs="*", type=binding.text, help="the work to loop on, or `cancel`")
    binding.add_verify_options(parser)
    iterations = binding.number_up_to(MOST_ITERATIONS, "--max-iterations")
    parser.add_argument(
        "--max-iterations", type=iterations, default=DEFAULT_ITERATIONS, metavar="N", help="the most rounds"
    )
    parser.add_argument("--completion-promise", type=binding.text, metavar="TEXT", help="what the agent says when done")


def run(args: argparse.Namespace, caller: Caller) -> Output:
    task = " ".join(args.task)
    if task.lower() == "cancel":
        return _cancel(caller)
    if task.lower() not in ("", "show", "status"):
        return _start(task, args, caller)
    if args.verify or args.completion_promise:
        raise UserError(NO_TASK(caller.language))
    terms = binding.find_terms(caller)
    return _show(terms.loop if terms else None, caller)


def _start(task: str, args: argparse.Namespace, caller: Caller) -> Output:
    source, engine = binding.require_user(caller), caller.engine
    loop = Loop(
        task=redact(task),
        verify_commands=args.verify,
        timeout=args.timeout,
        promise=redact(args.completion_promise or ""),
        max_iterations=args.max_iterations,
    )

    def change(terms: Terms) -> None:
        terms.loop, terms.told = loop, True

    terms, protected = binding.bind(caller, source, change)
    intake = engine.handle(source, Prompt(task), mode=caller.mode_override)
    decision = describe_terms(terms)
    del decision.quotes["goal"]  # it follows in full
    briefing = engine.speaker.speak(decision, Style(caller.language, caller.settings.flavor)).to_model
    shown = _show(loop, caller)
    to_model = "\n\n".join(filter(None, (briefing, task, intake.to_model)))
    return Output(f"{shown.text}\n{protected} {STARTED(caller.language)}", shown.data, to_model)


def _cancel(caller: Caller) -> Output:
    with caller.engine.sessions.editing(binding.require_user(caller)) as row:
        running = bool(row.state.terms and row.state.terms.loop)
        end_loop(row.state)
    return Output((CANCELLED if running else NONE)(caller.language), {"cancelled": running})


def _show(loop: Loop | None, caller: Caller) -> Output:
    language = caller.language
    if loop is None:
        return Output(NONE(language), {"loop": None})
    paused, task = PAUSED(language) if loop.paused else "", quote(loop.task, binding.SHOWN)
    state = STATE(language, iteration=loop.iteration, most=loop.max_iterations, paused=paused, task=task)
    data = {
        name: getattr(loop, name) for name in ("task", "iteration", "max_iterations", "paused", "promise", "timeout")
    }
    data["verify_commands"] = list(map(redact, loop.verify_commands))
    return Output("\n".join([state, *binding.show_commands(loop.verify_commands, caller)]), {"loop": data})
