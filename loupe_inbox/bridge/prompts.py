"""The prompts that a bridge gives its agents. Each begins with fixed text, so none can be read as an option."""

from loupe_inbox.bridge.jobs import Job
from loupe_inbox.protocol import commands

_RESULT = """\
End with your result as one last line of JSON: {"status": "finished", "summary": "What you did."}. The status is \
finished, blocked, gave-up or waiting-for-person. If you did not finish, you may add "reason", a short "title", and \
up to three "suggestedActions", each with an "action" from inbox_actions and a "reason"."""

_BECAUSE = {
    "ask-closed": "Your ask in the inbox has closed.",
    "replied": "A person has replied to one of your items in the inbox.",
    "by-hand": "A person has resumed your run, and may have left a note.",
    "command-succeeded": "The command that you suggested has run, and succeeded.",
}


def for_worker(job: Job, prompt: str) -> str:
    return f"You are working unattended. {_identity(job)} {_asking(job)}\n\n{_RESULT}\n\n{_filled(job, prompt)}\n"


def for_resume(job: Job) -> str:
    order = job.order
    item = f" Item {order.item_number} has the details: read it with inbox_get." if order.item_number else ""
    why = _BECAUSE.get(order.because or "by-hand", "Your run has been resumed.")
    return (
        f"{why} {_identity(job)} Read your responses with inbox_list, giving your "
        f"session id as both sessionId and readerSessionId.{item} Then carry on with your work. {_asking(job)}\n\n"
        f"{_RESULT}\n"
    )


def for_session(job: Job, prompt: str) -> str:
    number = job.order.item_number
    item = f" It was opened from inbox item {number}: read that, and the person's note, with inbox_get."
    opening = f"This is an interactive session, with a person beside you. {_identity(job)}{item if number else ''}"
    return "\n\n".join(filter(None, [opening, _filled(job, prompt), job.order.prompt]))


def _identity(job: Job) -> str:
    card = f" Your card id is {job.order.card_id}." if job.order.card_id else ""
    return f"Your session id is {job.order.session_id}.{card}"


def _asking(job: Job) -> str:
    link = ", with your card id in cardIds" if job.order.card_id else ""
    return (
        f"When you need a person, ask a blocking question with inbox_ask{link}, then stop with the status "
        "waiting-for-person. Don't wait for the answer: you will be resumed when it comes."
    )


def _filled(job: Job, prompt: str) -> str:
    return commands.fill(prompt, {name: value or "" for name, value in job.placeholders().items()})
