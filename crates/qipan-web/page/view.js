/** One view: its part of the address, what watches that, and the controls that are bound to it. */

import { address, change } from "./address.js";
import { ask, Outage } from "./api.js";
import { button, fill, html, prefersStillness, reveal } from "./dom.js";
import { whenBack } from "./engine.js";
import { say } from "./words.js";

/** @typedef {import("./address.js").Changes} Changes */

/** Takes a player back to its start. */
export const RESTART = { step: undefined, playing: undefined };
const LONGEST_QUOTE = 60;
/** An answer that comes sooner needs no word that it is coming. */
const MILLISECONDS_OF_PATIENCE = 400;

export class View {
  constructor() {
    this.life = new AbortController();
    /** Ends at each change of state, and with it whatever was asked for the state before. */
    this.turn = new AbortController();
    /** @type {((signal: AbortSignal) => unknown)[]} */
    this.watchers = [];
    /** @type {Set<string>} These stay until the person's next step. */
    this.notices = new Set();
    this.alert = html("div", { class: "alert", role: "alert" });
    this.element = html("div", { class: "view" });
    /** Whether its address came from a neighbouring tab. What does not fit here is then nobody's mistake. */
    this.isInherited = false;
    this.holdAlertWhilePressed();
  }

  /** A notice that came or went would move the board under a stroke of paint. */
  holdAlertWhilePressed() {
    const { alert, life } = this;
    const hold = () =>
      Object.assign(alert.style, { position: getComputedStyle(alert).position, height: `${alert.offsetHeight}px` });
    this.element.addEventListener("pointerdown", hold, true);
    for (const event of ["pointerup", "pointercancel"]) addEventListener(event, () => (alert.style.cssText = ""), life);
  }

  /** @param {string} key */
  text(key, fallback = "") {
    return address().get(key) || fallback;
  }

  /** @param {string} key */
  list(key) {
    return this.text(key).split(",").filter(Boolean);
  }

  /**
   * A value of the address, unless it is missing. One that does not fit is named, and dropped.
   * @param {string} key
   * @param {(text: string) => boolean} fits
   * @param {string} wanted What would fit, in words.
   */
  checked(key, fits, wanted) {
    const text = this.text(key);
    if (text && !fits(text)) this.reject(key, text, wanted);
    return this.text(key) || undefined;
  }

  /**
   * @param {string} key
   * @param {number} fallback
   */
  number(key, fallback, least = 0, most = Number.MAX_SAFE_INTEGER) {
    const fits = (/** @type {string} */ text) => /^\d+$/.test(text) && Number(text) >= least && Number(text) <= most;
    const wanted = say(`it must be a whole number from ${least} to ${most}`, `应为 ${least} 到 ${most} 的整数`);
    return Number(this.checked(key, fits, wanted) ?? fallback);
  }

  /**
   * @template {string} Word
   * @param {string} key
   * @param {Word[]} words
   */
  word(key, words, fallback = words[0]) {
    const wanted = say(`it must be one of ${words.join(", ")}`, `应为以下之一：${words.join("、")}`);
    const text = this.checked(key, (text) => words.some((word) => word === text), wanted);
    return words.find((word) => word === text) ?? fallback;
  }

  /**
   * A list, less any items that do not fit.
   * @param {string} key
   * @param {(item: string) => boolean} fits
   */
  squares(key, fits) {
    const [good, bad] = [true, false].map((wanted) => this.list(key).filter((item) => fits(item) === wanted));
    if (bad.length > 0) this.reject(key, bad.join(), offBoard(), good.join());
    return good;
  }

  /**
   * @param {string} key
   * @param {string[]} names Those that it may have.
   */
  square(key, names) {
    return this.checked(key, (name) => names.includes(name), offBoard());
  }

  /**
   * @param {string} key
   * @param {string} value
   * @param {string} why
   */
  reject(key, value, why, instead = "") {
    const quote = `${key}=${value}`.replace(new RegExp(`(?<=^.{${LONGEST_QUOTE}}).+`, "s"), "…");
    change({ [key]: instead }, false);
    if (this.isInherited) return;
    this.tell(say(`The address has ${quote}, which was left out: ${why}.`, `网址中的 ${quote} 已略去：${why}。`));
  }

  /** @param {string[]} notices */
  tell(...notices) {
    notices.forEach((notice) => this.notices.add(notice));
    this.showAlert();
  }

  /** @param {import("./dom.js").Child[]} failure */
  showAlert(...failure) {
    fill(this.alert, ...[...this.notices].map((notice) => html("p", {}, notice)), ...failure);
    this.element.classList.remove("failed");
  }

