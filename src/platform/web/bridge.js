// Emscripten links this into the game. It defines what page.hpp declares, by turning pointers into values for
// the page that page/main.js passes in as Module.page.

addToLibrary({
    page_make_context__deps: ["$GL"],
    page_make_context: () => {
        const context = Module.page.display.makeContext();
        if (!context) return false;
        GL.makeContextCurrent(GL.registerContext(context, { majorVersion: 2, enableExtensionsByDefault: true }));
        return true;
    },
    page_width: () => Module.page.display.canvas.width,
    page_height: () => Module.page.display.canvas.height,
    page_pixel_ratio: () => Module.page.display.ratio,
    page_prefers_touch: () => matchMedia("(pointer: coarse)").matches,
    page_is_full_screen: () => Boolean(document.fullscreenElement),
    page_set_full_screen: (on) => Module.page.display.setFullScreen(on),
    page_set_title__deps: ["$UTF8ToString"],
    page_set_title: (title) => {
        document.title = UTF8ToString(title);
    },

    page_next_event: (fields) => {
        const event = Module.page.input.events.shift();
        if (event) HEAPF64.set(event, fields / 8);
        return Boolean(event);
    },
    page_printed_on: (key) => Module.page.input.printed.get(key) ?? 0,

    $nextPath__deps: ["$stringToNewUTF8"],
    $nextPath: (paths) => (paths.length > 0 ? stringToNewUTF8(paths.shift()) : 0),
    page_next_dropped__deps: ["$nextPath"],
    page_next_dropped: () => nextPath(Module.page.files.dropped),
    page_next_imported__deps: ["$nextPath"],
    page_next_imported: () => nextPath(Module.page.files.imported),
    page_download: (name, bytes, count) =>
        Module.page.files.download(UTF8ToString(name), HEAPU8.slice(bytes, bytes + count)),
    page_show_files: () => Module.page.files.show(),

    page_fail: (reason) => Module.page.fail(UTF8ToString(reason)),
    page_run: (frame, suspend) => Module.page.run({{{ makeDynCall("i", "frame") }}}, {{{ makeDynCall("v", "suspend") }}}),

    page_open_audio: (rate, mix, mixer) =>
        Module.page.sound.open(rate, (pairs) => {
            // Mixing may grow the memory, so the view of it is taken afterwards.
            const first = {{{ makeDynCall("ppi", "mix") }}}(mixer, pairs) / 2;
            return HEAP16.subarray(first, first + 2 * pairs);
        }),
    page_close_audio: () => Module.page.sound.close(),

    page_socket_open: (url, mostBytes) => Module.page.sockets.open(UTF8ToString(url), mostBytes),
    page_socket_send: (id, bytes, count) => Module.page.sockets.get(id).send(HEAPU8.slice(bytes, bytes + count)),
    page_socket_next_size: (id) => Module.page.sockets.get(id).inbox[0]?.length ?? -1,
    page_socket_take: (id, bytes) => HEAPU8.set(Module.page.sockets.get(id).take(), bytes),
    page_socket_backlog: (id) => Module.page.sockets.get(id).socket?.bufferedAmount ?? 0,
    page_socket_is_closed: (id) => Module.page.sockets.get(id).isClosed,
    page_socket_close: (id) => Module.page.sockets.close(id),

    page_ask__deps: ["$stringToNewUTF8"],
    page_ask: (question, text) => {
        const answer = prompt(UTF8ToString(question), UTF8ToString(text));
        return answer === null ? 0 : stringToNewUTF8(answer);
    },
});
