"""A page's forms, as a browser without JavaScript would post them."""

from html.parser import HTMLParser
from typing import NamedTuple


class Submission(NamedTuple):
    action: str
    button: str
    fields: list[tuple[str, str]]


def submissions(page, typed):
    """One for each enabled button. `typed` has the text to put in fields, by name."""
    parser = _Forms()
    parser.feed(page)
    for form, controls in parser.forms:
        if form.get("method") != "post":
            continue
        controls = [each for each in controls + parser.outside.get(form.get("id"), []) if "disabled" not in each]
        fields = list(_fields([each for each in controls if each["tag"] != "button" and "name" in each], typed))
        for button in controls:
            if button["tag"] == "button" and button.get("type") != "button" and "formmethod" not in button:
                own = [(button["name"], button["value"])] if "name" in button else []
                yield Submission(form["action"], "=".join(own[0]) if own else "", fields + own)


def _fields(controls, typed):
    """A group of radio buttons or checkboxes with nothing ticked gets its first one ticked."""
    ticked = {each["name"] for each in controls if "checked" in each}
    for each in controls:
        name = each["name"]
        if each.get("type") not in ("radio", "checkbox"):
            yield name, typed.get(name, each.get("value", ""))
        elif "checked" in each or name not in ticked:
            ticked.add(name)
            yield name, each.get("value", "on")


class _Forms(HTMLParser):
    def __init__(self):
        super().__init__()
        self.forms, self.outside, self._controls, self._open = [], {}, None, None

    def handle_starttag(self, tag, attributes):
        element = dict(attributes, tag=tag)
        if tag == "form":
            self._controls = []
            self.forms.append((element, self._controls))
        elif tag == "option" and self._open:
            self._open.setdefault("value", element["value"])
        elif tag in ("input", "button", "textarea", "select"):
            self._open = element if tag in ("textarea", "select") else None
            if "form" in element:
                self.outside.setdefault(element["form"], []).append(element)
            elif self._controls is not None:
                self._controls.append(element)

    def handle_data(self, data):
        if self._open and self._open["tag"] == "textarea":
            self._open["value"] = data.removeprefix("\n")

    def handle_endtag(self, tag):
        self._open = None if tag in ("textarea", "select") else self._open
        self._controls = None if tag == "form" else self._controls
