// Moves files between the player's device and the game: drops, imports, exports and downloads.

const mostBytes = 64 << 20;
const mostFiles = 200;
/** What a drop may hold, in the order that they are looked for. The rest of it is there for a map to read. */
const openedKinds = [/\.gloam$/i, /\.(tmx|tmj)$/i, /\.(json|map|txt)$/i, /\.toml$/i, /./];

/** @param {string} id */
const element = (id) => document.getElementById(id);

/** @param {string} path */
const nameOf = (path) => path.slice(path.lastIndexOf("/") + 1);

/**
 * @param {FileSystemEntry} entry
 * @returns {AsyncGenerator<[string, File]>}
 */
async function* filesIn(entry) {
    if (entry.isFile) return yield [entry.fullPath.slice(1), await new Promise((...ends) => entry.file(...ends))];
    const reader = entry.createReader();
    for (let batch; (batch = await new Promise((...ends) => reader.readEntries(...ends))).length > 0; ) {
        for (const inner of batch) yield* filesIn(inner);
    }
}

export class Files {
    /** @param {import("./store.js").Store} store */
    constructor(store) {
        this.store = store;
        this.fs = null;
        /** @type {string[]} These two are paths that wait for the game. */
        this.dropped = [];
        this.imported = [];
        this.batches = 0;

        addEventListener("dragover", (event) => event.preventDefault());
        addEventListener("drop", (event) => {
            event.preventDefault();
            this.receive(this.filesDropped(event.dataTransfer), false);
        });
        for (const id of ["import", "open"]) {
            element(id).onchange = ({ target }) => {
                this.receive([...target.files].map((file) => [file.name, file]), id === "import");
                target.value = "";
                element("files").close();
            };
        }
        element("files").onclose = () => element("game").focus();
        this.stopTaking();
    }

    /** @param {object | null} fs Emscripten's file system. */
    startTaking(fs) {
        this.fs = fs;
        for (const id of ["import", "open"]) element(id).parentElement.hidden = !fs;
    }

    /** Only a running game can check a file. */
    stopTaking() {
        this.startTaking(null);
    }

    /**
     * @param {DataTransfer} transfer
     * @returns {AsyncGenerator<[string, File]>}
     */
    filesDropped(transfer) {
        // The items are gone once the event has been handled.
        const items = [...transfer.items].filter((item) => item.kind === "file");
        const sources = items.map((item) => item.webkitGetAsEntry() ?? item.getAsFile());
        return (async function* () {
            for (const source of sources) yield* source instanceof File ? [[source.name, source]] : filesIn(source);
        })();
    }

    /**
     * @param {Iterable<[string, File]> | AsyncIterable<[string, File]>} source
     * @param {boolean} imports Whether saves are kept, and not only opened.
     */
    async receive(source, imports) {
        if (!this.fs) return;
        const folder = `/tmp/${++this.batches}`;
        const paths = [];
        try {
            const files = [];
            let bytes = 0;
            for await (const [name, file] of source) {
                if (files.push([name, file]) > mostFiles || (bytes += file.size) > mostBytes) {
                    throw new Error(`the limit is ${mostFiles} files and ${mostBytes >> 20} MB at a time`);
                }
            }
            for (const [name, file] of files) {
                const path = `${folder}/${name}`;
                const contents = new Uint8Array(await file.arrayBuffer());
                this.fs.mkdirTree(path.slice(0, path.lastIndexOf("/")));
                this.fs.writeFile(path, contents);
                paths.push(path);
            }
        } catch (error) {
            return this.store.warn(`That could not be opened: ${error.message}.`);
        }
        const first = openedKinds.map((kind) => paths.find((path) => kind.test(path))).find(Boolean);
        if (imports || /\.toml$/i.test(first)) this.imported.push(...paths);
        else if (first) this.dropped.push(first);
    }

    /**
     * @param {string} name
     * @param {Uint8Array} bytes
     */
    download(name, bytes) {
        const link = document.createElement("a");
        link.href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
        link.download = name;
        link.click();
        setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
    }

    show() {
        this.store.sync();
        const newestFirst = [...this.store.files.values()].sort((one, other) => other.written - one.written);
        element("file-list").replaceChildren(...newestFirst.map((file) => this.rowFor(file)));
        if (newestFirst.length === 0) element("file-list").textContent = "Nothing is saved yet.";
        if (!element("files").open) element("files").showModal();
    }

    /**
     * @param {import("./store.js").StoredFile} file
     * @returns {HTMLLIElement}
     */
    rowFor({ path, bytes, written }) {
        const make = (tag, properties) => Object.assign(document.createElement(tag), properties);
        const name = nameOf(path);
        const kind = path.includes("/saves/") ? "Save" : path.includes("/campaigns/") ? "Campaign progress" : "Settings";
        const label = make("span", { textContent: name });
        const facts = [kind, new Date(written).toLocaleString(), `${Math.ceil(bytes.length / 1000)} kB`];
        label.append(make("small", { textContent: facts.join(" · ") }));
        const erase = () => {
            if (!confirm(`Delete ${name} for good?`)) return;
            this.store.remove(path);
            this.show();
        };
        const row = make("li");
        row.append(
            label,
            make("button", { textContent: "Export", onclick: () => this.download(name, bytes) }),
            make("button", { textContent: "Delete", onclick: erase }),
        );
        return row;
    }
}
