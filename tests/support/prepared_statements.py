"""What PostgreSQL holds prepared for a site's connection."""

import sqlalchemy as sa


def prepared(site):
    with site.transaction() as session:
        return session.scalars(sa.text("SELECT statement FROM pg_prepared_statements")).all()
