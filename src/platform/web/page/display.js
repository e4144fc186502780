/** The canvas, with a pixel for each of the screen's own. */
export class Display {
    /** @param {HTMLCanvasElement} canvas */
    constructor(canvas) {
        this.canvas = canvas;
        /** The canvas's pixels to each of the page's. */
        this.ratio = 1;
        /** @type {WebGL2RenderingContext | null} */
        this.context = null;
    }

    /** Follows the window, the zoom and the screen that it is on. */
    fit() {
        this.ratio = devicePixelRatio;
        const box = this.canvas.getBoundingClientRect();
        for (const side of ["width", "height"]) {
            const pixels = Math.max(1, Math.round(box[side] * this.ratio));
            if (this.canvas[side] !== pixels) this.canvas[side] = pixels;
        }
    }

    /** @returns {WebGL2RenderingContext | null} */
    makeContext() {
        this.context = this.canvas.getContext("webgl2", {
            alpha: false,
            antialias: false,
            powerPreference: "high-performance",
        });
        const drawsHalfFloats = ["EXT_color_buffer_float", "EXT_color_buffer_half_float"].some((name) =>
            this.context?.getExtension(name),
        );
        // The game draws less on a software driver, which it knows by its name.
        this.context?.getExtension("WEBGL_debug_renderer_info");
        return drawsHalfFloats ? this.context : null;
    }

    /** @returns {boolean} */
    isLost() {
        return this.context.isContextLost();
    }

    /** @param {boolean} on */
    setFullScreen(on) {
        // An iPhone has neither call, and a frame may be refused.
        const change = on ? document.documentElement.requestFullscreen?.() : document.exitFullscreen?.();
        change?.catch(() => {});
    }
}
