"""What our JavaScript and CSS weigh, gzipped one file at a time as a server would send them.

Run `python benchmarks/assets.py`.
"""

import gzip
import sys

from loupe_inbox.web.common import assets

AT_MOST = 30_000


def main() -> int:
    sizes = {
        name: len(gzip.compress(content, compresslevel=6))
        for name, content in assets.as_sent().items()
        if name.endswith((".js", ".css"))
    }
    for name, size in sorted(sizes.items()):
        print(f"{name:<20}{size:8,} bytes")
    total = sum(sizes.values())
    print(f"{'all':<20}{total:8,} bytes (at most {AT_MOST:,}: {'MISSED' if total > AT_MOST else 'met'})")
    return int(total > AT_MOST)


if __name__ == "__main__":
    sys.exit(main())
