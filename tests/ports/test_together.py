"""Two real windows, a browser and the Windows build play one game. GLOAM_WINDOWS is gloam.exe."""

import json
import os
import re
import subprocess
import tempfile
import unittest
from pathlib import Path

from browser import Browser, wait_for

GLOAM = os.environ["GLOAM"]
SMALL = ["--resolution", "640x400", "--effects", "off", "--view", "top"]
# Where these are on a phone.
NAME, PASSWORD, JOIN, CHAT = (422, 105), (422, 142), (422, 272), (36, 110)


class Together(unittest.TestCase):
    def setUp(self):
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        self.environment = dict(
            os.environ, XDG_DATA_HOME=str(self.folder), XDG_CONFIG_HOME=str(self.folder), SDL_AUDIODRIVER="dummy",
            WINEPREFIX=str(self.folder / "wine"), WINEDEBUG="-all", WINEDLLOVERRIDES="mscoree,mshtml=")
        (self.folder / "password").write_text("sesame\n")

    def start(self, name, *command):
        with open(self.folder / f"{name}.json", "w") as out, open(self.folder / f"{name}.log", "w") as log:
            process = subprocess.Popen(command, stdout=out, stderr=log, env=self.environment, cwd=self.folder)
        self.addCleanup(process.wait)
        self.addCleanup(process.terminate)
        return process

    def serve(self, *options):
        """Returns the process, and its host and port."""
        server = self.start("server", GLOAM, "serve", "--listen", "127.0.0.1:0", "--web", os.environ["GLOAM_SITE"], *options)
        return server, self.logged(r"Listening on ws://(\S+)")[1]

    def browse(self, address, **shape):
        page = Browser(f"http://{address}/", self.folder)
        self.addCleanup(page.driver.quit)
        page.become(**shape)
        return page

    def log(self):
        return (self.folder / "server.log").read_text()

    def logged(self, pattern):
        return wait_for(lambda: re.search(pattern, self.log()), f"the server to log '{pattern}'")

    def hash_of(self, name):
        file = self.folder / f"{name}.json"
        wait_for(lambda: file.read_text().endswith("\n}\n"), f"{name}'s summary")
        return json.loads(file.read_text())["hash"]

    def in_window(self, name, *commands):
        focus = ["xdotool", "search", "--onlyvisible", "--name", f"as {name}", "windowfocus", "--sync"]
        wait_for(lambda: subprocess.run(focus).returncode == 0, f"{name}'s window")
        for command in commands:
            subprocess.run(["xdotool", *command.split(" ", 1)], check=True)

    def test_every_platform_plays_one_game_to_the_same_hash(self):
        subprocess.run(["wineboot", "--init"], env=self.environment, capture_output=True, check=True)
        self.addCleanup(subprocess.run, ["wineserver", "--wait"], env=self.environment)
        self.addCleanup(subprocess.run, ["wineserver", "--kill"], env=self.environment)
        options = ["--players", "4", "--ticks", "900", "--time", "21:00", "--record", "game.gloam"]
        server, address = self.serve(*options)
        page = self.browse(address, width=640, height=400)
        self.assertIsNone(page.visit("join&name=Cleo&effects=off&view=top"))
        page.wait_for_title("as Cleo, waiting")
        for name in "Ann", "Bo":
            self.start(name, GLOAM, "join", f"ws://{address}", "--name", name, *SMALL)
            self.in_window(name)
        self.start("Wendy", "wine", os.environ["GLOAM_WINDOWS"], "join", address, "--name", "Wendy", "--autopilot", "--headless")
        self.logged("The game runs")

        for name, key in ("Ann", "d"), ("Bo", "w"):
            self.in_window(name, f"key {key}", "key t", "key y", "sleep 1", f"type hello from {name}", "key Return")
            self.logged(f"<{name}> hello from {name}")
        page.key("KeyA", "a")
        page.key("KeyY", "y")
        for letter in "hi":
            page.key(f"Key{letter.upper()}", letter)
        page.key("Enter")
        self.logged("<Cleo> hi")

        self.assertEqual(server.wait(timeout=120), 0)
        truth = self.hash_of("server")
        self.assertEqual([self.hash_of(name) for name in ("Ann", "Bo", "Wendy")], [truth] * 3)
        page.wait_for_title(f"ended with hash {truth}")
        self.assertNotIn("out of step", self.log())
        self.assertEqual(page.console(), [])
        replayed = subprocess.run([GLOAM, "replay", "game.gloam"], cwd=self.folder, capture_output=True, check=True)
        self.assertEqual(json.loads(replayed.stdout)["hash"], truth)

    def test_a_phone_needs_only_the_link_and_the_password(self):
        _, address = self.serve("--password-file", "password")
        page = self.browse(address, width=844, height=390, density=1.5, touch=True)
        self.assertIsNone(page.visit())
        self.assertTrue(page.driver.current_url.endswith("/?join"))
        page.run("const answers = ['Åsa', 'sesame', 'god kväll']; window.prompt = () => answers.shift();")
        for field in NAME, PASSWORD, JOIN:
            page.tap(*field)
        self.logged("Åsa has joined the colony")
        page.wait_for_title("as Åsa")
        page.frames(5)
        page.tap(*CHAT)
        self.logged("<Åsa> god kväll")
        self.assertEqual(page.console(), [])
