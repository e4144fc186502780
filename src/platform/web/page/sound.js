// Plays the game's mix as a row of short buffers. An AudioWorklet would need HTTPS, which a tablet that reaches a
// desk by its address does not have.

const pairsABuffer = 2048;
const leastLeadSeconds = 0.1;
const mostLeadSeconds = 0.5;

export class Sound {
    constructor() {
        /** @type {AudioContext | null} */
        this.context = null;
        /** @type {((pairs: number) => Int16Array) | null} */
        this.mix = null;
        this.rate = 0;
        this.timer = 0;
        /** When the last buffer ends, in seconds of the context. */
        this.filledUntil = 0;
        this.lead = leastLeadSeconds;
        // A browser lets sound start only from one of these.
        for (const type of ["pointerup", "keydown"]) addEventListener(type, () => this.start(), true);
        document.addEventListener("visibilitychange", () => (document.hidden ? this.context?.suspend() : this.context?.resume()));
    }

    /**
     * @param {number} rate
     * @param {(pairs: number) => Int16Array} mix
     * @returns {boolean}
     */
    open(rate, mix) {
        if (!window.AudioContext) return false;
        this.rate = rate;
        this.mix = mix;
        this.timer = setInterval(() => this.fill(), 20);
        return true;
    }

    close() {
        clearInterval(this.timer);
        this.mix = null;
    }

    start() {
        // Escape and the like do not count as the player's leave.
        if (!this.mix || navigator.userActivation?.hasBeenActive === false) return;
        this.context ??= new AudioContext({ sampleRate: this.rate });
        this.context.resume();
    }

    fill() {
        // What nobody can hear is still mixed, or it would all sound at once later.
        if (this.context?.state !== "running") return void (document.hidden || this.mix(pairsABuffer / 2));
        const now = this.context.currentTime;
        if (this.filledUntil < now) {
            // Slow frames have left a gap, so from now on more is kept in hand.
            if (this.filledUntil > 0) this.lead = Math.min(mostLeadSeconds, this.lead * 1.5);
            this.filledUntil = Math.ceil((now + 0.02) * this.rate) / this.rate;
        }
        this.lead = Math.max(leastLeadSeconds, this.lead * 0.999);
        while (this.filledUntil < now + this.lead) this.playNext();
    }

    playNext() {
        const samples = this.mix(pairsABuffer);
        const buffer = this.context.createBuffer(2, pairsABuffer, this.rate);
        for (const channel of [0, 1]) {
            const values = buffer.getChannelData(channel);
            for (let i = 0; i < pairsABuffer; ++i) values[i] = samples[2 * i + channel] / 32768;
        }
        const source = new AudioBufferSourceNode(this.context, { buffer });
        source.connect(this.context.destination);
        source.start(this.filledUntil);
        this.filledUntil += buffer.duration;
    }
}
