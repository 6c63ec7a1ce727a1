"""Judging a soak from its ledger alone. It never opens the database.

| Fact | Noted by | When |
|---|---|---|
| `requested`, `started` | The board; a bridge's agent | Work was accepted; the agent began it |
| `asked`, `checked` | An agent | The server named the item of its ask; of its pending check |
| `answered` | A person | The page took their form |
| `told`, `decided` | An agent | It read its item's response; its check's decision |
| `signalled` | The host | `ask_closed` reached its receiver |
| `failed` | Any client | It got something that trying again can't mend |
| `erred` | A person | A page answered 500 |
| `listed` | The soak | At the end, for each item of `inbox_list` |
"""

from collections import Counter, defaultdict

EXPIRED = ["expired", [], None]
_AS_CHECKED = {"approved": "allow", "denied": "deny"}


def faults(facts):
    """Each is a pair: its kind, and what it is about."""
    checks = (_asks, _answers, _approvals, _work, unfinished, _failures)
    return sorted({fault for check in checks for fault in check(facts)})


def unfinished(facts):
    """What more time may yet mend."""
    told, ended = _by("item", facts["told"]), _by("call", facts["decided"] + facts["failed"])
    signalled = {each["ask"] for each in facts["signalled"]}
    for each in facts["asked"]:
        if each["call"] in ended:
            continue
        if each["item"] not in told:
            yield "agent not told", each["call"]
        elif each["ask"] not in signalled:
            yield "host not told", each["call"]
    yield from (("agent not told", each["call"]) for each in facts["checked"] if each["call"] not in ended)


def _asks(facts):
    listed = _by("item", facts["listed"])
    yield from (("ask lost", each["call"]) for each in facts["asked"] + facts["checked"] if each["item"] not in listed)
    # A question's title is the name of the call that asked it.
    named = [*facts["asked"], *({**each, "call": each["title"]} for each in _listed("question", facts))]
    for call, same in _by("call", named).items():
        if len({each["item"] for each in same}) > 1:
            yield "ask doubled", call
    checks = _by("title", facts["checked"])
    for title, same in _by("title", _listed("approval", facts)).items():
        if len(same) > len({each["call"] for each in checks[title]}):
            yield "ask doubled", title


def _answers(facts):
    answered = _by("item", facts["answered"])
    for item, given in answered.items():
        if any(each["response"] != given[0]["response"] for each in given):
            yield "answer doubled", item
    for seen in facts["told"] + facts["listed"]:
        given = [each["response"] for each in answered[seen["item"]]]
        if any(each != seen["response"] for each in given):
            yield "answer lost", seen["item"]
    for seen in facts["told"]:
        if not answered[seen["item"]] and seen["response"] != EXPIRED:
            yield "answer from nobody", seen["item"]


def _approvals(facts):
    answered = _by("item", facts["answered"])
    for item, decided in _by("item", facts["decided"]).items():
        given = [[_AS_CHECKED[each["response"][0]], each["response"][2]] for each in answered[item]]
        if any(each["decision"] not in given for each in decided):
            yield "answer lost" if given else "answer from nobody", item
        if len({each["call"] for each in decided if each["decision"][0] == "allow"}) > 1:
            yield "approval used twice", item
    used = {each["item"] for each in facts["decided"]}
    yield from (
        ("approval never used", each["item"]) for each in _listed("approval", facts) if each["item"] not in used
    )


def _work(facts):
    starts = Counter(each["work"] for each in facts["started"])
    yield from (("work started twice", work) for work, count in starts.items() if count > 1)
    # Work that may have started is never repeated. A wait on its card tells the owner instead.
    with_a_wait = {card for each in _listed("wait", facts) for card in each["cards"]}
    for each in facts["requested"]:
        if not starts[each["work"]] and each["card"] not in with_a_wait:
            yield "work lost", each["work"]


def _failures(facts):
    yield from (("call failed", f"{each['call']}: {each['error']}") for each in facts["failed"])
    # Without its database, the host's own login fails before the inbox is reached.
    if not facts["restarted"]:
        yield from (("call failed", f"{each['call']}: 500") for each in facts["erred"])


def _listed(kind, facts):
    return [each for each in facts["listed"] if each["kind"] == kind]


def _by(name, facts):
    groups = defaultdict(list)
    for fact in facts:
        groups[fact[name]].append(fact)
    return groups
