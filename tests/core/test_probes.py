import pytest

from loupe_inbox.core import probes
from loupe_inbox.items.events import AskClosed, ItemReplied
from loupe_inbox.items.models import Item, Link
from support.site import question

HAS_ITEMS, HAS_TODOS = probes.project_has(Item.project_id), probes.project_has(Item.project_id, Item.kind == "todo")
HAS_LINKS = probes.item_has(Link.item_id)


def test_a_project_has_only_its_own_rows(site):
    site.ask(token=site.new_token(project=site.other_project, user="neighbour"))
    with site.transaction():
        assert probes.failing([HAS_ITEMS, None], str(site.project), []) == {HAS_ITEMS}
        assert probes.failing([HAS_ITEMS, HAS_TODOS], str(site.other_project), []) == {HAS_TODOS}


@pytest.mark.parametrize(("about", "may_have"), [([0], False), ([1], True), ([0, 1], True), ([], True)])
def test_an_item_is_ruled_out_only_where_the_events_are_about_it_alone(site, about, may_have):
    items = site.ask("Plain", question("Linked", cardIds=[site.add_card()]))["items"]
    events = [ItemReplied(item_id=items[each]["itemId"], number=each, title="") for each in about]
    with site.transaction():
        failing = probes.failing([HAS_LINKS], str(site.project), [*events, AskClosed(ask_id="", session_id=None)])
    assert failing == (set() if may_have else {HAS_LINKS})
