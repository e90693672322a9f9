"""`--check`: run a plan's check from the agent's own shell, and tell how it ended."""

from typing import Any

from pua.process import run_bounded

OUTPUT_TAIL = 3000
CANNOT_EXECUTE = 126
NOT_FOUND = 127


def run_trial(words: list[str], seconds: float) -> dict[str, Any]:
    """One word is a command line for the shell; several are a program and its arguments."""
    if len(words) > 1 and "=" in words[0]:
        words = ["env", *words]  # `PYTHONPATH=. pytest`
    try:
        code, output = run_bounded(words if len(words) > 1 else words[0], None, seconds)
    except OSError as error:
        code = CANNOT_EXECUTE if isinstance(error, PermissionError) else NOT_FOUND
        output = f"{words[0]}: {error.strerror}"
    last_line = output.rstrip().rpartition("\n")[2].lower()
    denied = code == CANNOT_EXECUTE or any(sign in last_line for sign in ("permission denied", "not permitted"))
    outcome = "passed" if code == 0 else "timeout" if code is None else "permission_denied" if denied else "error"
    if len(output) > OUTPUT_TAIL:
        from pua.redaction import redact

        output = redact(output)[-OUTPUT_TAIL:]  # the cut could part a secret from its name
    return {"outcome": outcome, "exit": code, "output": output}
