"""The English for each message code. Rows hold the codes and facts: reword freely, but never drop or rename one."""

from collections.abc import Callable

from loupe_inbox.core.pipeline_messages import PIPELINE_MESSAGES
from loupe_inbox.protocol.coercion import one_line

CATALOG: dict[str, str | Callable[..., str]] = {
    "text": "{text}",
    "joined": lambda separator, parts: separator.join(parts),
    "one-line": one_line,
    **PIPELINE_MESSAGES,
    # Why an item closed
    "closed.deadline": "No person responded before the deadline.",
    "closed.defaults": "The selected options are the agent's own defaults, not a person's answer.",
    "closed.displaced": "Newer items took its place.",
    "closed.card-held": "Someone put a hold on the card.",
    "closed.card-finished": "Its card finished.",
    "closed.card-deleted": "Its card was deleted.",
    "closed.cards-ended": "Every card that it links has finished or been deleted.",
    "closed.rule-withdrawn": "The rule no longer holds.",
    "closed.command-succeeded": "The command {entry} succeeded.",
    "closed.handed-back": "The session was handed back to its agent.",
    "closed.aborted": "The session was aborted.",
    "closed.resumed": "The session was resumed.",
    "closed.inbox-off": "The inbox was switched off.",
    "closed.work-ended": "The waiting work ended, and no bridge came back.",
    "closed.bridge-back": lambda since, until, cards: (
        f"No bridge could take work from {since} to {until} UTC. {cards} {'card' if cards == 1 else 'cards'} waited."
    ),
    "closed.nothing-refused": "A later run on the card finished, and its agent refused nothing by itself.",
    "closed.github-readable": "No linked pull request is unreadable any more.",
    # What an update leaves out of an action that was allowed
    "left-out.command": "The command has {size:,} characters. All but the first {shown:,} are left out.",
    "left-out.arguments": "The arguments have {size:,} characters. Since that is over {shown:,}, they are left out.",
    "left-out.diff": "The diff has {size:,} characters. All but the first {shown:,} are left out.",
    "left-out.paths": "The action has {size:,} paths. All but the first {shown:,} are left out.",
    # Why a card waits, and how the wait ended
    "wait.title": "{card} {headline} · {title}",
    "wait.document": "“{title}” waits for your review",
    "wait.document.reason": "The document “{title}”, version {version}, of card {card} waits for your review.",
    "wait.pull-request": "{name} {news}",
    "wait.pull-request.reason": "{name} of card {card} {news}.",
    "pull-request": lambda number: "A pull request" if number is None else f"Pull request #{number}",
    "pull-request.ready": "is ready for review",
    "pull-request.changed": "changed after you approved it",
    "wait.pause": "Paused: {why}",
    "wait.pause.reason": "The workflow paused card {card}: {why}.",
    "wait.run": lambda worker, stop, heading: f"{worker} {stop}" + (f": {heading}" if heading else ""),
    "wait.run.reason": lambda worker, card, stop, summary: (
        f"The {worker.lower()} on card {card} {stop}" + (f": {summary}" if summary else ".")
    ),
    "worker": lambda kind: f"{kind} worker".capitalize() if kind else "Worker",
    "run.blocked": "blocked",
    "run.is-blocked": "is blocked",
    "run.gave-up": "gave up",
    "run.waiting-for-person": "waits for a person",
    "run.failed": "failed",
    "run.not-started": "could not start",
    "run.no-result": "ended with no result",
    "run.lost": "was lost",
    "run.interrupted": "Its bridge went away while it waited for a person on item {number}. "
    "It resumes with the response, once the bridge is back.",
    "run.over-budget": "ran out of budget",
    "run.not-resumed": "could not be resumed",
    "resume.failed": "has a response waiting, and its resume failed",
    "resume.not-started": "has a response waiting, and its resume could not start",
    "resume.no-result": "has a response waiting, and its resume ended with no result",
    "resume.lost": "has a response waiting, and its resume was lost",
    "ended.resolved": "Closed when the card stopped waiting for this.",
    "ended.pause": "Closed when the pause ended.",
    "ended.document-removed": "Closed when the document was removed from the card.",
    "ended.document-reviewed": lambda name, user_id, approved: (
        f"Closed when {name} {'approved the document' if approved else 'requested changes'}."
    ),
    "ended.document-left-review": "Closed when the document left review.",
    "ended.document-not-awaited": "Closed when the card stopped waiting for the document.",
    "ended.card-moved": "Closed when the card moved to another column.",
    "ended.run-resumed": "Closed when the worker was resumed.",
    "ended.run-newer": "Closed when a newer run started.",
    "ended.run-stopped": "Closed when the run was stopped.",
    "ended.run-went-on": "Closed when the run went on.",
    "ended.pull-request-removed": "Closed when the pull request was removed from the card.",
    "ended.pull-request-merged": "Closed when the pull request was merged.",
    "ended.pull-request-closed": "Closed when the pull request was closed.",
    "ended.pull-request-approved": "Closed when the pull request was approved.",
    "ended.pull-request-changes-requested": "Closed when changes were requested on the pull request.",
    "ended.pull-request-not-ready": "Closed when the pull request was no longer ready for review.",
    "ended.card-finished": "Closed when the card finished.",
    "ended.card-deleted": "Closed when the card was deleted.",
    "ended.switched-off": "Closed when this kind of wait, or the inbox, was switched off.",
    "ended.dismissed": "Dismissed. That changed nothing on the card.",
    "ended.replaced": "Closed when a newer one took its place.",
    "ended.asked-by-agent": "Closed when an agent asked you for the same thing.",
    # Notices
    "notice.failed-resume": lambda session, how, output: f"Session {session} {how}.\n\n{output}".strip(),
    "notice.no-bridge": "No bridge can take work",
    "notice.no-bridge.cause": "Work has waited for 10 minutes, and no online bridge can take it.",
    "notice.no-bridge.advice": "Start a bridge with `loupe-inbox bridge run`. "
    "If its token no longer works, run `loupe-inbox login` first.",
    "notice.taken-over": lambda worker, card: f"{worker} is taken over" + (f": {card}" if card else ""),
    "notice.taken-over.body": "Its agent does nothing until an owner hands the session back. The session's page has "
    "the commands that open its folder and its conversation.",
    "notice.refused": lambda worker, count, card: (
        f"{worker} was refused {count} {'call' if count == 1 else 'calls'} on {card or 'a deleted card'}"
    ),
    # Each call is one line of an indented block, where nothing is read as Markdown.
    "notice.refused.body": lambda calls: (
        "The run finished, but its work may be incomplete. The agent's own program refused this, and nobody was asked:"
        + "\n\n    "
        + "\n    ".join(calls)
        + "\n\nTo be asked in the inbox, set `permissions: inbox` on the account in the bridge's rule file. "
        "Then choose **Run again** on the Runs page."
    ),
    "notice.github": "Loupe can't read pull requests from GitHub",
    "notice.github.body": lambda problems: (
        "Until this is mended, each of these pull requests keeps its last known status.\n\n- " + "\n- ".join(problems)
    ),
    "github.token": "GitHub refuses the token. Check `LOUPE_INBOX_GITHUB_TOKEN` and `LOUPE_INBOX_GITHUB_API_URL`.",
    "github.missing": "`{ref}` was not found. Check the card's link, and that the token may read the repository.",
    "github.forbidden": "The token may not read all of `{ref}`. A classic token needs the scope `repo`.",
    "github.incomplete": "GitHub keeps failing to give all of `{ref}`. The server's log has its errors.",
    "github.moved": "The repository of `{ref}` has moved. "
    "Give the card and `LOUPE_INBOX_GITHUB_REPOSITORIES` its new name.",
    # Work for bridges, and actions
    "work.stage": "{entry} work",
    "work.resume": "a resume",
    "work.session": "an interactive session",
    "work.command": "the command {entry}",
    "work.add-entry": "the new entry {entry}",
    "work.roll-back": "a rollback",
    "work.take-over": "a take-over",
    "work.verify": "the verify steps",
    "work.push": "a push",
    "work.merge": "a merge",
    "work.clean-up": "a clean-up",
    "work.parked": "the blocked steps",
    "work.card-held": "Someone put a hold on its card first.",
    "work.forgotten": "The bridge no longer knows of it, and it may have started.",
    "work.card-finished": "Its card finished first.",
    "work.card-deleted": "Its card was deleted first.",
    "work.item-closed": lambda number, outcome: (
        f"Item {number} expired first." if outcome == "expired" else f"Item {number} was {outcome} first."
    ),
    "work.not-picked": "It was picked for a bridge, and the card or that bridge changed before it started.",
    "work.taken-back": "The board took its request back.",
    "work.halted": "An owner stopped the session, and only an owner can resume it.",
    "work.no-heartbeat": "Its bridge stopped sending heartbeats.",
    "work.already-read": "The worker had the response before its run ended.",
    "work.run-again": "An owner started the work again, in a new session.",
    "work.resume-skipped": "Session {session} was not resumed, because session {first} took the item first and "
    "one worker runs on a card at a time. You can resume it from the inbox's Runs page.",
    "action.resume-run": "Resume the run",
    "action.hand-back": "Hand back",
    "action.grant": "Grant more and resume",
    "action.run-again": "Run again",
    "action.retry-card": "Retry the card",
    "action.send-agent": "Send an agent",
    "action.start-session": "Start an interactive session",
    "action.run-command": lambda entry, branch: f"Run {entry} on {branch}" if branch else f"Run {entry}",
    "action.add-entry": "Add to rules.yaml",
    "action.card-deleted": "The card was deleted first.",
    "action.card-finished": "The card finished first.",
    "action.card-held": "Someone put a hold on the card first.",
    # Why a call to GitHub, a destination or the pilot's model failed
    "github.rate-limited": "it is rate-limiting the token",
    "github.unreadable": "its reply could not be read",
    "github.no-scope": "the token lacks a scope",
    "github.query-failed": "it could not run the query",
    "github.unreachable": "it could not be reached",
    "github.status": "it answered {status}",
    "delivery.timeout": "It gave no complete answer within {seconds:g} seconds.",
    "delivery.status": "It answered {status}.",
    "delivery.redirect": "It answered {status}. Redirects aren't followed, so use the address that it leads to.",
    "delivery.unreachable": "It could not be reached ({error}).",
    "delivery.not-taken": "It could not be reached, or did not take the message.",
    "delivery.error": "Sending ended in {error}.",
    "llm.failed": "{model}: {fault}.",
    "llm.status": "the endpoint answered {status}",
    "llm.refused": "the endpoint answered {status}, “{said}”",
    "llm.unreachable": "the endpoint could not be reached",
    "llm.timeout": "it did not answer in time",
    "llm.token-limit": "its reply was cut off at the token limit, which LOUPE_INBOX_PILOT_MAX_TOKENS raises",
    "llm.prompt-cut": (
        "it could not repeat a code from the start of the prompt, so the endpoint may have dropped that. "
        "If it is Ollama, raise OLLAMA_CONTEXT_LENGTH"
    ),
    "llm.no-completion": "the endpoint sent no chat completion",
    "llm.error": "the call ended in {error}",
    "llm.cut-short": "the call was cut short",
    "llm.not-json": "its reply was not JSON",
    "llm.bad-field": "its reply had no usable `{field}`",
    "llm.unknown-option": "it picked an option that the question does not have",
    "llm.several-options": "it picked several options where one is allowed",
    "llm.unknown-quick-reply": "it picked a quick reply that it was not offered",
    "llm.unwanted-text": "it wrote an answer to a question that takes none",
    "llm.no-response": "it chose to respond, and gave no response",
    # Changes to the pilot's settings
    "pilot.on": "enabled the pilot",
    "pilot.off": "turned the pilot off",
    "pilot.paused": "paused the pilot",
    "pilot.resumed": "resumed the pilot",
    "pilot.saved": "saved the pilot's settings",
    "pilot.session-on": "turned the pilot on for a session",
    "pilot.session-off": "turned the pilot off for a session",
    "pilot.sessions-on": "turned the pilot on for every active session",
    "pilot.sessions-off": "turned the pilot off for every session",
}
