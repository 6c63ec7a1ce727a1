"""A typed client for the inbox's tools. It needs neither Flask nor SQLAlchemy."""
