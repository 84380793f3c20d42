"""A local server that answers as Scryfall and Wizards do, and fails as it is told to."""

import threading
from collections import Counter
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import unquote


class Replay:
    """`files` are by path. `faults` lists, by path, how each of its next requests goes wrong."""

    def __init__(self):
        self.files, self.faults, self.etags = {}, {}, {}
        self.asked, self.headers = Counter(), []
        self._server = ThreadingHTTPServer(("127.0.0.1", 0), self._handler())
        self.url = f"http://127.0.0.1:{self._server.server_port}"
        threading.Thread(target=self._server.serve_forever, args=(0.01,), daemon=True).start()

    def close(self):
        self._server.shutdown()
        self._server.server_close()

    def _answer(self, path, headers):
        """The status, the headers and the body."""
        self.asked[path] += 1
        self.headers.append(headers)
        fault = self.faults[path].pop(0) if self.faults.get(path) else None
        body = self.files.get(path)
        if isinstance(fault, tuple):
            return *fault, b""
        if body is None:
            return 404, {}, b""
        if path in self.etags and headers.get("If-None-Match") == self.etags[path]:
            return 304, {}, b""
        sent = {} if fault == "cut, with no length" else {"Content-Length": str(len(body))}
        sent |= {"ETag": self.etags[path]} if path in self.etags else {}
        return 200, sent, body[: len(body) // 2] if fault else body

    def _handler(self):
        replay = self

        class Handler(BaseHTTPRequestHandler):
            def do_GET(self):
                status, headers, body = replay._answer(unquote(self.path), self.headers)
                self.send_response(status)
                for header in headers.items():
                    self.send_header(*header)
                self.end_headers()
                self.wfile.write(body)

            def log_message(self, *_):
                pass

        return Handler
