from support.browser import make_stage, stage  # noqa: F401
