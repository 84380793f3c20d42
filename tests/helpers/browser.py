"""A real server, and a real browser to use it with."""

import json
import os
import shutil
import signal
import subprocess
import sys

import httpx

CHROMIUM = os.environ.get("MANYPATHS_CHROMIUM") or next(
    filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None
)
QUIET_BROWSER = [
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
]


class Server:
    """`manypaths serve` on a free port of loopback."""

    def __init__(self, home, *arguments):
        self.home = home
        self.arguments = arguments
        self.port = 0
        self.start()

    def start(self):
        command = [sys.executable, "-m", "manypaths", "serve", "--json", "--port", str(self.port)]
        self.process = subprocess.Popen(
            [*command, *self.arguments],
            env=os.environ | {"MANYPATHS_HOME": str(self.home)},
            stdout=subprocess.PIPE,
            text=True,
        )
        self.url = json.loads("".join(self.process.stdout.readline() for _ in range(3)))["url"]
        self.port = httpx.URL(self.url).port
        self.api = httpx.Client(base_url=f"{self.url}api/", timeout=120, trust_env=False)

    def stop(self, how=signal.SIGINT):
        self.api.close()
        self.process.send_signal(how)
        self.process.wait(30)
        self.process.stdout.close()

    def crash_and_restart(self):
        self.stop(signal.SIGKILL)
        self.start()

    def post(self, path, status=200, **body):
        response = self.api.post(path, json=body)
        assert response.status_code == status, response.text
        return response.json()

    def get(self, path, status=200, **query):
        response = self.api.get(path, params=query)
        assert response.status_code == status, response.text
        return response.json()
