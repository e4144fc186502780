// Keeps the game's home folder, which is only in memory, in IndexedDB. Emscripten's IDBFS is not used: it takes
// several turns to write, which a closing tab does not get, and it deletes what another tab has saved.

/** @typedef {{path: string, bytes: Uint8Array, written: number}} StoredFile */

const home = "/home/web_user";
const syncIntervalMs = 200;

export class Store {
    /** @param {(text: string) => void} warn Shows a warning, or with no text takes it away. */
    constructor(warn) {
        this.warn = warn;
        /** @type {IDBDatabase | null} */
        this.database = null;
        /** @type {Map<string, StoredFile>} Every file, whether or not the browser had room for it. */
        this.files = new Map();
        /** @type {Set<string>} The paths that the database is behind on. */
        this.unsaved = new Set();
        /** @type {Map<string, number>} The inode that each path had. The game replaces a file, and never rewrites it. */
        this.inodes = new Map();
        this.fs = null;
        this.syncedAt = 0;
        this.otherTabs = new BroadcastChannel("gloam");
        this.otherTabs.onmessage = ({ data }) => this.take(data.path, data.file);
        addEventListener("beforeunload", (event) => this.unsaved.size > 0 && event.preventDefault());
    }

    async open() {
        /** @param {IDBRequest} request */
        const result = (request) =>
            new Promise((resolve, reject) => {
                request.onsuccess = () => resolve(request.result);
                request.onerror = () => reject(request.error);
            });
        try {
            const opening = indexedDB.open("gloam", 1);
            opening.onupgradeneeded = () => opening.result.createObjectStore("files", { keyPath: "path" });
            const database = await result(opening);
            for (const file of await result(database.transaction("files").objectStore("files").getAll())) {
                this.files.set(file.path, file);
            }
            this.database = database;
        } catch {
            this.warn("This browser lets Gloam store nothing. Export your saves before you close the tab.");
        }
    }

    /** @param {object} fs Emscripten's file system. */
    mount(fs) {
        this.fs = fs;
        for (const [path, file] of this.files) this.take(path, file);
    }

    /**
     * Puts a file that is already stored in the game's folder or, with none, removes it.
     * @param {string} path From the home folder.
     * @param {StoredFile | undefined} file
     */
    take(path, file) {
        if (file) this.files.set(path, file);
        else this.files.delete(path);
        if (!this.fs) return;
        const whole = `${home}/${path}`;
        if (this.inodes.delete(path) && this.fs.analyzePath(whole).exists) this.fs.unlink(whole);
        if (!file) return;
        this.fs.mkdirTree(whole.slice(0, whole.lastIndexOf("/")));
        this.fs.writeFile(whole, file.bytes);
        this.fs.utime(whole, file.written, file.written);
        this.inodes.set(path, this.fs.stat(whole).ino);
    }

    /** @param {string} path */
    remove(path) {
        this.take(path, undefined);
        this.write([path]);
    }

    syncSoon() {
        if (performance.now() > this.syncedAt + syncIntervalMs) this.sync();
    }

    /** Stores what the game has written or removed. */
    sync() {
        if (!this.fs) return;
        this.syncedAt = performance.now();
        const before = this.inodes;
        const changed = [];
        this.inodes = new Map();
        for (const [path, status] of this.walk("")) {
            this.inodes.set(path, status.ino);
            if (before.get(path) === status.ino) continue;
            this.files.set(path, { path, bytes: this.fs.readFile(`${home}/${path}`), written: Number(status.mtime) });
            changed.push(path);
        }
        for (const path of before.keys()) {
            if (!this.inodes.has(path) && this.files.delete(path)) changed.push(path);
        }
        if (changed.length > 0) this.write(changed);
    }

    /** @param {string} folder From the home folder, and empty or ending in a slash. */
    *walk(folder) {
        for (const name of this.fs.readdir(`${home}/${folder}`)) {
            if (name === "." || name === "..") continue;
            const status = this.fs.stat(`${home}/${folder}${name}`);
            if (this.fs.isDir(status.mode)) yield* this.walk(`${folder}${name}/`);
            else yield [folder + name, status];
        }
    }

    /**
     * It is all one transaction, so an old save goes only if the new one fits.
     * @param {string[]} changed
     */
    write(changed) {
        for (const path of changed) this.otherTabs.postMessage({ path, file: this.files.get(path) });
        const paths = [...this.unsaved, ...changed];
        const refuse = () => {
            for (const path of paths) this.unsaved.add(path);
            this.warn(
                "This browser has no room for your latest save. It is kept until the tab closes: export it, or delete some others.",
            );
        };
        if (!this.database) return paths.forEach((path) => this.unsaved.add(path));
        try {
            const transaction = this.database.transaction("files", "readwrite", { durability: "strict" });
            const table = transaction.objectStore("files");
            for (const path of paths) this.files.has(path) ? table.put(this.files.get(path)) : table.delete(path);
            transaction.onabort = refuse;
            transaction.oncomplete = () => {
                const wasBehind = this.unsaved.size > 0;
                for (const path of paths) this.unsaved.delete(path);
                if (wasBehind && this.unsaved.size === 0) this.warn("");
            };
            transaction.commit();
        } catch {
            refuse();
        }
    }
}
