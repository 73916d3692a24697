"""These tests need the built file: `WORKSHEETS_APP=FILE.html pytest tests/browser`."""

import os
import subprocess
import sys
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.driving import PATIENCE_MS, Teacher, launched

APP = Path(os.environ["WORKSHEETS_APP"]).resolve()
expect.set_options(timeout=PATIENCE_MS)


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright:
        yield launched(playwright)


@pytest.fixture
def app():
    return APP


@pytest.fixture
def visit(browser):
    """No test may see a request that leaves the file, or an error that the page did not handle."""
    contexts, faults = [], []

    def opened(address=APP.as_uri(), before="", **options):  # noqa: B008
        options = {"locale": "en-GB", "viewport": {"width": 1440, "height": 900}} | options
        contexts.append(context := browser.new_context(**options))
        context.add_init_script(before)
        own = (address, "data:", "blob:", "chrome")
        context.on("request", lambda r: r.url.startswith(own) or faults.append(r.url))
        page = context.new_page()
        page.on("pageerror", faults.append)
        page.on("console", lambda line: line.type == "error" and faults.append(line.text))
        teacher = Teacher(page)
        teacher.faults = faults
        page.goto(address)
        return teacher

    yield opened
    for context in contexts:
        context.close()
    assert faults == []


@pytest.fixture
def own_server():
    """The address of a static host for the file, and the paths that it was asked for."""
    asked = []

    class Handler(SimpleHTTPRequestHandler):
        def log_request(self, *_):
            asked.append(self.path)

    with ThreadingHTTPServer(("127.0.0.1", 0), partial(Handler, directory=APP.parent)) as server:
        threading.Thread(target=server.serve_forever).start()
        yield f"http://127.0.0.1:{server.server_port}/", asked
        server.shutdown()


@pytest.fixture
def teacher(visit):
    return visit()


@pytest.fixture
def command_line(tmp_path_factory):
    """Builds the recipe among these files, and returns what it wrote."""

    def built(files, suffix=".pdf"):
        folder = tmp_path_factory.mktemp("build")
        for name, data in files.items():
            if name.endswith((".toml", ".csv", ".txt", ".png", ".jpg", ".ttf")):
                (folder / name).write_bytes(data)
        (recipe,) = folder.glob("*.toml")
        words = ["build", recipe.name, "-o", f"built/{recipe.stem}{suffix}"]
        subprocess.run([sys.executable, "-m", "worksheets", *words], cwd=folder, check=True)
        return {path.name: path.read_bytes() for path in (folder / "built").iterdir()}

    return built
