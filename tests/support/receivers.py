"""Loopback servers that stand where a chat, a runner or a mail server would."""

import email
import email.policy
import json
import socketserver
import threading
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from types import SimpleNamespace

HANG, DRIP = "hang", "drip"


class _Running:
    def _start(self, server):
        self._server, self.closed = server, threading.Event()
        server.daemon_threads, server.receiver = True, self
        self.host = f"127.0.0.1:{server.server_address[1]}"
        threading.Thread(target=server.serve_forever, args=[0.02], daemon=True).start()

    def close(self):
        self.closed.set()
        self._server.shutdown()
        self._server.server_close()


class Receiver(_Running):
    """It gives each of `answers` once, and then 200. One is a status, a status with headers, `HANG` or `DRIP`."""

    def __init__(self):
        self.requests, self.answers, self.hung_up_on = [], [], threading.Event()
        self._start(ThreadingHTTPServer(("127.0.0.1", 0), _Http))
        self.url = f"http://{self.host}"

    @property
    def payloads(self):
        return [json.loads(request.body) for request in self.requests]


class _Http(BaseHTTPRequestHandler):
    def do_POST(self):
        receiver = self.server.receiver
        body = self.rfile.read(int(self.headers.get("content-length", 0))).decode()
        answer = receiver.answers.pop(0) if receiver.answers else 200
        receiver.requests.append(SimpleNamespace(path=self.path, headers=dict(self.headers), body=body))
        if answer == HANG:
            receiver.closed.wait(120)
        elif answer == DRIP:
            with suppress(OSError):
                self.wfile.write(b"HTTP/1.1 200 OK\r\nSlowly: ")
                while not receiver.closed.wait(0.05):
                    self.wfile.write(b"a")
            receiver.hung_up_on.set()
        else:
            status, headers = answer if isinstance(answer, tuple) else (answer, {})
            text = b"ok" if status == 200 else f"No {self.path} here".encode()
            self.send_response(status)
            for name, value in (headers | {"Content-Length": len(text)}).items():
                self.send_header(name, value)
            self.end_headers()
            self.wfile.write(text)

    def do_GET(self):
        self.do_POST()

    def log_message(self, *arguments):
        pass


class MailServer(_Running):
    def __init__(self):
        self.mails = []
        self._start(socketserver.ThreadingTCPServer(("127.0.0.1", 0), _Smtp))


class _Smtp(socketserver.StreamRequestHandler):
    def handle(self):
        self.wfile.write(b"220 ready\r\n")
        for line in self.rfile:
            if line.upper().startswith(b"DATA"):
                self.wfile.write(b"354 go on\r\n")
                data = b"".join(iter(self.rfile.readline, b".\r\n"))
                self.server.receiver.mails.append(email.message_from_bytes(data, policy=email.policy.default))
            self.wfile.write(b"221 bye\r\n" if line.upper().startswith(b"QUIT") else b"250 ok\r\n")
