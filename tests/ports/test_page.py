"""Plays build/web in Chromium. GLOAM is the Linux program, which judges what the page saves, and GLOAM_SITE the folder."""

import gzip
import json
import os
import subprocess
import tempfile
import unittest
from pathlib import Path

from browser import Browser, serve, wait_for

SITE = Path(os.environ["GLOAM_SITE"])
FIXTURES = Path(__file__).parent.parent / "fixtures"
DESKTOP = dict(width=1024, height=600)
TABLET = dict(width=1024, height=768, touch=True)
PHONE = dict(width=844, height=390, density=1.5, touch=True)


def gloam(*arguments):
    return json.loads(subprocess.run([os.environ["GLOAM"], *map(str, arguments)], check=True, capture_output=True).stdout)


def summary_of(save):
    return gloam("sim", "--load", save)


class PageTest(unittest.TestCase):
    flags = ()

    def setUp(self):
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        # The site is not at the root of its host.
        self.server = serve(SITE.parent)
        self.addCleanup(self.server.server_close)
        self.addCleanup(self.server.shutdown)
        self.page = Browser(f"http://127.0.0.1:{self.server.server_port}/{SITE.name}/", self.folder, *self.flags)
        self.addCleanup(self.page.driver.quit)
        self.page.become(**DESKTOP)

    def tearDown(self):
        self.assertEqual(self.page.console(), [])
        self.assertEqual([path for path in self.server.paths if not path.startswith(f"/{SITE.name}/")], [])

    def start(self, options=""):
        self.assertIsNone(self.page.visit(f"effects=off&{options}"))

    def stored(self):
        """The names in the list of files, newest first."""
        return self.page.run("""
            document.getElementById("warning-files").click();
            files.close();
            return [...document.querySelectorAll("#file-list li span")].map((label) => label.firstChild.data);""")

    def export(self, prefix):
        row = wait_for(lambda: [i for i, name in enumerate(self.stored()) if name.startswith(prefix)], prefix)[0]
        return self.page.download(
            lambda: self.page.run("document.querySelectorAll('#file-list li')[arguments[0]].children[1].click()", row))

    def save_by_key(self):
        self.page.key("KeyK", "k")
        return self.export("quick")

    def take_in(self, *files):
        self.page.driver.find_element("id", "import").send_keys("\n".join(map(str, files)))


class Opening(PageTest):
    def play_the_opening(self, campaign, begin, go_east, menu, save, play_on):
        page = self.page
        self.start()
        page.press(*campaign)
        page.wait_for_title("mission ashes, running")
        page.press(*begin)
        go_east()
        page.press(*menu)
        page.press(*save)
        before = summary_of(self.export("quick"))
        self.assertEqual((before["objectives"]["woods"], before["outcome"]), (100, "running"))

        page.driver.refresh()
        self.assertIsNone(page.wait_for_start())
        page.press(*play_on)
        page.wait_for_title("mission ashes, running, paused")
        page.press(*menu)
        page.press(*save)
        self.assertEqual(summary_of(self.export("quick"))["hash"], before["hash"])

        page.key("Escape")
        page.key("Space", " ")
        page.frames(10)
        self.assertGreater(summary_of(self.save_by_key())["tick"], before["tick"])

    def test_by_mouse(self):
        def go_east():
            self.page.click(935, 263, "right")
            self.page.wait_for_title("paused")

        self.play_the_opening((200, 253), (280, 392), go_east, (760, 575), (512, 259), (200, 263))

    def test_by_touch(self):
        def go_east():
            self.page.fingers("Start", (84, 314))
            self.page.fingers("Move", (140, 314))
            self.page.wait_for_title("paused")
            self.page.fingers("End")

        self.page.become(**PHONE)
        self.play_the_opening((150, 193), (115, 281), go_east, (497, 362), (540, 153), (106, 203))


class Display(PageTest):
    def test_the_site_is_small(self):
        self.assertLess(sum(len(gzip.compress(file.read_bytes())) for file in SITE.iterdir()), 5_000_000)

    def test_the_canvas_has_the_screens_own_pixels(self):
        self.start("seed=1&paused")
        for width, height, density in (700, 400, 1.25), (500, 300, 3):
            self.page.become(width, height, density)
            self.page.frames(3)
            self.assertEqual(self.page.run("return [game.width, game.height]"), [width * density, height * density])

    def test_each_view_is_the_picture_that_linux_draws(self):
        scenes = "view=top&time=21:00&effects=high", "view=iso&weather=storm", "view=3d&weather=fog&time=5:00", "view=top&style=glyphs"
        for scene in scenes:
            options = f"seed=3&size=64x64&scale=1&effects=on&paused&{scene}"
            self.assertIsNone(self.page.visit(options))
            here, there = self.page.download(lambda: self.page.key("Digit0", "0")), self.folder / "linux.png"
            subprocess.run([os.environ["GLOAM"], "render", "--resolution=1024x600", f"--out={there}",
                            *(f"--{option}" for option in options.split("&"))], check=True)
            # The cards at the edges name other keys.
            middle = "[400x300+300+150]"
            differing = subprocess.run(["compare", "-metric", "AE", "-fuzz", "3%", f"{here}{middle}", f"{there}{middle}", "null:"],
                                       stderr=subprocess.PIPE).stderr
            self.assertLess(float(differing.split()[0]), 600, scene)

    def test_sound_starts_with_the_first_press(self):
        self.page.command("Page.addScriptToEvaluateOnNewDocument", source="""
            window.loudest = 0;
            const start = AudioBufferSourceNode.prototype.start;
            AudioBufferSourceNode.prototype.start = function (when) {
                loudest = Math.max(loudest, ...this.buffer.getChannelData(0));
                start.call(this, when);
            };""")
        self.start("seed=1&weather=rain")
        self.assertEqual(self.page.run("return loudest"), 0)
        self.page.click(512, 200)
        wait_for(lambda: self.page.run("return loudest") > 0.003, "the rain to be heard")


