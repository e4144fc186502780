// Loads the game, runs its frames, and says so when it cannot.

import createGame from "./gloam.js";
import { Display } from "./display.js";
import { Files } from "./files.js";
import { Input } from "./input.js";
import { Sockets } from "./sockets.js";
import { Sound } from "./sound.js";
import { Store } from "./store.js";

/** @param {string} id */
const element = (id) => document.getElementById(id);

/** @param {string} text */
function warn(text) {
    element("warning-text").textContent = text;
    element("warning").hidden = text === "";
}

const store = new Store(warn);
const display = new Display(element("game"));
const files = new Files(store);
const sound = new Sound();
let stopped = false;

/** @param {string} reason */
function fail(reason) {
    if (stopped) return;
    stopped = true;
    sound.close();
    store.sync();
    element("message").textContent = /[.!]$/.test(reason) ? reason : `${reason}.`;
    element("progress").hidden = true;
    element("cover").hidden = element("remedies").hidden = false;
    files.stopTaking();
}

/**
 * @param {() => boolean} frame
 * @param {() => void} suspend
 */
function run(frame, suspend) {
    const putAside = () => {
        if (!stopped) suspend();
        store.sync();
    };
    // A phone may end a hidden page with no further event.
    document.addEventListener("visibilitychange", () => document.hidden && putAside());
    addEventListener("pagehide", putAside);
    display.canvas.addEventListener("webglcontextlost", () => {
        putAside();
        fail("The browser took the graphics away. Your game is saved: start again, and choose Continue.");
    });
    const next = () => {
        if (stopped || display.isLost()) return;
        display.fit();
        try {
            if (!frame()) return;
        } catch (error) {
            fail(`Gloam has stopped, but your saves are safe. ${error}`);
            throw error;
        }
        element("cover").hidden = true;
        store.syncSoon();
        requestAnimationFrame(next);
    };
    display.canvas.focus();
    requestAnimationFrame(next);
}

/** @returns {Promise<ArrayBuffer>} */
async function download() {
    const response = await fetch("gloam.wasm");
    if (!response.ok) throw new Error(`gloam.wasm gave status ${response.status}`);
    const counter = new TransformStream({
        transform(chunk, controller) {
            element("progress").value += chunk.length;
            controller.enqueue(chunk);
        },
    });
    return new Response(response.body.pipeThrough(counter)).arrayBuffer();
}

element("warning-close").onclick = () => warn("");
element("warning-files").onclick = element("cover-files").onclick = () => files.show();
// With the network or the graphics at fault the address is still good, but it would begin a new game.
element("again").href = location.pathname;

try {
    const opened = store.open();
    const page = { display, files, sound, input: new Input(display), sockets: new Sockets(), run, fail };
    const game = await createGame({ page, wasmBinary: await download() });
    await opened;
    store.mount(game.FS);
    files.startTaking(game.FS);
    element("message").textContent = "Making the world";
    // Making it holds the page up, so the message must be painted first.
    await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
    display.fit();
    const options = new URLSearchParams(location.search.slice(0, 2001));
    // With no address, it means the server that this page came from.
    if (options.get("join") === "") options.set("join", new URL(".", location).href);
    if (location.search.length > 2000) fail("The options in an address are limited to 2,000 characters");
    else game.callMain([...options].map(([name, value]) => `${name}=${value}`));
} catch (error) {
    fail(`Gloam could not be loaded: ${error.message}`);
    throw error;
}
