"""A scripted agent, and a scripted command: `agent.py FOLDER start|resume|export`.

At each step it adds a line to the folder's `trace`, then waits for as long as the folder has a file `hold STEP`.
"""

import json
import os
import re
import socket
import sys
import time

FOLDER, ROLE = sys.argv[1:3]
SESSION = os.environ.get("LOUPE_SESSION_ID")


def start():
    card = re.search(r"Implement card (\d+)", sys.stdin.read())[1]
    reach("started", card=card, child=leave_a_child())
    with open(f"{FOLDER}/item.json") as item:
        call("inbox_ask", items=[json.load(item) | {"cardIds": [card]}], requestId=SESSION)
    reach("asked")
    print(json.dumps({"status": "waiting-for-person", "summary": "I asked."}))


def resume():
    reach("resumed", child=leave_a_child())
    (row,) = call("inbox_list", sessionId=SESSION, readerSessionId=SESSION)["items"]
    reach("read", response=[row["state"], row["selectedOptions"] or [], row["answerText"]])
    print(json.dumps({"status": "finished", "summary": "I read the response."}))


def export():
    print("Exporting", *sys.argv[3:], flush=True)
    reach("exporting", child=leave_a_child())
    print("All pages written")


def leave_a_child():
    """In a session of its own, as a development server would be."""
    return os.posix_spawnp("sleep", ["sleep", "300"], os.environ, setsid=True)


def reach(step, **facts):
    with open(f"{FOLDER}/trace", "a") as trace:
        facts |= {"step": step, "pid": os.getpid(), "session": SESSION, "folder": os.getcwd()}
        trace.write(json.dumps(facts) + "\n")
    while os.path.exists(f"{FOLDER}/hold {step}"):
        time.sleep(0.02)


def call(tool, **arguments):
    """It outlasts a restart of the server. Importing `http.client` would take longer than all the rest."""
    host, port, prefix = re.fullmatch(r"http://(.+):(\d+)(.*)", os.environ["LOUPE_INBOX_URL"]).groups()
    body = json.dumps(arguments)
    head = [f"POST {prefix}/api/v1/{tool} HTTP/1.0", f"Host: {host}:{port}", f"Content-Length: {len(body)}"]
    head += ["Content-Type: application/json", f"Authorization: Bearer {os.environ['LOUPE_INBOX_TOKEN']}"]
    for _ in range(600):
        try:
            with socket.create_connection((host, int(port))) as connection:
                connection.sendall("\r\n".join([*head, "", body]).encode())
                reply = connection.makefile("rb").read()
        except ConnectionError:
            reply = b""
        if content := reply.partition(b"\r\n\r\n")[2]:
            return json.loads(content) if reply.split()[1] == b"200" else sys.exit(reply.decode())
        time.sleep(0.1)
    return sys.exit("The server never came back.")


{"start": start, "resume": resume, "export": export}[ROLE]()
