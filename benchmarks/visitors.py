"""A browser's plain requests, made from a thread so that they don't delay the timed phones."""

from http import HTTPStatus
from http.client import HTTPConnection, HTTPMessage
from urllib.parse import urlencode

from benchmarks.processes import BenchmarkError

LONGEST_STEP_SECONDS = 120
TOKEN, BOUNDARY = "t" * 32, "benchmark-file-boundary"
FORM = "application/x-www-form-urlencoded"


class Visitor:
    def __init__(self, address: str, cookie: str) -> None:
        self.address = address
        self.headers = {"Cookie": f"{cookie}; csrftoken={TOKEN}", "X-CSRFToken": TOKEN}

    def request(self, path: str, *body: bytes, content_type: str = FORM) -> str:
        """Returns the page, or the address that it redirects to."""
        headers, page = self._send(path, body, content_type)
        return headers["Location"] or page.decode(errors="replace")

    def post(self, path: str, **fields: str) -> str:
        return self.request(path, urlencode(fields).encode())

    def upload(self, path: str, name: str, data: bytes, **fields: str) -> str:
        part = f"--{BOUNDARY}\r\nContent-Disposition: form-data; name="
        head = "".join(f'{part}"{key}"\r\n\r\n{value}\r\n' for key, value in fields.items())
        head += f'{part}"{name}"; filename="upload"\r\n\r\n'
        body = head.encode(), data, f"\r\n--{BOUNDARY}--\r\n".encode()
        return self.request(path, *body, content_type=f"multipart/form-data; boundary={BOUNDARY}")

    def download(self, path: str, **fields: str) -> None:
        """Fetch a file, or post a form that answers with one."""
        headers, _ = self._send(path, (urlencode(fields).encode(),) if fields else (), FORM)
        while headers["Location"]:
            headers, _ = self._send(headers["Location"], (), FORM)
        if "attachment" not in headers.get("Content-Disposition", ""):
            raise BenchmarkError(f"{path} answered with no file.")

    def _send(self, path: str, body: tuple[bytes, ...], kind: str) -> tuple[HTTPMessage, bytes]:
        connection = HTTPConnection(self.address, timeout=LONGEST_STEP_SECONDS)
        described = {"Content-Type": kind, "Content-Length": str(sum(map(len, body)))}
        try:
            if body:
                connection.request("POST", path, body, self.headers | described)
            else:
                connection.request("GET", path, headers=self.headers)
            reply = connection.getresponse()
            data = reply.read()
        finally:
            connection.close()
        if reply.status >= HTTPStatus.BAD_REQUEST:
            raise BenchmarkError(f"{path} answered {reply.status}: {data[:200]!r}")
        return reply.headers, data
