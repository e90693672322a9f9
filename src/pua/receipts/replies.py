"""What the receipts add to a reply: a push for the model, and for the user a settled receipt and the ranking."""

from pua.events import Event, Reply, Stop
from pua.receipts.live.state import Experiment, ReceiptBatch
from pua.receipts.phrases import TAG
from pua.receipts.storage.tables import Receipts
from pua.wording import Language, Text

PUSHED = Text(
    "[PUA] Pushed: “{text}” Receipt {id} follows a {rounds}-step window.",
    "[PUA] 已施压：「{text}」{rounds} 轮后出回执 {id}。",
)


def word_push(push: Experiment) -> Reply:
    text = push.phrase.text if push.phrase else ""
    return Reply(to_model=f"{TAG} {text}", to_user=PUSHED(push.language, text=text, id=push.id, rounds=push.rounds))


def add_receipts(reply: Reply, batch: ReceiptBatch, event: Event, store: Receipts, language: Language) -> Reply:
    """Runs after the commit."""
    if not (batch.receipts or batch.sent or batch.shows_ranking):
        return reply
    from pua.receipts.wording.receipt import format_receipt

    store.write_out()
    push = word_push(batch.sent) if batch.sent else Reply()
    lines = [reply.to_user, push.to_user, *(format_receipt(each, language) for each in batch.receipts if each.phrase)]
    if batch.shows_ranking:
        from pua.receipts.overview import describe_today

        lines.append(describe_today(store, language))
    return Reply(
        to_model="\n\n".join(filter(None, (reply.to_model, push.to_model))),
        to_user="\n".join(filter(None, lines)),
        hold=reply.hold or (batch.sent is not None and isinstance(event, Stop)),
    )
