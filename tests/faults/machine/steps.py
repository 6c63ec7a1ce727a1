"""What agents, people, the board, the admin and a bridge can do, through the real API, forms and bridge protocol."""

import re
import socket
import sys
from concurrent.futures import ThreadPoolExecutor
from itertools import count
from unittest.mock import patch

import sqlalchemy as sa
from actions.test_commands import suggest
from faults.machine.oracle import Oracle, Worker, news
from hypothesis import HealthCheck, Phase, seed, settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    initialize,
    invariant,
    precondition,
    rule,
    run_state_machine_as_test,
)
from waits.stage import Stage, pull_request

from loupe_inbox.items.models import Item, Receipt
from loupe_inbox.live import waiters
from loupe_inbox.runs.models import FAILURES
from support.approvals import approval, set_policy
from support.forms import csrf_token
from support.plain_lists import PlainLists
from support.site import question, review, todo
from support.stand_in_bridge import StandInBridge

CONFIG = {"LOUPE_INBOX_HELD_REQUESTS": 1, "LOUPE_INBOX_CALLS_PER_MINUTE": 1_000_000}
ITEMS = [question("Which format?"), todo(suggestedActions=[suggest()]), approval(), question("Drop the table?")]
BUTTONS = {
    "question": ["answer", "decline"],
    "todo": ["decline", "done"],
    "approval": ["approve", "deny", "deny-only", "steer"],
    "review": ["decline"],
}
ENDINGS = ["waiting-for-person", "succeeded", "failed", "blocked", "lost"]
PICK, EITHER = st.integers(0, 5), st.booleans()
_serials = count(1)


def run(site, stopped_clock, *, examples, steps=30, random_seed=0, shrink=True):
    phases = [Phase.generate, Phase.shrink] if shrink else [Phase.generate]
    quiet = {"database": None, "deadline": None, "suppress_health_check": list(HealthCheck)}
    chosen = settings(
        max_examples=examples, stateful_step_count=steps, phases=phases, report_multiple_bugs=False, **quiet
    )
    run_state_machine_as_test(seed(random_seed)(lambda: Inbox(site, stopped_clock)), settings=chosen)


def _erase_last_project(site, stopped_clock):
    """Or each sweep would take longer than the one before."""
    site.set_flag("inbox.enabled", True)
    with site.transaction() as session:
        session.delete(session.get(site.host.ProjectRow, site.project))
    Stage(site, stopped_clock).send("project_deleted")


def pick(choices, index):
    """The newest first, since it has the shortest way to a fault."""
    return list(choices)[-1 - index % len(choices)]


def then(*steps):
    """Steps to follow at once. Left to chance, several about one item would seldom come in a row."""
    return st.lists(st.tuples(st.sampled_from(steps), st.sampled_from([True, True, False])), min_size=1, max_size=4)


