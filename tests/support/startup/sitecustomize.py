"""On the path of each Python that a test starts, which would spend a third of its time looking for garbage."""

import atexit
import gc

gc.set_threshold(100_000)
atexit.register(gc.freeze)
