"""A scripted agent, or a step: `actor.py PORT POINT`. It tells the test where it is, and does as the test replies."""

import json
import os
import socket
import sys


def tell(port, point, **facts):
    with socket.create_connection(("127.0.0.1", port)) as connection:
        connection.sendall(json.dumps({"point": point, **facts}).encode() + b"\n")
        return json.loads(connection.makefile().readline())


if __name__ == "__main__":
    port, point = sys.argv[1:]
    prompt = sys.stdin.read() if point == "agent" else ""
    reply = tell(int(port), point, folder=os.getcwd(), prompt=prompt)
    for name, text in reply.get("files", {}).items():
        with open(name, "w") as file:
            file.write(text)
    if "result" in reply:
        print(json.dumps(reply["result"]))
