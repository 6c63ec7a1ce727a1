from waits.conftest import sqlite_stage, stage

__all__ = ["sqlite_stage", "stage"]
