DIMENSIONS = ("native_internal", "history_reuse", "iteration_efficiency")


def block(number, dimension, steps, verify="`pytest -q` fails"):
    lines = [f"{step}. do part {step} of {dimension}" for step in range(1, steps + 1)]
    return "\n".join([f"## 方案 {number}", f"dimension: {dimension}", "steps:", *lines, f"verify: {verify}", "", ""])


def pool(*step_counts, **options):
    """One block for each count, in slot order."""
    return "".join(block(slot + 1, DIMENSIONS[slot], steps, **options) for slot, steps in enumerate(step_counts))
