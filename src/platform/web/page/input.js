// Queues keys, the mouse and fingers for the game, with GLFW's codes.

/** In the order of InputEvent::Kind and then PageEvent. */
const kinds = [
    "key", "keyRepeat", "character", "buttonDown", "buttonUp", "scroll",
    "fingerDown", "fingerMove", "fingerUp", "fingerLost",
    "keyUp", "mouseMove", "mouseLeft", "focusLost",
];

/** By KeyboardEvent.code, which like GLFW's stands for a place on the keyboard. */
const keyCodes = new Map([
    ...[..."ABCDEFGHIJKLMNOPQRSTUVWXYZ"].map((letter) => [`Key${letter}`, letter.charCodeAt(0)]),
    ...[..."0123456789"].map((digit) => [`Digit${digit}`, digit.charCodeAt(0)]),
    ...[..."0123456789"].map((digit) => [`Numpad${digit}`, 320 + Number(digit)]),
    ...Object.entries({
        Space: 32, Quote: 39, Comma: 44, Minus: 45, Period: 46, Slash: 47, Semicolon: 59, Equal: 61,
        BracketLeft: 91, Backslash: 92, BracketRight: 93, Backquote: 96, IntlBackslash: 161,
        Escape: 256, Enter: 257, Tab: 258, Backspace: 259, Insert: 260, Delete: 261,
        ArrowRight: 262, ArrowLeft: 263, ArrowDown: 264, ArrowUp: 265, PageUp: 266, PageDown: 267, Home: 268, End: 269,
        NumpadDecimal: 330, NumpadDivide: 331, NumpadMultiply: 332, NumpadSubtract: 333, NumpadAdd: 334,
        NumpadEnter: 335, ShiftLeft: 340, ShiftRight: 340,
    }),
]);

/** The left, right and middle buttons have these bits in PointerEvent.buttons, in GLFW's order. */
const buttonBits = [1, 2, 4];
const pixelsANotch = 100;
const linesANotch = 3;

export class Input {
    /** @param {import("./display.js").Display} display */
    constructor(display) {
        this.display = display;
        /** @type {number[][]} Each is a kind, a code, x, y and modifiers. */
        this.events = [];
        /** @type {Map<number, number>} The code point on each key, where the browser tells. */
        this.printed = new Map();
        this.buttons = 0;
        this.scrolled = 0;

        const canvas = display.canvas;
        canvas.onkeydown = (event) => this.pressKey(event);
        canvas.onkeyup = (event) => keyCodes.has(event.code) && this.queue("keyUp", keyCodes.get(event.code));
        canvas.onblur = () => this.queue("focusLost");
        canvas.oncontextmenu = (event) => event.preventDefault();
        // A middle button would otherwise start the browser's own scrolling.
        canvas.onmousedown = (event) => event.button === 1 && event.preventDefault();
        canvas.addEventListener("wheel", (event) => this.scroll(event), { passive: false });
        canvas.onpointerdown = (event) => {
            canvas.focus();
            canvas.setPointerCapture(event.pointerId);
            this.point(event, "fingerDown");
        };
        canvas.onpointermove = (event) => this.point(event, "fingerMove");
        canvas.onpointerup = (event) => this.point(event, "fingerUp");
        canvas.onpointercancel = (event) => this.point(event, "fingerLost");
        canvas.onpointerleave = () => this.queue("mouseLeft");
        navigator.keyboard?.getLayoutMap().then(
            (layout) => layout.forEach((letter, code) => this.printed.set(keyCodes.get(code), letter.codePointAt(0))),
            () => {},
        );
    }

    /**
     * @param {string} kind
     * @param {number} [code]
     * @param {MouseEvent} [at]
     */
    queue(kind, code = 0, at = undefined) {
        const ratio = this.display.ratio;
        const modifiers = (at?.shiftKey ? 1 : 0) | (at?.ctrlKey ? 2 : 0);
        this.events.push([kinds.indexOf(kind), code, (at?.clientX ?? 0) * ratio, (at?.clientY ?? 0) * ratio, modifiers]);
    }

    /** @param {KeyboardEvent} event */
    pressKey(event) {
        // The browser keeps its shortcuts and the function keys, and Shift with Tab leaves the game.
        const leaves = event.code === "Tab" && event.shiftKey;
        if (event.ctrlKey || event.metaKey || event.altKey || leaves || !keyCodes.has(event.code)) return;
        event.preventDefault();
        this.queue(event.repeat ? "keyRepeat" : "key", keyCodes.get(event.code));
        if ([...event.key].length === 1) this.queue("character", event.key.codePointAt(0));
    }

    /**
     * @param {PointerEvent} event
     * @param {string} fingerKind What it is if it is not the mouse's.
     */
    point(event, fingerKind) {
        if (event.pointerType !== "mouse") return this.queue(fingerKind, event.pointerId, event);
        this.queue("mouseMove", 0, event);
        // A second button comes as a move.
        buttonBits.forEach((bit, button) => {
            if ((event.buttons ^ this.buttons) & bit) this.queue(event.buttons & bit ? "buttonDown" : "buttonUp", button, event);
        });
        this.buttons = event.buttons;
    }

    /** @param {WheelEvent} event */
    scroll(event) {
        event.preventDefault();
        // A touchpad sends fractions of a notch.
        this.scrolled -= event.deltaY / (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? pixelsANotch : linesANotch);
        const whole = Math.trunc(this.scrolled);
        this.scrolled -= whole;
        if (whole !== 0) this.queue("scroll", whole, event);
    }
}
