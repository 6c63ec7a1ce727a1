from support.pilot import model  # noqa: F401
