"""`make faults`: the soak on PostgreSQL with Redis, on SQLite alone, and then once with each planted fault."""

import argparse
import logging
import shutil
import sys
import tempfile
import time
from collections import Counter
from contextlib import ExitStack, closing
from pathlib import Path

from faults.soak import checker, running
from faults.soak.plants import PLANTS
from faults.soak.running import Plan

from support import services

PARTS = ["postgres", "sqlite", "planted"]


def main():
    parser = argparse.ArgumentParser(prog="make faults ARGS=...", description=__doc__)
    parser.add_argument("--only", choices=PARTS)
    parser.add_argument("--kills", type=int, default=100, help="in each of the two soaks")
    parser.add_argument("--seed", type=int, default=0, help="for the order of the faults")
    options = parser.parse_args()
    logging.getLogger("loupe_inbox.client").setLevel(logging.ERROR)
    plan, passed = Plan(kills=options.kills, outages=options.kills // 20, seed=options.seed), []
    parts = [options.only] if options.only else PARTS
    if "postgres" in parts:
        with ExitStack() as stack:
            postgres, redis = stack.enter_context(closing(services.Postgres())), services.Redis()
            stack.callback(redis.stop)
            url = stack.enter_context(postgres.database())
            passed.append(soak("PostgreSQL, Redis and RQ", plan, url, postgres, redis))
    if "sqlite" in parts:
        passed.append(soak("SQLite alone", plan))
    if "planted" in parts:
        passed += [soak(f"Planted: {name}", Plan(kills=0, patience=15, planted=(name,))) for name in PLANTS]
    return int(not all(passed))


def soak(title, plan, database_url=None, *servers):
    print(title, flush=True)
    folder, began = Path(tempfile.mkdtemp(prefix="loupe-soak-")), time.monotonic()
    facts = running.run(plan, folder, database_url or f"sqlite:///{folder}/host.db", *servers)
    faults = checker.faults(facts)
    if not plan.planted:
        describe(facts)
    print(f"  Found in {time.monotonic() - began:.0f} s: {tally(kind for kind, _ in faults) or 'no fault'}", flush=True)
    passed = set(plan.planted) <= {kind for kind, _ in faults} if plan.planted else not faults
    if passed:
        shutil.rmtree(folder)
    else:
        print(*(f"  {kind}: {about}" for kind, about in faults[:20]), sep="\n")
        print(f"  FAILED. The ledger and the servers' log are in {folder}")
    return passed


def describe(facts):
    allowed = sum(each["decision"][0] == "allow" for each in facts["decided"])
    resumed = len({each["item"] for each in facts["told"] if "resumed" in each})
    expired = sum(each["response"] == checker.EXPIRED for each in facts["told"])
    print(f"  Kills: {len(facts['killed'])} ({tally(each['name'].split()[0] for each in facts['killed'])})")
    print(f"  Aimed: {tally(each['moment'] for each in facts['aimed'])}")
    print(f"  PostgreSQL restarts: {len(facts['restarted'])}. Redis flushes: {len(facts['flushed'])}")
    print(f"  Pages that answered 500: {len(facts['erred'])}")
    print(f"  Items: {tally(each['kind'] for each in facts['listed'])}")
    print(f"  Responses: {len(facts['answered'])}. Approvals used: {allowed}. Expired: {expired}. Resumed: {resumed}")


def tally(things):
    return ", ".join(f"{count} {thing}" for thing, count in sorted(Counter(things).items()))


if __name__ == "__main__":
    sys.exit(main())
