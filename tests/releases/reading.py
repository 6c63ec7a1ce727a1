"""What a release read from its own database through its public surface, and whether today's code reads the same."""

import hashlib
import json
import re
from collections import defaultdict

SEARCHES = ["注文", "exports", '"second line"', "o'brien", "deploy -staging", "Häuser", "#3"]
FLAGS = ["inbox.enabled", "live_updates.enabled", "inbox.session_prompt_max_length"]
FLAGS += ["bridge.heartbeat_interval_seconds", "pilot.enabled"]


def record(site, world):
    """One entry for each call. None of them changes anything."""
    entries = [{"flag": name, "result": _flag(site, name)} for name in FLAGS]
    for project in world["projects"]:

        def note(tool, only=None, project=project, **arguments):
            result = _call(site, world, project, tool, arguments)
            if only:
                result["items"] = [{only: item[only]} for item in result["items"]]
            entries.append({"project": project, "tool": tool, "arguments": arguments, "result": result})
            return result

        for number in range(1, note("inbox_list", "number", perPage=100)["total"] + 1):
            note("inbox_get", itemId=number)
        for arguments in [{"state": "open"}, {"kind": "wait"}, {"sessionId": "first"}]:
            note("inbox_list", "number", **arguments)
        for query in SEARCHES:
            note("inbox_search", "number", query=query)
        for type, rows in exported(site, project).items():
            entries.append({"project": project, "export": type, "fields": list(rows[0])})
            entries[-1]["result"] = _summary(rows, rows[0])
    return entries


def differences(site, world, entries):
    exports = {project: exported(site, project) for project in world["projects"]}
    for entry in entries:
        if "flag" in entry:
            name, now = entry["flag"], _flag(site, entry["flag"])
        elif "export" in entry:
            name = f"export {entry['export']}"
            now = _summary(exports[entry["project"]][entry["export"]], entry["fields"])
        else:
            name = f"{entry['tool']} {entry['arguments']}"
            now = _call(site, world, entry["project"], entry["tool"], entry["arguments"])
        yield from lost(entry["result"], now, name)


def lost(then, now, path):
    """What is gone or changed. A field that has been added since is no difference."""
    if isinstance(then, dict) and isinstance(now, dict):
        for key, value in then.items():
            yield from lost(value, now[key], f"{path}.{key}") if key in now else [f"{path}.{key} is missing"]
    elif isinstance(then, list) and isinstance(now, list) and len(then) == len(now):
        for place, pair in enumerate(zip(then, now, strict=True)):
            yield from lost(*pair, f"{path}[{place}]")
    elif (type(then), then) != (type(now), now):
        yield f"{path} was {then!r} and is {now!r}"


def exported(site, project):
    result = site.command("export", "--project", project)
    assert result.exit_code == 0, (result.output, result.exception)
    by_type = defaultdict(list)
    # Older versions of click mix standard error into the output.
    for record in (json.loads(line) for line in result.stdout.splitlines() if line.startswith("{")):
        by_type[record.pop("type")].append(record)
    del by_type["export"]
    return by_type


def without_loopback(text):
    """The stand-ins' addresses, which are new each time, give way to one that leads nowhere."""
    return re.sub(r"127\.0\.0\.1(:\d+)?", "service.invalid", text)


def _call(site, world, project, tool, arguments):
    return site.post(tool, token=world["tokens"]["agent"][project], **arguments).json


def _flag(site, name):
    return site.command("flag", name).stdout.strip()


def _summary(rows, fields):
    """The records themselves would repeat the dump."""
    lines = sorted(json.dumps([row.get(field, "absent") for field in fields], sort_keys=True) for row in rows)
    return {
        "records": len(rows),
        "sha256": hashlib.sha256(without_loopback("\n".join(lines)).encode()).hexdigest()[:16],
    }
