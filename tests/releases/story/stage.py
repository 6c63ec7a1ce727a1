"""The other tests' stages, put together on one site."""

from functools import cached_property

from pilot.flight import Flight
from runs.bridged import Bridged

from support.approvals import form_sender

AWKWARD = "注文 🧾 O'Brien's \"naïve\" <b>&amp;</b> 100% \\n :x $$ ;"
LINES = f"{AWKWARD}\n\n-- second line;\n\tمرحبا e\u0301 👩‍💻"


class Story(Bridged):
    """`clients` is what agents and bridges would still hold after an upgrade."""

    def __init__(self, site, stopped_clock, model):
        super().__init__(site, stopped_clock)
        self.model, self._send_form = model, form_sender(site)
        neighbours = site.new_token("agent", project=site.other_project, user="neighbour")
        agents = {site.project: site.token(), site.other_project: neighbours}
        self.shared_item = None
        self.clients = {"tokens": {"agent": agents, "bridge": self.bridge.token}}

    @cached_property
    def flight(self):
        return Flight(self.site, self.model, self.clock)

    def press(self, item, do, **fields):
        """A button on an item, as the owner."""
        self.tick()
        shown = self.item(item)
        response = self._send_form(shown["number"], do, **{"revision": shown["revision"]} | fields)
        assert response.status_code == 303, response.text
        self.settle()

    def submit(self, path, do="", expect=303, **fields):
        """Any other form of the project, as the owner."""
        self.tick()
        self.flight.send(path, do, expect, **fields)

    def switch(self, **switches):
        self.call("inbox_settings_update", **switches)
