from runs.conftest import bridged, bridged_on_both
from waits.conftest import sqlite_stage, stage

__all__ = ["bridged", "bridged_on_both", "sqlite_stage", "stage"]
