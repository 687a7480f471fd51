"""A hub and a SOCKS proxy on this machine."""

import re
import select
import socket
import threading
from contextlib import contextmanager, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from socketserver import StreamRequestHandler, ThreadingTCPServer

LOGIN_PAGE = b"<html>Please log in</html>" * 40


class Hub(ThreadingHTTPServer):
    """Serves `files` by name. Each request first takes its way of answering from `script`."""

    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Answer)
        self.files, self.script, self.asked = {}, [], []
        self.closing = threading.Event()


class _Answer(BaseHTTPRequestHandler):
    def do_GET(self):
        name = self.path.rpartition("/")[2]
        self.content = self.server.files[name]
        self.first, self.last = map(int, re.findall(r"\d+", self.headers["Range"]))
        self.server.asked.append((name, self.first, self.last + 1))
        way, *details = self.server.script.pop(0) if self.server.script else ["rightly"]
        with suppress(ConnectionError):
            getattr(self, way)(*details)

    def answer(self, status, body=b"", headers=(), sent=None):
        self.send_response(status)
        for name, value in ({"Content-Length": len(body)} | dict(headers)).items():
            if value is not None:
                self.send_header(name, value)
        self.end_headers()
        self.wfile.write(body[:sent])

    def rightly(self, sent=None):
        part = {"Content-Range": f"bytes {self.first}-{self.last}/{len(self.content)}"}
        self.answer(206, self.content[self.first : self.last + 1], part, sent)

    def stalling(self, sent):
        self.rightly(sent)
        self.server.closing.wait(30)

    def ignoring_range(self, sent=None):
        self.answer(200, self.content, sent=sent)

    def garbled(self):
        self.content = self.content[::-1]
        self.rightly()

    def log_message(self, *_):
        pass


class Proxy(ThreadingTCPServer):
    """SOCKS 5, which leads every connection to the hub."""

    daemon_threads = True

    def __init__(self, hub):
        super().__init__(("127.0.0.1", 0), _Relay)
        self.hub, self.connections = hub, 0


class _Relay(StreamRequestHandler):
    def handle(self):
        self.server.connections += 1
        for reply in (b"\x05\x00", b"\x05\x00\x00\x01" + bytes(6)):
            self.connection.recv(512)
            self.connection.sendall(reply)
        with socket.create_connection(self.server.hub.server_address) as hub:
            other = {hub: self.connection, self.connection: hub}
            while data := (ready := select.select(list(other), [], [])[0][0]).recv(1 << 16):
                other[ready].sendall(data)


@contextmanager
def serving(server):
    with server:
        threading.Thread(target=server.serve_forever, args=(0.01,)).start()
        try:
            yield server
        finally:
            server.shutdown()
