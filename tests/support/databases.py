"""Template databases. The real migrations run once in each process, and a new site gets a copy of their work."""

import shutil
from pathlib import Path

import sqlalchemy as sa

from support import host


class Templates:
    def __init__(self, folder):
        self._folder, self._made = folder, set()

    def fill(self, database_url, id_type, postgres):
        """Give an unused database the host's tables and the inbox's. Any other is left as it is."""
        url, name = sa.make_url(database_url), f"template_{id_type.__name__.lower()}"
        if url.get_backend_name() == "sqlite":
            if url.database and Path(url.database).is_absolute() and not Path(url.database).exists():
                self._make(f"sqlite:///{self._folder / name}", id_type)
                shutil.copy(self._folder / name, url.database)
        elif postgres and url.port == postgres.port:
            if postgres.url(name) not in self._made:
                postgres.create(name)
            self._make(postgres.url(name), id_type)
            postgres.replace_if_unused(url.database, template=name)

    def _make(self, url, id_type):
        if url not in self._made:
            built = host.build(url, id_type=id_type, config={"LOUPE_INBOX_JOBS": "off"})
            with built.app.app_context():
                built.db.create_all()
                built.inbox.upgrade()
                built.db.session.remove()
                built.db.engine.dispose()
            self._made.add(url)