class Inbox(RuleBasedStateMachine):
    """A new project with two cards, a running worker on each, and one agent that no bridge started."""

    def __init__(self, site, stopped_clock):
        super().__init__()
        _erase_last_project(site, stopped_clock)
        site.project, self.site = site.add_project("Shop", owner="OWNER"), site
        self.stage, self.bridge = Stage(site, stopped_clock), StandInBridge(site, f"laptop-{next(_serials)}")
        self.tokens = {kind: site.new_token(kind) for kind in ("worker", "agent")}
        self.owner, self.home = site.visitor(), f"{site.prefix}/projects/{site.project}"
        site.app.config["PAGES"]["token"] = "{{ loupe_ui.csrf() }}"
        self.csrf = csrf_token(self.owner.get("/pages/token").text)
        self.oracle = Oracle([site.add_card(pull_requests=[pull_request(head_sha="0", draft=True)]) for _ in range(2)])
        self.heads, self.rows, self.keys, self.review_forms = dict.fromkeys(self.oracle.cards, "0"), {}, {}, []
        for card in self.oracle.cards:
            order = self.bridge.start_worker(card)
            self.oracle.workers[order["sessionId"]] = Worker(card, order["workId"], order)

    # Agents

    @initialize(items=st.lists(st.sampled_from(ITEMS), min_size=3, max_size=3), is_linked=EITHER)
    def each_agent_asks(self, items, is_linked):
        for who, item in enumerate(items):
            self.ask(who, item, "k", is_linked, is_repeated=False)

    @rule(who=PICK, item=st.sampled_from(ITEMS), key=st.sampled_from("kl"), is_linked=EITHER, is_repeated=EITHER)
    def ask(self, who, item, key, is_linked, is_repeated):
        session = pick(self.speakers, who)
        cards = [self.oracle.workers[session].card] if is_linked and session in self.oracle.workers else []
        self._ask(session, item | {"key": key, "cardIds": cards}, is_repeated)

    @precondition(lambda self: self.cards_left)
    @rule(which=PICK)
    def ask_for_a_review(self, which):
        card = pick(self.cards_left, which)
        number = self._ask("loner", review(key=f"card {card}", reviewPullRequestId=1, cardIds=[card]), False)
        verdict = self.rows[number]["review"]
        assert not verdict["verdict"] or verdict["headSha"] == self.heads[card], "given the verdict on another commit"
        if not self.rows[number]["closedAt"]:
            page = self.owner.get(self.rows[number]["url"]).text.partition(
                f'data-draft="{self.rows[number]["itemId"]}'
            )[2]
            fields = {name: re.search(f'name="{name}" value="([^"]*)"', page)[1] for name in ("target", "revision")}
            self.review_forms.append((number, fields, card, self.heads[card]))

    @precondition(lambda self: self.open_items("question", "todo"))
    @rule(who=PICK, which=PICK, revised_into=st.sampled_from([*ITEMS, None, None]))
    def join(self, who, which, revised_into):
        session, row = pick(self.speakers, who), pick(self.open_items("question", "todo"), which)
        self.oracle.asked[session].setdefault(row["number"], (row["kind"], row["title"]))
        self.call(session, "inbox_join", itemId=row["number"])
        for (asker, key), number in list(self.keys.items()):
            if revised_into and number == row["number"] and asker in self.speakers:
                self._ask(asker, revised_into | {"key": key}, False)

    @precondition(lambda self: self.held)
    @rule(which=PICK, is_repeated=EITHER)
    def withdraw_or_leave(self, which, is_repeated):
        session, number = pick(self.held, which)
        is_asker = number in [each for (owner, _), each in self.keys.items() if owner == session]
        others = [name for name, asked in self.oracle.asked.items() if number in asked and name != session]
        if self.rows[number]["closedAt"] or not (is_asker or others):
            return
        for _ in range(1 + is_repeated):
            result = self.call(session, "inbox_withdraw", itemId=number, reason="Found it")
        if result["state"] == "open":
            del self.oracle.asked[session][number]
        elif number in self.keys.values():
            assert is_asker, "a joiner withdrew the item for the session that asked it"

    @precondition(lambda self: self.held)
    @rule(which=PICK, by_item=EITHER, is_repeated=EITHER, is_answered_before_and_after=EITHER)
    def wait(self, which, by_item, is_repeated, is_answered_before_and_after):
        session, number = pick(self.held, which)
        if is_answered_before_and_after:
            self._respond(self.rows[number], 0)
        subject = {"itemId": number} if by_item else {}
        result = self.call(session, "inbox_wait", is_repeated, timeout=0, **subject)
        self.oracle.receive_wait(session, result, by_item)
        if is_answered_before_and_after:
            self._respond(self.rows[number], 1)

    @precondition(lambda self: self.held)
    @rule(which=PICK, is_reply=EITHER, caller=st.sampled_from(["left unseen", "hung up", "stays"]))
    def hold_a_wait_while_a_person_acts(self, which, is_reply, caller):
        session, number = pick(self.held, which)
        ours, theirs = socket.socketpair()
        acts = [lambda: self._reply(number) if is_reply else self._respond(self.rows[number], 0)]

        def sleep(*arguments):
            if caller == "hung up":
                theirs.close()
            with ThreadPoolExecutor(1) as another_request:
                return bool(acts) and not another_request.submit(acts.pop()).result()

        headers = {"Authorization": f"Bearer {self.token_of(session)}"}
        with ours, theirs, patch.object(waiters, "sleep", sleep):
            request = {"json": {"sessionId": session}, "headers": headers, "environ_base": {"werkzeug.socket": ours}}
            result = self.site.app.test_client().post(f"{self.site.prefix}/api/v1/inbox_wait", **request).json
        if acts or caller == "stays":
            self.oracle.receive_wait(session, result, by_item=False)
        elif caller == "left unseen" and result["status"] != "replied":
            for row in result["items"]:
                self.oracle.perhaps_received[session, row["number"]] |= news(row)

    @precondition(lambda self: self.rows)
    @rule(which=PICK)
    def another_token_waits(self, which):
        self.site.call("inbox_wait", token=self.tokens["agent"], itemId=pick(self.rows, which), timeout=0)

    @rule(
        who=PICK, request_id=st.sampled_from("12"), then=then("approve", "correct", "six minutes", "switch the policy")
    )
    def check(self, who, request_id, then):
        """After each of `then`, it is repeated or not."""
        session, number = pick(self.speakers, who), None
        for step, is_repeated in [(None, True), *then]:
            if step == "six minutes":
                self.let_six_minutes_pass()
            elif step == "switch the policy":
                self.switch_the_policy()
            elif step and number:
                self._reply(number) if step == "correct" else self._respond(self.rows[number], 0)
            if is_repeated:
                result = self.call(session, "inbox_check", title="Deploy", command="make deploy", requestId=request_id)
                self.oracle.receive_check(session, request_id, result, self.stage.clock.now)
                number = result["number"] or number
            self.look()

    # People

    @precondition(lambda self: self.of_agents)
    @rule(which=PICK, button=st.integers(0, 3), is_repeated=EITHER)
    def respond(self, which, button, is_repeated):
        for _ in range(1 + is_repeated):
            self._respond(pick(self.of_agents, which), button)

    @precondition(lambda self: self.of_agents)
    @rule(which=PICK)
    def reply(self, which):
        self._reply(pick(self.of_agents, which)["number"])

    @precondition(lambda self: self.review_forms)
    @rule(which=PICK)
    def send_a_review_form(self, which):
        number, fields, card, head = pick(self.review_forms, which)
        if not self.rows[number]["closedAt"] and self.send(
            f"items/{number}", do="review", verdict="approved", **fields
        ):
            assert head == self.heads[card], "a commit was approved that nobody saw"

    @precondition(lambda self: self.running)
    @rule(who=PICK, is_linked=EITHER, is_handed_over_unheard=EITHER, is_declined=EITHER)
    def confirm_a_suggested_command(self, who, is_linked, is_handed_over_unheard, is_declined):
        worker = pick(self.running, who)
        card = worker.card if is_linked and worker.card in self.cards_left else None
        item = ITEMS[1] | {"key": "m", "cardIds": [card] if card else []}
        number = self._ask(worker.order["sessionId"], item, False)
        call = {"token": self.tokens["agent"], "itemId": number, "action": "run-command"}
        if digest := self.site.post("inbox_action_run", **call).json.get("runDigest"):
            self.site.call("inbox_action_run", runDigest=digest, **call)
            self.oracle.confirmed[number] = card, self.oracle.cards.get(card)
        if is_handed_over_unheard:
            self.poll(hears=False)
        if is_declined:
            self._respond(self.rows[number], 0)

    @rule(which=PICK, button=st.sampled_from(["Stop", "Resume"]))
    def stop_or_resume(self, which, button):
        worker = pick(self.oracle.workers.values(), which)
        if self.send("runs", do=button, id=worker.run_id):
            worker.is_stopped = button == "Stop"
            if button == "Resume":
                worker.card_when_resumed = self.oracle.cards[worker.card]

    # The board and the admin

    @precondition(lambda self: self.cards_left)
    @rule(which=PICK, how=st.sampled_from(["pushed to", "finished", "deleted"]), is_signalled=EITHER)
    def change_a_card(self, which, how, is_signalled):
        card = pick(self.cards_left, which)
        if how == "deleted":
            self.site.delete_card(card)
        elif how == "finished":
            self.site.change_card(card, finished=True)
        else:
            self.heads[card] = str(int(self.heads[card]) + 1)
            self.site.change_card(card, pull_requests=[pull_request(head_sha=self.heads[card], draft=True)])
        self.oracle.cards[card] = self.oracle.cards[card] if how == "pushed to" else how
        if is_signalled:
            self.stage.send("card_changed", card_id=card)

    @rule()
    def switch_the_policy(self):
        self.oracle.denies = not self.oracle.denies
        assert set_policy(self.site, "default: deny" if self.oracle.denies else "default: ask-first").exit_code == 0

    @rule()
    def turn_the_inbox_off_for_a_moment(self):
        self.stage.turn(False)
        self.stage.settle()
        assert self.bridge.poll(hears=False)["start"] == [], "work was handed over while the inbox was off"
        self.stage.turn(True)

    @precondition(lambda self: self.running)
    @rule()
    def replace_the_bridges_token(self):
        assert self.site.command("token", "revoke", self.bridge.token).exit_code == 0
        self.bridge.token = self.site.new_token("bridge")
        for worker in self.running:
            status = self.site.post("inbox_list", token=worker.order["token"]).status_code
            assert status == 401, "a worker's token outlived its bridge's"
            self._end(worker, "failed")

    @rule()
    def let_six_minutes_pass(self):
        self.stage.tick(minutes=6)
        self.bridge.beat()
        self.stage.settle()

    # The bridge

    @rule(hears=st.sampled_from([True, True, False]))
    def poll(self, hears):
        orders = self.bridge.poll(hears=hears)
        for order in orders["start"]:
            self.oracle.receive_order(order, self.rows)
            if worker := self.oracle.workers.get(order["sessionId"]):
                worker.run_id = order["workId"]
            if hears:
                self._start(order, worker)
        for worker in self.running if hears else ():
            if worker.order["workId"] in orders["stop"]:
                self._end(worker, "stopped")

    @precondition(lambda self: self.running)
    @rule(which=PICK, state=st.sampled_from(ENDINGS), then_polls=EITHER)
    def end_a_run(self, which, state, then_polls):
        self._end(pick(self.running, which), state)
        if then_polls:
            self.poll(hears=True)

    # After each step, and at the end

    @invariant()
    def look(self):
        self.stage.tick()
        listed = self.site.call("inbox_list", token=self.tokens["worker"], readerSessionId="a passer-by", perPage=100)
        self.rows = {row["number"]: row for row in reversed(listed["items"])}
        self.oracle.require_finals_unchanged(self.rows)
        read = sa.select(Receipt.session_id, Item.number).join(Item).where(~Receipt.unread)
        for session, number in self.stage.rows(read.where(Item.project_id == str(self.site.project))):
            self.oracle.require_received(session, self.rows[number])
        with self.site.app.app_context():
            PlainLists(str(self.site.project)).require_stored_tables_right()

    def teardown(self):
        """Let every worker stop and be resumed. Each must then have its news, or a person be told of its failure."""
        if sys.exception():
            return
        for _ in range(3):
            for worker in self.running:
                self._end(worker, "waiting-for-person")
            self.look()
            self.poll(hears=True)
        self.stage.send("card_changed", card_id=next(iter(self.heads)), settle=False)
        self.stage.send("card_changed", card_id=next(reversed(self.heads)))
        self.look()
        for session, worker in self.oracle.workers.items():
            if worker.is_stopped or self.oracle.cards[worker.card] != "open":
                continue
            rows = [self.rows[number] for number in self.oracle.asked[session]]
            if worker.ending in FAILURES:
                told = any(worker.card in row["cardNumbers"] for row in self.open_waits)
                was_asked = any(row["blocking"] and worker.card in row["cardNumbers"] for row in rows)
                assert told or was_asked, "a run failed, and nothing on its card says so"
            elif all(row["closedAt"] for row in rows if row["blocking"]):
                for row in filter(lambda row: row["blocking"], rows):
                    self.oracle.require_received(session, row)

    # What the steps share

    @property
    def running(self):
        return [worker for worker in self.oracle.workers.values() if worker.order]

    @property
    def speakers(self):
        return ["loner", *(worker.order["sessionId"] for worker in self.running)]

    @property
    def held(self):
        pairs = [(session, number) for session in self.speakers for number in self.oracle.asked[session]]
        return sorted(pairs, key=lambda pair: pair[1])

    @property
    def of_agents(self):
        return [row for row in self.rows.values() if row["origin"] == "agent"]

    @property
    def open_waits(self):
        return [row for row in self.rows.values() if row["kind"] == "wait" and not row["closedAt"]]

    @property
    def cards_left(self):
        return [card for card, state in self.oracle.cards.items() if state != "deleted"]

    def open_items(self, *kinds):
        return [row for row in self.of_agents if row["kind"] in kinds and not row["closedAt"]]

    def token_of(self, session):
        return self.oracle.workers[session].order["token"] if session in self.oracle.workers else self.tokens["worker"]

    def call(self, session, tool, is_repeated=False, **arguments):
        """With `is_repeated`, the first reply is lost. None if the call named a card that is gone."""
        call = {"token": self.token_of(session), "sessionId": session, "requestId": f"r{next(_serials)}"} | arguments
        for _ in range(1 + is_repeated):
            response = self.site.post(tool, **call)
        if response.status_code == 404 and "cardIds" in response.json["error"]["field"]:
            return None
        assert response.status_code == 200, response.text
        if tool != "inbox_ask":
            self.oracle.receive(session, response.json.get("sessionItems", []))
        return response.json

    def send(self, path, **fields):
        """Whether the form was taken."""
        status = self.owner.post(f"{self.home}/{path}", data={"csrf_token": self.csrf} | fields).status_code
        assert status in (303, 409)
        return status == 303

    def _ask(self, session, item, is_repeated):
        if (result := self.call(session, "inbox_ask", is_repeated, items=[item])) is None:
            return None
        (asked,) = result["items"]
        assert asked["state"] not in ("withdrawn", "expired"), "asking again asked nobody"
        earlier = self.keys.get((session, item["key"]))
        if earlier not in (None, asked["number"]) and not self.rows[earlier]["closedAt"]:
            del self.oracle.asked[session][earlier]
        self.keys[session, item["key"]] = asked["number"]
        self.oracle.asked[session][asked["number"]] = item["kind"], item["title"]
        self.oracle.receive(session, result["sessionItems"])
        self.look()
        return asked["number"]

    def _respond(self, row, button):
        do = BUTTONS[row["kind"]][button % len(BUTTONS[row["kind"]])]
        fields = {"option": button // 2, "text": "Use staging"} if do in ("answer", "steer") else {}
        was_open = not self.site.item(row["number"], token=self.tokens["worker"])["closedAt"]
        if self.send(f"items/{row['number']}", do=do, revision=row["revision"], **fields) and was_open:
            self.oracle.approved |= {row["number"]} if do == "approve" else set()
            for session, worker in self.oracle.workers.items():
                worker.is_stopped |= do == "deny" and row["number"] in self.oracle.asked[session]

    def _reply(self, number):
        assert self.send(f"items/{number}", do="reply", text=f"Remark {next(_serials)}")
        self.oracle.approved.discard(number)

    def _start(self, order, worker):
        self.oracle.started.add(order["workId"])
        self.bridge.call("report", workId=order["workId"], state="running")
        if worker is None:
            self.bridge.end(order, "failed")
            return
        worker.order, session = order, order["sessionId"]
        listed = self.site.call("inbox_list", token=order["token"], sessionId=session, readerSessionId=session)
        self.oracle.receive(session, listed["items"])

    def _end(self, worker, state):
        self.bridge.end(worker.order, state)
        worker.order, worker.ending = None, state