class SameGame(PageTest):
    def test_an_address_reaches_the_hash_that_linux_does(self):
        games = ["seed=1&terrain=river&autopilot&ticks=21600", "mission=stockade&solution&ticks=900"]
        games += [f"seed=2&terrain={terrain}&tactics=rush&ticks=3600" for terrain in ("patches", "highlands", "slopes")]
        for options in games:
            self.start(f"{options}&paused")
            expected = gloam("sim", *(f"--{option}" for option in options.split("&")))
            self.assertEqual(summary_of(self.save_by_key())["hash"], expected["hash"], options)

    def test_it_opens_what_is_dropped(self):
        self.start("seed=1&paused")
        others = [Path(name) for name in os.environ.get("GLOAM_OTHER_SAVES", "").split(os.pathsep) if name]
        for save in FIXTURES / "save-v1.gloam", FIXTURES / "save-v2.gloam", *others:
            self.page.drop(save)
            self.page.wait_for_title(":00")
            self.page.key("Space", " ")
            # It ran on for a moment, so Linux must run as far.
            reached, start = summary_of(self.save_by_key()), summary_of(save)
            self.assertEqual(reached["hash"], gloam("sim", "--load", save, "--ticks", reached["tick"] - start["tick"])["hash"])

    def test_it_opens_a_map_with_its_tileset(self):
        self.start("seed=1&paused")
        self.page.drop(FIXTURES.parent.parent / "docs/examples/vault")
        self.page.wait_for_title(":00")
        expected = gloam("sim", "--map", FIXTURES.parent.parent / "docs/examples/vault/vault.tmx")
        self.assertEqual(summary_of(self.save_by_key())["home"], expected["home"])

    def test_a_tablet_downloads_a_trace_and_a_recording_that_replays(self):
        page = self.page
        page.become(**TABLET)
        self.start("seed=4&size=64x64")
        page.tap(100, 142)
        page.tap(620, 500)

        def choose(x, y):
            for place in (605, 735), (512, 507), (x, y):
                page.tap(*place)

        recording = page.download(lambda: choose(720, 392))
        replayed = gloam("replay", recording)
        self.assertGreater(replayed["tick"], 0)
        self.assertNotEqual(replayed["hash"], gloam("sim", "--seed=4", "--size=64x64", f"--ticks={replayed['tick']}")["hash"])
        events = json.loads(page.download(lambda: choose(720, 349)).read_text())["traceEvents"]
        self.assertLessEqual({"frame", "simulate", "render"}, {event["name"] for event in events})


class Storage(PageTest):
    def test_a_closed_tab_keeps_its_game(self):
        driver = self.page.driver
        first = driver.current_window_handle
        driver.switch_to.new_window("tab")
        self.start("seed=5&ticks=1000&paused")
        driver.close()
        driver.switch_to.window(first)
        self.start()
        self.assertEqual(summary_of(self.export("left"))["hash"], gloam("sim", "--seed=5", "--ticks=1000")["hash"])

    def test_imports_survive_a_reload_and_export_whole(self):
        (self.folder / "settings.toml").write_text("volume = 35\n")
        (self.folder / "long_dusk.toml").write_text('[[won]]\nmission = "ashes"\nseconds = 61\n')
        self.start()
        self.take_in(FIXTURES / "save-v1.gloam", self.folder / "settings.toml", self.folder / "long_dusk.toml")
        wait_for(lambda: len(self.stored()) == 3, "the imports")
        self.start()
        self.assertEqual(self.export("save-v1").read_bytes(), (FIXTURES / "save-v1.gloam").read_bytes())
        self.assertIn("volume = 35", self.export("settings").read_text())
        self.assertIn("seconds = 61", self.export("long_dusk").read_text())

    def test_full_storage_warns_and_loses_nothing(self):
        page = self.page
        origin = f"http://127.0.0.1:{self.server.server_port}"
        page.command("Storage.overrideQuotaForOrigin", origin=origin, quotaSize=1)
        self.start("seed=6&ticks=50&paused")
        expected = gloam("sim", "--seed=6", "--ticks=50")["hash"]
        self.assertEqual(summary_of(self.save_by_key())["hash"], expected)
        wait_for(lambda: page.run("return !warning.hidden && /[Ee]xport/.test(warning.textContent)"), "the warning")

    def test_a_lost_context_says_so_and_saves(self):
        self.start("seed=7&ticks=50&paused")
        self.page.run("game.getContext('webgl2').getExtension('WEBGL_lose_context').loseContext()")
        self.assertIn("Your game is saved", wait_for(self.page.message, "the message"))
        self.assertTrue(all("CONTEXT_LOST" in line for line in self.page.console()))
        self.start()
        self.assertEqual(summary_of(self.export("left"))["hash"], gloam("sim", "--seed=7", "--ticks=50")["hash"])

    def test_a_bad_address_names_its_fault_as_text(self):
        self.assertIn("limited to 512x512", self.page.visit("size=4000x4000"))
        self.assertIn("'<b>x</b>' is not an option", self.page.visit("%3Cb%3Ex%3C/b%3E=1"))


class WithNoWebGl2(PageTest):
    flags = ("--disable-webgl2", "--disable-webgl")

    def test_it_says_what_is_needed(self):
        self.assertIn("needs WebGL2", self.page.visit())