  /**
   * @param {unknown} error
   * @param {() => unknown} [retry] Without it, what the view shows is out of date, and it is all worked out again.
   */
  fail(error, retry) {
    if (!(error instanceof Error) || error.name === "AbortError") return;
    const [again, waiting] = [retry ?? (() => this.update()), new AbortController()];
    const tryAgain = () => {
      waiting.abort();
      this.showAlert();
      again();
    };
    const isOutage = error instanceof Outage;
    this.showAlert(html("p", {}, error.message), isOutage && button(say("Try again", "重试"), tryAgain));
    this.element.classList.toggle("failed", !retry);
    if (isOutage) whenBack(tryAgain, AbortSignal.any([waiting.signal, this.turn.signal]));
  }

  /**
   * Changes the state, as a step that the browser's back button undoes, or else as part of the last one.
   * @param {Changes} changes
   */
  set(changes, isNewStep = true) {
    if (isNewStep) this.notices.clear();
    change(changes, isNewStep);
    this.update();
  }

  /** @param {(signal: AbortSignal) => unknown} watcher Runs at the start, and at each change of state. */
  watch(watcher) {
    this.watchers.push(watcher);
  }

  async update() {
    this.turn.abort();
    this.turn = new AbortController();
    const { signal } = this.turn;
    this.showAlert();
    this.element.setAttribute("aria-busy", "true");
    const runs = this.watchers.map(async (watcher) => watcher(signal));
    await Promise.all(runs.map((run) => run.catch((error) => this.fail(error))));
    if (!signal.aborted) this.element.setAttribute("aria-busy", "false");
  }

  /**
   * Asks something for a button. The answer is dropped if the state changes first.
   * @template {keyof import("./api.js").Routes} Name
   * @param {Name} question
   * @param {import("./api.js").Question<Name>} fields
   * @param {(answer: import("./api.js").Answer<Name>) => void} use
   */
  request(question, fields, use) {
    this.notices.clear();
    this.showAlert();
    const working = say("Working… Changing the board stops it.", "正在处理……改动棋盘即可取消。");
    const timer = setTimeout(() => this.tell(working), MILLISECONDS_OF_PATIENCE);
    ask(question, fields, this.turn.signal)
      .finally(() => {
        clearTimeout(timer);
        if (this.notices.delete(working)) this.showAlert();
      })
      .then(use)
      .then(() => reveal(this.element.querySelector(".board")))
      .catch((error) => this.fail(error, () => this.request(question, fields, use)));
  }

  close() {
    this.turn.abort();
    this.life.abort();
  }

  /**
   * Keeps a transport's place in the address. That is no step, and changes nothing else.
   * @param {number} speed Unless the address has another.
   * @returns {import("./transport.js").Keeper}
   */
  playback(speed, playsAtFirst = !prefersStillness()) {
    return {
      recall: (length) => ({
        step: this.number("step", 0, 0, length - 1),
        speed: this.number("speed", speed, 1),
        isPlaying: this.number("playing", Number(playsAtFirst), 0, 1) === 1,
      }),
      remember: ({ step, speed, isPlaying }) => change({ step, speed, playing: Number(isPlaying) }, false),
      fail: (error) => this.fail(error),
      signal: this.life.signal,
    };
  }

  /**
   * A list to pick from.
   * @param {string} label
   * @param {(number | [string, string])[]} options Numbers, or values with their names.
   * @param {() => string | number} current
   * @param {(value: string) => Changes} changes
   */
  select(label, options, current, changes) {
    const pairs = options.map((option) => (typeof option === "number" ? [`${option}`, `${option}`] : option));
    /** @type {HTMLSelectElement} */
    const select = html(
      "select",
      { change: () => this.set(changes(select.value)) },
      ...pairs.map(([value, name]) => html("option", { value }, name)),
    );
    this.watch(() => (select.value = String(current())));
    return html("label", { class: "field" }, html("span", {}, label), select);
  }

  /**
   * A few choices side by side, for one key.
   * @template {string} Value
   * @param {string} label
   * @param {string} key
   * @param {[Value, string][]} options Values with their names, the default first.
   * @param {Changes} others What else a choice resets.
   */
  choice(label, key, options, others = {}) {
    const value = () =>
      this.word(
        key,
        options.map(([value]) => value),
      );
    const inputs = options.map(([value]) =>
      html("input", { type: "radio", name: key, value, change: () => this.set({ ...others, [key]: value }) }),
    );
    this.watch(() => inputs.forEach((input) => (input.checked = input.value === value())));
    const labels = options.map(([, name], index) => html("label", {}, inputs[index], html("span", {}, name)));
    return {
      value,
      element: html(
        "fieldset",
        { class: "field" },
        html("legend", {}, label),
        html("div", { class: "choice" }, ...labels),
      ),
    };
  }
}

function offBoard() {
  return say("the board has no such free square", "棋盘上没有这样的空格");
}
