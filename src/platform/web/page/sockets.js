// WebSockets that the game can poll.

class Connection {
    /**
     * @param {string} url
     * @param {number} mostBytes That may wait to be taken.
     */
    constructor(url, mostBytes) {
        /** @type {Uint8Array[]} */
        this.inbox = [];
        /** @type {Uint8Array[]} What was sent before it opened. */
        this.early = [];
        this.bytes = 0;
        this.isClosed = false;
        try {
            this.socket = new WebSocket(url);
        } catch {
            // A page that came by HTTPS may not use ws://.
            this.isClosed = true;
            return;
        }
        this.socket.binaryType = "arraybuffer";
        this.socket.onopen = () => this.early.splice(0).forEach((message) => this.send(message));
        this.socket.onclose = () => (this.isClosed = true);
        this.socket.onmessage = ({ data }) => {
            if (!(data instanceof ArrayBuffer) || this.bytes + data.byteLength > mostBytes) return this.socket.close();
            this.bytes += data.byteLength;
            this.inbox.push(new Uint8Array(data));
        };
    }

    /** @param {Uint8Array} message */
    send(message) {
        if (this.socket?.readyState === WebSocket.CONNECTING) this.early.push(message);
        if (this.socket?.readyState === WebSocket.OPEN) this.socket.send(message);
    }

    /** @returns {Uint8Array} */
    take() {
        this.bytes -= this.inbox[0].length;
        return this.inbox.shift();
    }
}

/** @extends {Map<number, Connection>} */
export class Sockets extends Map {
    opened = 0;

    /**
     * @param {string} url
     * @param {number} mostBytes
     * @returns {number}
     */
    open(url, mostBytes) {
        this.set(++this.opened, new Connection(url, mostBytes));
        return this.opened;
    }

    /** @param {number} id */
    close(id) {
        this.get(id).socket?.close();
        this.delete(id);
    }
}
