from pua.events import Call
from pua.signals.calls import read_call
from pua.signals.runners import load_runners


def ran(command, output="", exit=0, cwd="", table="", **fields):
    return read_call(Call(tool="shell", command=command, output=output, exit=exit, **fields), load_runners(table), cwd)


def planned(command, **fields):
    return ran(command, exit=None, **fields)


def verdicts(facts):
    return [(check.runner, check.outcome) for check in facts.checks]
