"""What agents ask, and what people and deadlines make of it."""

from releases.story.stage import AWKWARD, LINES
from waits.stage import pull_request, verdict, withdrawn

from loupe_inbox.core import tokens
from loupe_inbox.core.transactions import transact
from support.approvals import approval, check, set_policy, update
from support.files import attach, png
from support.filled_forms import TYPED, controls, form
from support.members import assign, list_members
from support.site import question, review, todo

POLICY = """\
default: notify  # 方針 'quoted'
rules:
  - {name: no force push, match: {command: "git push .*--force"}, then: deny}
  - {name: merge gate, match: {gate: before-merge}, then: ask-first, timeout: {after: 72h, then: abort}}
"""
DIFF = "--- a/注文.py\n+++ b/注文.py\n@@ -1 +1 @@\n-name = 'a'\n+name = \"b\\n\"\n"


def settings(story):
    site = story.site
    site.set_flag("live_updates.enabled", False)
    site.set_flag("inbox.session_prompt_max_length", 3000)
    site.set_flag("bridge.heartbeat_interval_seconds", 45)
    story.clients["tokens"] |= {"worker": site.new_token(name=AWKWARD), "revoked": site.new_token(name="old")}
    with site.app.app_context():
        transact(lambda: tokens.revoke(story.clients["tokens"]["revoked"]))


def questions(story):
    card, document = story.card(AWKWARD, number="A-1"), story.document(AWKWARD, in_review=False)
    fields = {"body": LINES, "options": [AWKWARD, "JSON"], "optionDetails": ["表", "{}"], "recommendedOption": 1}
    first = question(f"Export {AWKWARD}", multiple=True, key="format", cardIds=[card], documentIds=[document], **fields)
    session = {"sessionId": "first", "agentName": "エージェント 🤖", "token": story.clients["tokens"]["worker"]}
    story.ask(first | {"body": "A draft"}, context=LINES, **session)
    item = story.ask(first, context="More context", **session)
    chore = story.ask(todo(blocking=True), **session)
    story.call("inbox_join", itemId=item, sessionId="joiner")
    story.call("inbox_join", itemId=item, sessionId="leaver")
    story.call("inbox_withdraw", itemId=item, reason="Found it", sessionId="leaver")
    story.press(item, "reply", text=LINES)
    story.call("inbox_reply", itemId=item, body=AWKWARD, sessionId="first")
    story.press(chore, "done", text="By hand")
    story.press(chore, "decline", text=LINES)
    story.press(item, "answer", option=[0, 1], text=LINES)
    story.call("inbox_get", itemId=item, readerSessionId="first")

    story.answer(story.ask(question("Answered through an agent"), sessionId="unread"))
    story.call("inbox_withdraw", itemId=story.ask(todo("Withdrawn")), reason=AWKWARD)
    story.press(story.ask(update()), "acknowledge")
    story.ask(question("Expires to its default", deadline="1m", defaultOptions=[1]))
    story.tick(minutes=2)
    story.settle()

    doomed = story.card("Deleted")
    story.ask(question("Obsolete", cardIds=[doomed]))
    story.delete(doomed)


def reviews(story):
    document = story.document(version=3)
    item = story.ask(review(reviewDocumentId=document))
    story.edit(document, in_review=False, verdict=(given := verdict(version=3, note=LINES)))
    story.edit(document, verdict=withdrawn(given))
    assert story.item(item)["review"]["withdrawal"]

    linked = pull_request(review="approved")
    card = story.card("Reviewed", pull_requests=[linked])
    item = story.ask(review("Review the change", reviewPullRequestId=1, cardIds=[card]))
    story.press(item, "review", verdict="changes-requested", text=AWKWARD, target=f"{linked.url} a1")
    story.ask(review("Still to review", reviewDocumentId=story.document("Plan")))


def added_rules(story):
    def allow(do, target):
        place = {"folder": "/code/注文", "project": "/code/注文", "home": "/home/me"}
        item = check(story.site, command=f"make {target}", place=place, sessionId="maker", requestId=target)["itemId"]
        story.press(item, do, rule=f"# 注文\nname: {target}\nmatch: {{runs: make {target}}}\nthen: allow")
        return item

    allow("allow-session", "docs")
    allow("allow-always", "lint")
    story.press(allow("allow-always", "clean"), "reply", text="Not that one")


def approvals(story):
    story.press(story.ask(approval(diff=DIFF)), "approve")
    story.press(story.ask(approval("Deploy to production")), "steer", text=LINES)
    assert set_policy(story.site, POLICY).exit_code == 0
    assert check(story.site, command="git push origin --force")["decision"] == "deny"
    check(story.site, title="Edited a file", tool="Edit", paths=["注文.py"], tags=["code"], diff=DIFF)
    story.press(check(story.site, title="Merge", gate="before-merge")["itemId"], "deny", text="Not today")


def forms_edits_and_files(story):
    site = story.site
    list_members(site)
    shot, log = attach(site, png(), "注文.png"), attach(site, LINES.encode(), "O'Brien's.log")
    item = story.ask(form(attachmentIds=[shot], assignee="owner", wake=True), sessionId="filler")
    assign(site, story.item(item)["number"])
    story.call("inbox_reply", itemId=item, body="The log", attachmentIds=[log], sessionId="filler")
    story.press(item, "answer", **controls(TYPED | {"why": LINES}))
    story.call("inbox_answer", itemId=story.ask(question("Which mock?")), selectedOptions=[0], attachmentIds=[shot])

    call = approval("Send the mail", command="", tool="send_mail", arguments={"to": [AWKWARD]}, editable=True)
    story.press(story.ask(call), "approve-edited", edited='{"to": ["注文"], "count": 12345678901234567890}')


def the_neighbour(story):
    items = [question("Welches Haus?", body="注文"), todo("Rechnungen prüfen")]
    story.ask(*items, token=story.clients["tokens"]["agent"][story.site.other_project], sessionId="first")


CHAPTERS = [settings, questions, reviews, added_rules, approvals, forms_edits_and_files, the_neighbour]
