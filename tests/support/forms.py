"""Answering on the inbox page without a browser."""

import html
import re


def csrf_token(page):
    field = re.search(r'<input[^>]*name="csrf_token"[^>]*>', page)
    assert field, page
    return html.unescape(re.search(r'value="([^"]*)"', field[0])[1])


def answer_fields(page, option=1):
    return {"csrf_token": csrf_token(page), "do": "answer", "option": option, "text": "", "revision": 1}


def answer(visitor, item, option=1, **request):
    """Open the address that the agent was given for the item, and pick an option."""
    page = visitor.get(item["url"], **request)
    assert page.status_code == 200, page.text
    address = f"{item['url'].partition('?')[0]}/items/{item['number']}"
    return visitor.post(address, data=answer_fields(page.text, option), **request)
