/** Browses the solutions by symmetry class. */

import { ask } from "../api.js";
import { Board } from "../board.js";
import { button, html, range } from "../dom.js";
import { limits } from "../facts.js";
import { pasteBox } from "../paste.js";
import { squareNames, withQueens } from "../pictures.js";
import { besidePanel, Verdict } from "../verdict.js";
import { grouped, say } from "../words.js";
import { picture, stock } from "./shelf.js";

const CLASSES_SHOWN = 12;

/** @typedef {import("../api.js").Answer<"queens/classes">["classes"][number][number]} Solution Its columns count from 1. */

/** @param {import("../view.js").View} view */
export function classes(view) {
  const n = () => view.number("n", 8, 1, limits.searched);
  const [board, verdict] = [new Board(say("The chosen solution", "所选的解"), { edge: "rows" }), new Verdict()];
  const [members, shelf] = [html("div", { class: "shelf members" }), html("div", { class: "shelf" })];
  let found = { n: 0, classes: /** @type {Solution[][]} */ ([]) };
  const chosen = () => view.number("class", 1, 1, found.classes.length || 1) - 1;
  const choose = (/** @type {number} */ index) =>
    view.set({ class: Math.max(1, Math.min(index + 1, found.classes.length)), image: undefined });
  const pager = html(
    "div",
    { class: "row" },
    button(say("Earlier", "上一页"), () => choose(chosen() - CLASSES_SHOWN)),
    button(say("Later", "下一页"), () => choose(chosen() + CLASSES_SHOWN)),
  );

  const paste = pasteBox(view, say("Paste a solution, to find its class", "粘贴一个解，查找它所属的类"), (bytes) =>
    view.request("queens/paste", { bytes }, ({ n, place }) =>
      view.request("queens/classes", { n }, ({ classes }) => {
        const names = squareNames(n, n);
        const isPasted = (/** @type {Solution} */ { queens }) =>
          place.length === n && queens.every((column, row) => place.includes(names[row * n + column - 1]));
        const index = classes.findIndex((images) => images.some(isPasted));
        if (index < 0)
          return view.tell(say("That is not a solution. Complete says why.", "这不是一个解。“补全”页会说明原因。"));
        view.set({ n, class: index + 1, image: classes[index].findIndex(isPasted) + 1 });
      }),
    ),
  );

  view.watch(async (signal) => {
    if (found.n !== n()) found = { n: n(), ...(await ask("queens/classes", { n: n() }, signal)) };
    const [all, images] = [found.classes, found.classes[chosen()] ?? []];
    const [image, first] = [view.number("image", 1, 1, images.length || 1) - 1, chosen() - (chosen() % CLASSES_SHOWN)];
    const [solutions, count] = [grouped(all.flat().length), grouped(all.length)];
    verdict.show(
      say(`Solutions: ${solutions}. Classes: ${count}.`, `共 ${solutions} 个解，分为 ${count} 类。`),
      images[image]
        ? say(
            `Class ${chosen() + 1} has ${images.length} solutions. This one is `,
            `第 ${chosen() + 1} 类有 ${images.length} 个解。当前是 `,
          ) + images[image].queens.join(" ")
        : "",
    );
    board.draw(images[image] ? picture(images[image].queens) : withQueens(n(), []));
    stock(
      members,
      images.map(({ queens }, index) => ({
        queens,
        caption: "",
        isChosen: index === image,
        click: () => view.set({ image: index + 1 }),
      })),
    );
    stock(
      shelf,
      range(first, Math.min(first + CLASSES_SHOWN, all.length) - 1).map((index) => ({
        queens: all[index][0].queens,
        caption: `#${index + 1} × ${all[index].length}`,
        isChosen: index === chosen(),
        click: () => choose(index),
      })),
    );
    pager.hidden = all.length <= CLASSES_SHOWN;
  });

  return [
    html(
      "div",
      { class: "row" },
      view.select(say("Queens", "皇后数"), range(1, limits.searched), n, (n) => ({
        n,
        class: undefined,
        image: undefined,
      })),
    ),
    besidePanel(
      board,
      verdict.element,
      html("h3", {}, say("Its turns and flips", "它的旋转与翻转")),
      members,
      html("h3", {}, say("Classes", "各类")),
      shelf,
      pager,
      paste.element,
    ),
  ];
}
