/** Plays searches, fetching their steps a window at a time. */

import { linkTo } from "../address.js";
import { ask } from "../api.js";
import { html, range } from "../dom.js";
import { limits } from "../facts.js";
import { pasteBox } from "../paste.js";
import { RESTART } from "../view.js";
import { overlays, Player, unpack } from "./player.js";
import { programs } from "./programs.js";
import { say } from "../words.js";

const WINDOW = 2048;
const WINDOWS_KEPT = 16;

/** @typedef {import("../api.js").Question<"queens/outline">["method"]} Method */

/** @type {Record<string, Method[]>} */
const GROUPS = { all: ["enumerate", "iterative", "recursive"], backtracking: ["iterative", "recursive", "bitmask"] };

/**
 * @param {number} n
 * @param {Method} method
 * @param {AbortSignal} signal
 * @returns {Promise<import("./player.js").Recording>}
 */
async function record(n, method, signal) {
  const outline = await ask("queens/outline", { n, method }, signal);
  /** @type {Map<number, Promise<import("./player.js").Frame[]>>} */
  const windows = new Map();
  const fetchWindow = (/** @type {number} */ index) => {
    const frames =
      windows.get(index) ??
      ask("queens/steps", { n, method, start: index * WINDOW, length: WINDOW }, signal).then(unpack);
    if (!windows.has(index)) frames.catch(() => windows.delete(index));
    windows.set(index, frames);
    if (windows.size > WINDOWS_KEPT) windows.delete([...windows.keys()][0]);
    return frames;
  };
  const frame = async (/** @type {number} */ step) => {
    const index = Math.floor(step / WINDOW);
    // Whoever lingers in a window will want the next one.
    if (windows.has(index) && (index + 1) * WINDOW < outline.length) fetchWindow(index + 1);
    return (await fetchWindow(index))[step % WINDOW];
  };
  return { n, method, outline, frame };
}

/** @param {import("../view.js").View} view */
export function watch(view) {
  /** @type {[string, string][]} */
  const options = [
    ...Object.entries(programs()).map(([key, { name }]) => /** @type {[string, string]} */ ([key, name])),
    ["all", say("The three classics, side by side", "三种经典方法并排")],
    ["backtracking", say("Backtracking, side by side", "三种回溯并排")],
  ];
  const n = () => view.number("n", 8, 1, limits.searched);
  const method = () =>
    view.word(
      "method",
      options.map(([key]) => key),
      "recursive",
    );
  const overlay = view.choice(say("Number the squares", "格子编号"), "overlay", overlays());
  const note = html("p", { class: "lead" });
  const player = new Player(view.playback(4));
  let loaded = { key: "", life: new AbortController() };
  view.life.signal.addEventListener("abort", () => loaded.life.abort());

  view.watch(async () => {
    player.overlay = overlay.value();
    const wanted = GROUPS[method()] ?? [/** @type {Method} */ (method())];
    const methods = wanted.filter((method) => method !== "enumerate" || n() <= limits.enumerated);
    note.textContent =
      methods.length < wanted.length
        ? say(
            `Enumeration would try ${n()}^${n()} placements, so it is shown only up to n = ${limits.enumerated}.`,
            `枚举需要尝试 ${n()}^${n()} 种摆法，因此只演示到 n = ${limits.enumerated}。`,
          )
        : overlay.value() === "none"
          ? ""
          : say(
              "Squares on one diagonal have the same number, so one comparison tests the whole diagonal.",
              "同一条对角线上的格子编号相同，所以一次比较就能检查整条对角线。",
            );
    player.element.hidden = methods.length === 0;
    const key = `${n()} ${methods}`;
    if (key === loaded.key) return player.transport.resume();

    loaded.life.abort();
    player.transport.unload();
    const { life } = (loaded = { key: "", life: new AbortController() });
    const recordings = await Promise.all(methods.map((method) => record(n(), method, life.signal)));
    loaded.key = key;
    if (recordings.length > 0) player.load(recordings);
  });

  const paste = pasteBox(view, say("Paste a board, to complete it", "粘贴棋盘，以便补全"), (bytes) =>
    view.request("queens/paste", { bytes }, ({ n, place, block }) => {
      location.hash = linkTo("queens-complete", { n, place: place.join(), block: block.join() });
    }),
  );
  return [
    html(
      "div",
      { class: "row" },
      view.select(say("Queens", "皇后数"), range(1, limits.searched), n, (n) => ({ n, ...RESTART })),
      view.select(say("Method", "方法"), options, method, (method) => ({ method, ...RESTART })),
      overlay.element,
    ),
    note,
    player.element,
    paste.element,
  ];
}
