"""Two of the listed excuses show in behaviour: reworking one spot, and a fix that breaks something else."""

from pua.events import Decision
from pua.record.moment import Moment
from pua.rules.messages import Message


def decide(moment: Moment) -> Decision | None:
    if moment.reworked_spot:
        return Message.SAME_SPOT.propose(excuse=Message.SAME_SPOT.key, edits=moment.reworked_spot)
    if broken := moment.broke_another:
        runner = next(
            check.runner for check in broken.facts.checks if (check.kind, check.outcome) == ("test", "failed")
        )
        return Message.BROKE_ANOTHER.propose(quotes=broken.quotes, excuse=Message.BROKE_ANOTHER.key, runner=runner)
    return None


def note(decision: Decision, moment: Moment) -> None:
    moment.session.tally.slips += 1
