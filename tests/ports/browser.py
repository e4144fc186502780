"""A real Chromium, worked by mouse, keys and fingers, and the site that it visits."""

import base64
import functools
import http.server
import os
import shutil
import tempfile
import threading
import time
from pathlib import Path

from selenium import webdriver
from selenium.webdriver.chrome.service import Service

PATIENCE_SECONDS = 90


class QuietHandler(http.server.SimpleHTTPRequestHandler):
    def log_message(self, *_):
        self.server.paths.append(self.path)


def serve(folder):
    """Serves a folder on loopback. The server keeps the paths that it was asked for."""
    server = http.server.ThreadingHTTPServer(("127.0.0.1", 0), functools.partial(QuietHandler, directory=folder))
    server.paths = []
    threading.Thread(target=server.serve_forever, daemon=True).start()
    return server


def wait_for(condition, what):
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not (result := condition()):
        assert time.monotonic() < deadline, f"Gave up waiting for {what}"
        time.sleep(0.05)
    return result


class Browser:
    def __init__(self, site, folder, *flags):
        self.site = site
        self.downloads = Path(folder) / "downloads"
        options = webdriver.ChromeOptions()
        options.binary_location = shutil.which("chromium")
        for flag in (
            f"--user-data-dir={folder}/profile",
            # Mesa, under Xvfb, is several times faster than Chromium's own software driver.
            "--use-gl=angle", "--use-angle=gl", "--ignore-gpu-blocklist",
            "--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic",
            "--no-first-run", "--mute-audio", "--window-size=1400,1100",
            *(["--no-sandbox"] if os.geteuid() == 0 else []), *flags,
        ):
            options.add_argument(flag)
        options.set_capability("goog:loggingPrefs", {"browser": "ALL"})
        self.driver = webdriver.Chrome(service=Service(shutil.which("chromedriver")), options=options)
        self.driver.set_script_timeout(PATIENCE_SECONDS)
        self.command("Browser.setDownloadBehavior", behavior="allow", downloadPath=str(self.downloads))
        self.touch = False

    def command(self, name, **parameters):
        return self.driver.execute_cdp_cmd(name, parameters)

    def run(self, script, *arguments):
        return self.driver.execute_script(script, *arguments)

    def become(self, width, height, density=1, touch=False):
        self.touch = touch
        self.command("Emulation.setDeviceMetricsOverride", width=width, height=height, deviceScaleFactor=density,
                     mobile=touch)
        self.command("Emulation.setTouchEmulationEnabled", enabled=touch, maxTouchPoints=5)

    def visit(self, options=""):
        """Returns the message that took the game's place, if one did."""
        self.driver.get(f"{self.site}{'?' if options else ''}{options}")
        return self.wait_for_start()

    def wait_for_start(self):
        wait_for(lambda: self.run("return cover.hidden || !remedies.hidden"), "the game to start")
        self.frames(3)
        return self.message()

    def message(self):
        return self.run("return cover.hidden ? null : document.getElementById('message').textContent")

    def frames(self, count):
        self.driver.execute_async_script(
            "let [left, done] = arguments; (function next() { left-- > 0 ? requestAnimationFrame(next) : done(); })()",
            count)

    def wait_for_title(self, ending):
        wait_for(lambda: self.driver.title.endswith(ending), f"a title that ends with '{ending}'")

    def console(self):
        return [entry["message"] for entry in self.driver.get_log("browser")]

    def screenshot(self):
        return base64.b64decode(self.command("Page.captureScreenshot")["data"])

    def click(self, x, y, button="left"):
        self.command("Input.dispatchMouseEvent", type="mouseMoved", x=x, y=y)
        for change, held in (("mousePressed", {"left": 1, "right": 2}[button]), ("mouseReleased", 0)):
            self.command("Input.dispatchMouseEvent", type=change, x=x, y=y, button=button, buttons=held, clickCount=1)
        self.frames(4)

    def key(self, code, key=""):
        for change in ("keyDown", "keyUp"):
            self.command("Input.dispatchKeyEvent", type=change, code=code, key=key or code)
        self.frames(3)

    def fingers(self, change, *points):
        """Takes every finger that is down, in the order that they landed."""
        self.command("Input.dispatchTouchEvent", type=f"touch{change}",
                     touchPoints=[{"x": x, "y": y, "id": i} for i, (x, y) in enumerate(points)])

    def tap(self, x, y):
        # Chromium answers each touch only after a frame, so on a slow machine two commands would make a hold.
        self.command("Input.synthesizeTapGesture", x=x, y=y, duration=1, gestureSourceType="touch")
        self.frames(5)

    def press(self, x, y):
        self.tap(x, y) if self.touch else self.click(x, y)

    def download(self, ask):
        """Returns the file that calling `ask` downloads."""
        ask()
        is_whole = lambda file: file.suffix != ".crdownload" and not file.name.startswith(".") and file.stat().st_size
        file = wait_for(lambda: next(filter(is_whole, self.downloads.glob("*")), None), "a download")
        # The next may have the same name.
        return file.rename(Path(tempfile.mkdtemp(dir=self.downloads.parent)) / file.name)

    def drop(self, *files):
        data = {"items": [], "files": [str(file) for file in files], "dragOperationsMask": 1}
        for change in ("dragEnter", "dragOver", "drop"):
            self.command("Input.dispatchDragEvent", type=change, x=300, y=200, data=data)
