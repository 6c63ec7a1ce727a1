"""An agent's uploads and downloads, and the images of `inbox_attachment`."""

from functools import partial

from flask import Response

from loupe_inbox.attachments import read, receive, send, storage, uses
from loupe_inbox.core import flags
from loupe_inbox.core.actors import Actor
from loupe_inbox.core.transactions import transact


def upload(actor: Actor) -> str:
    transact(flags.require_on)
    with receive.one_file(actor.project_id) as file:
        return uses.as_result(transact(partial(storage.store, actor.project_id, file))).model_dump_json()


def download(actor: Actor, attachment_id: str) -> Response:
    transact(flags.require_on)
    return send.response(transact(partial(storage.find, actor.project_id, attachment_id)))


def image_for_a_model(actor: Actor, attachment_id: str) -> bytes | None:
    file = storage.find(actor.project_id, attachment_id)
    return storage.read(file, 0, file.size) if read.fits_a_model(file) else None
