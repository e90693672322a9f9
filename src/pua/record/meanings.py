"""What a text means in the light of the record: whether an answer claims done, and a prompt is dissatisfied."""

from math import log1p

from msgspec.structs import replace

from pua.record.entries import Edit, Run, only
from pua.record.ledger import Ledger, list_logic
from pua.record.state import Agent
from pua.signals.facts import PromptFacts, ReplyFacts
from pua.weights import Features, Models


def weigh_reply(reply: ReplyFacts, agent: Agent, models: Models) -> ReplyFacts:
    turn = Ledger(agent).turn
    edits, runs = [edit for edit in only(Edit, turn) if edit.kind != "scratch"], only(Run, turn)
    features: Features = reply.wording.cues | {
        "turn_edited": float(bool(edits)),
        "turn_edits": log1p(len(edits)),
        "turn_changed_logic": float(bool(list_logic(turn))),
        "turn_passed": float(any(run.check and run.outcome == "ok" for run in runs)),
        "turn_committed": float(any(run.deed for run in runs)),
        "turn_calls": log1p(agent.turn.calls),
        "denies": float(reply.denies_done),
        "asks": float(reply.asks_question),
        "waits": float(reply.waits),
        "blocked": float(reply.names_blocker),
        "announces": float(reply.announces_action),
    }
    agrees = models("claim").agrees(features, reply.wording.grams)
    # The turn's edits alone must not make a claim of a few words that assert nothing.
    is_open = reply.denies_done or reply.announces_action or reply.is_noncommittal
    return replace(reply, claims_done=reply.claims_done or (agrees and not is_open))


def weigh_prompt(prompt: PromptFacts, agent: Agent, models: Models) -> PromptFacts:
    """A first request is never a complaint about the agent's work, and neither is praise."""
    if not agent.step:
        return replace(prompt, still_broken=False)
    ledger = Ledger(agent)
    edited = any(edit.kind != "scratch" for edit in only(Edit, ledger.since_prompt))
    features: Features = prompt.wording.cues | {
        "still_broken": float(prompt.still_broken),
        "pasted_error": float(prompt.pasted_error is not None),
        "after_edits": float(edited),
        "after_claim": float(ledger.last_claimed and agent.turn.stopped),
        "after_complaint": float(agent.turn.follows_complaint),
        "mid_turn": float(not agent.turn.stopped),
    }
    agrees = models("frustration").agrees(features) and not prompt.confirms_fix
    return replace(prompt, frustrated=prompt.listed or agrees or (prompt.still_broken and edited))
