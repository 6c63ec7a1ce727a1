"""What the pages add to the inbox: the table of refused forms, and its pruning."""

from datetime import timedelta

import sqlalchemy as sa

from loupe_inbox.core import clock, db, transactions
from loupe_inbox.core.feature import Feature, Table
from loupe_inbox.web.common.drafts import RefusedForm

REFUSED_FORMS_KEPT = timedelta(days=1)


def _prune() -> bool:
    is_old = RefusedForm.created_at < clock.now() - REFUSED_FORMS_KEPT
    if db.run(sa.select(RefusedForm.key).where(is_old).limit(1)).first():
        transactions.write(sa.delete(RefusedForm).where(is_old))
    return False


FEATURE = Feature(tables=[Table(RefusedForm)], prune=_prune)
