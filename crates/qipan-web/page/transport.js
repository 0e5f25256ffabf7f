/** Plays, steps and scrubs through anything that has numbered steps. */

import { button, html } from "./dom.js";
import { grouped, say } from "./words.js";

/**
 * @typedef {{ step: number, speed: number, isPlaying: boolean }} Cursor The speed is in steps a second.
 * @typedef {object} Keeper Keeps its place.
 * @property {(length: number) => Cursor} recall Where to stand among so many steps.
 * @property {(cursor: Cursor) => void} [remember]
 * @property {(error: unknown) => void} fail
 * @property {AbortSignal} [signal] Stops it for good.
 * @typedef {object} Content
 * @property {number[]} speeds Ascending.
 * @property {(step: number, isPlaying: boolean) => unknown} show It may take its time, and steps are then skipped.
 * @property {Node[]} [extras] More buttons.
 */

export class Transport {
  /** @param {Keeper & Content} options */
  constructor(options) {
    this.options = options;
    this.last = -1;
    this.notches = 1;
    this.stretch = 1;
    /** @type {Cursor} */
    this.cursor = { step: 0, speed: options.speeds[0], isPlaying: false };
    this.isShowing = false;
    this.isStale = false;
    /** Whether a pointer holds the scrubber, which is then not moved for it. */
    this.isHeld = false;

    this.toggle = button("", () => this.playOrPause(), "primary play");
    /** @type {HTMLInputElement} */
    this.scrubber = html("input", {
      type: "range",
      min: 0,
      "aria-label": say("Step", "步数"),
      input: () => this.seek(Math.round(this.last * (this.scrubber.valueAsNumber / this.notches) ** this.stretch)),
      pointerdown: () => this.hold(),
    });
    /** @type {HTMLInputElement} */
    this.throttle = html("input", {
      type: "range",
      min: 0,
      max: options.speeds.length - 1,
      "aria-label": say("Speed", "速度"),
      input: () => this.move({ speed: options.speeds[this.throttle.valueAsNumber] }),
    });
    this.place = html("span", { class: "figure" });
    this.pace = html("span", { class: "figure" });
    this.element = html(
      "div",
      { class: "transport" },
      html(
        "div",
        { class: "row actions" },
        this.toggle,
        button(say("Back", "上一步"), () => this.seek(this.cursor.step - 1)),
        button(say("Forward", "下一步"), () => this.seek(this.cursor.step + 1)),
        ...(options.extras ?? []),
      ),
      html("div", { class: "slider wide" }, say("Step", "步数"), this.scrubber, this.place),
      html("div", { class: "slider" }, say("Speed", "速度"), this.throttle, this.pace),
    );
  }

  /**
   * @param {number} length
   * @param {boolean} favoursStart Whether the early steps get more of the slider.
   */
  load(length, favoursStart = false) {
    this.last = length - 1;
    [this.notches, this.stretch] = favoursStart ? [200, 4] : [Math.max(1, this.last), 1];
    this.scrubber.max = String(this.notches);
    this.resume();
  }

  /** Goes to where its keeper says. */
  resume() {
    if (this.last >= 0) this.move(this.options.recall(this.last + 1));
  }

  /** Holds still until something new is loaded. */
  unload() {
    this.last = -1;
  }

  /** @param {number} step */
  seek(step) {
    this.move({ step, isPlaying: false });
  }

  hold() {
    const release = new AbortController();
    const letGo = () => {
      release.abort();
      this.isHeld = false;
    };
    for (const event of ["pointerup", "pointercancel"]) addEventListener(event, letGo, release);
    this.isHeld = true;
    this.move({ isPlaying: false });
  }

  playOrPause() {
    const { step, isPlaying } = this.cursor;
    this.move({ step: step === this.last ? 0 : step, isPlaying: !isPlaying });
  }

  /** @param {Partial<Cursor>} change */
  move(change) {
    if (this.last < 0) return;
    const { step, speed, isPlaying } = { ...this.cursor, ...change };
    this.cursor = { step: Math.max(0, Math.min(step, this.last)), speed, isPlaying: isPlaying && step < this.last };
    this.isStale = true;
    this.label();
    if (!this.options.signal?.aborted) this.options.remember?.(this.cursor);
    if (!this.isShowing) this.run().catch(this.options.fail);
  }

  label() {
    const { step, speed, isPlaying } = this.cursor;
    this.toggle.textContent = isPlaying ? say("Pause", "暂停") : say("Play", "播放");
    if (!this.isHeld)
      this.scrubber.valueAsNumber = this.notches * (step / Math.max(1, this.last)) ** (1 / this.stretch);
    this.place.textContent = `${grouped(step + 1)} / ${grouped(this.last + 1)}`;
    this.scrubber.setAttribute("aria-valuetext", this.place.textContent);
    this.throttle.value = String(this.options.speeds.findLastIndex((each) => each <= speed));
    this.pace.textContent = say(`${grouped(speed)} a second`, `每秒 ${grouped(speed)} 步`);
    this.throttle.setAttribute("aria-valuetext", this.pace.textContent);
  }

  /** Shows one step at a time, always the newest, so that a slow source is never asked for a backlog. */
  async run() {
    this.isShowing = true;
    try {
      let [then, owed] = [performance.now(), 0];
      while (this.last >= 0 && (this.isStale || this.cursor.isPlaying) && !this.options.signal?.aborted) {
        if (this.isStale) {
          this.isStale = false;
          await this.options.show(this.cursor.step, this.cursor.isPlaying);
        }
        await new Promise(requestAnimationFrame);
        const now = performance.now();
        // A hidden tab gets no frames, and should not leap ahead when it comes back.
        owed = this.cursor.isPlaying ? owed + (Math.min(now - then, 500) * this.cursor.speed) / 1000 : 0;
        then = now;
        if (owed >= 1) this.move({ step: this.cursor.step + Math.floor(owed) });
        owed %= 1;
      }
    } catch (error) {
      this.cursor.isPlaying = false;
      this.label();
      throw error;
    } finally {
      this.isShowing = false;
    }
  }
}
