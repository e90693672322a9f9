"""The commands that chat and shell share: `/pua status` and `pua status` are one module.

Each module has `configure(parser)` and `run(args, caller) -> Output`.
"""

COMMANDS = {
    "push": "push the agent with a phrase and open a receipt; in the chat, plain /pua does it",
    "list": "list the phrases",
    "off": "cancel the open experiment",
    "mode": "show or set the mode: off, watch, auto or on",
    "status": "show the mode and where the session stands",
    "receipts": "show the latest receipts, or export all",
    "rank": "rank the phrases and interventions by what followed them",
    "why": "explain the last intervention",
    "mute": "silence this session",
    "flavor": "show the personas, or pin one",
    "kpi": "show the session's KPI card",
    "survey": "rate pua, or see and send the redacted bundle",
    "loop": "keep the agent at a task until it is verified; `loop cancel` ends that",
    "contract": "show, set or clear what the agent is held to",
    "lessons": "list or delete what was learnt at breakthroughs",
}
