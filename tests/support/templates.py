from jinja2 import BytecodeCache


class Compiled(BytecodeCache):
    """Every test has an app of its own, and compiling our templates for each would be most of its time."""

    def __init__(self):
        self._code = {}

    def load_bytecode(self, bucket):
        bucket.code = self._code.get((bucket.key, bucket.checksum))

    def dump_bytecode(self, bucket):
        self._code[bucket.key, bucket.checksum] = bucket.code


COMPILED = Compiled()
