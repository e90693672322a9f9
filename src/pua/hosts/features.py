"""What pua does in a host, and the manual's table of it: `python -m pua.hosts.features`.

The conformance suite has a test for each feature. It must pass in a host unless the host's `LIMITS` names the feature,
and then it must fail. So the table says what the real hosts showed.
"""

from pua.hosts import HOSTS, load_host

FEATURES = {
    "ladder": "A failure loop climbs to L4",
    "silence": "A healthy session gets zero bytes",
    "stop_gate": "An empty claim is sent back once",
    "frustration": "Frustration is answered",
    "rerun": "An unchanged rerun is denied once",
    "push": "A push settles into a receipt",
    "queries": "Queries make no model call",
    "loop": "A loop runs until its check passes",
    "sub_agents": "Sub-agents have their own state",
    "compaction": "The level survives compaction",
    "plans": "The plan script works",
    "replay": "Replay decides as the live session did",
    "engine_missing": "The agent works on without pua",
}
INTRODUCTION = """# What works in which host

Each row is a test that runs in the real host against a scripted model. `make docs` generates this page, and
`make test-hosts` fails if a host does more or less than it says. [Hosts](hosts.md) tells how each is installed.
"""


def describe_limits(limits: dict[str, str]) -> list[str]:
    """One sentence a limit. A key that is not in `FEATURES` names a limit that the suite has no test for."""
    return [f"{FEATURES[key]}: no. {reason}" if key in FEATURES else reason for key, reason in limits.items()]


def write_page() -> str:
    limits = {name: load_host(name).LIMITS for name in HOSTS}
    rows = [
        ["", *HOSTS],
        ["---"] * (len(HOSTS) + 1),
        *([text, *("no" if key in limits[name] else "yes" for name in HOSTS)] for key, text in FEATURES.items()),
    ]
    notes = [f"- **{name}**: {limit}" for name in HOSTS for limit in describe_limits(limits[name])]
    return "\n".join([INTRODUCTION, *(f"| {' | '.join(row)} |" for row in rows), "\n## Limits\n", *notes])


if __name__ == "__main__":
    print(write_page())
