"""Made-up receipts, for measuring and for pictures. They say nothing about any real agent."""

import random
import time

import msgspec

from pua.receipts.receipt import FORMAT, Metrics, Phrase, Receipt

PHRASES = [Phrase(f"phrase-{number}", "evidence", f"第 {number} 句：先跑检查，再下结论。") for number in range(1, 16)]
TRIGGERS = ["push", "push", "failures", "unverified", "excuse"]
STATES = ["complete"] * 16 + ["partial", "partial", "insufficient", "cancelled"]
VERDICTS = ["changed"] * 3 + ["restated", "unchanged", "unchanged"]
STRATA = ["calm", "failing"]


def make_receipts(count, days=0, seed=0, phrases=PHRASES, strata=STRATA):
    """Oldest first, spread over the last `days`. With 0 they are all from this moment."""
    dice, now = random.Random(seed), time.time()
    for number in range(count):
        trigger, state = dice.choice(TRIGGERS), dice.choice(STATES)
        verdict = dice.choice(VERDICTS) if state in ("complete", "partial") else None
        before = _make_window(dice, dice.randrange(2))
        after = _make_window(dice, before.verifications + (dice.randint(1, 3) if verdict == "changed" else 0))
        passed = dice.choice([None, True, False])
        yield Receipt(
            format=FORMAT,
            id=f"r{seed:x}{number:07x}",
            time=now - days * 86400 * (1 - (number + 1) / count),
            host=dice.choice(["claude-code", "dsh"]),
            trigger=trigger,
            phrase=dice.choice(phrases) if trigger == "push" else None,
            level=dice.randint(1, 3) if trigger == "failures" else 0,
            flavor=dice.choice(["plain", "alibaba", "netflix"]),
            state=state,
            verdict=verdict,
            reasons=("more_verification",) if verdict == "changed" else (),
            evidence=f"验证类步骤 {before.verifications}→{after.verifications}。" if verdict else "",
            before=before,
            after=after,
            stratum=dice.choice(strata),
            action_taken=dice.random() < 0.6,
            check_passed=passed,
            steps_to_pass=dice.randint(1, 3) if passed else None,
            arm=dice.choice(["sent", "withheld"]) if trigger == "failures" else None,
            first_of_lot=trigger == "failures" and dice.random() < 0.5,
        )


def write_receipts(path, receipts):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(msgspec.json.Encoder().encode_lines(receipts))


def _make_window(dice, verifications):
    return Metrics(3, dice.randint(4, 12), verifications, dice.randrange(4), dice.randrange(3), dice.randrange(900))
