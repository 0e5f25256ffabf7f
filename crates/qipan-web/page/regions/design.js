/** Paints a puzzle, and says whether it has just one solution. */

import { ask } from "../api.js";
import { Board } from "../board.js";
import { button, fill, html, range } from "../dom.js";
import { pasteBox } from "../paste.js";
import { actions, besidePanel, Verdict } from "../verdict.js";
import { say } from "../words.js";
import { colourOf, gridOf, handOver, hasGrid, LETTERS, picture, starsMenu, starsOf, written } from "./grid.js";

/** @typedef {import("../view.js").View} View */

/**
 * Keeps the top left corner. New squares continue their neighbours, and a colour that is now one too many goes.
 * @param {string[]} grid
 * @param {number} n
 */
function resized(grid, n) {
  const nearest = range(0, n - 1).map((place) => Math.min(place, grid.length - 1));
  const kept = (/** @type {string} */ letter) => (LETTERS.indexOf(letter) < n ? letter : "A");
  return nearest.map((row) => nearest.map((column) => kept(grid[row][column])).join("")).join("/");
}

/**
 * @param {View} view
 * @param {number} index
 */
function swatch(view, index) {
  const face = html("span", {}, LETTERS[index]);
  face.style.background = colourOf(LETTERS[index]);
  const input = html("input", { type: "radio", name: "brush", change: () => view.set({ brush: index }, false) });
  return html("label", {}, input, face);
}

/** @param {View} view */
export function design(view) {
  const brush = () => LETTERS[view.number("brush", 0, 0, gridOf(view).length - 1)];
  const board = new Board(say("The puzzle", "题目"), {
    paint: (cells, isDrag) => {
      const grid = gridOf(view).map((row) => [...row]);
      cells.forEach((cell) => (grid[Math.floor(cell / grid.length)][cell % grid.length] = brush()));
      view.set({ grid: grid.map((row) => row.join("")).join("/") }, !isDrag);
    },
    keepsItsAnswer: true,
  });
  const [verdict, brushes] = [new Verdict(), html("div", { class: "choice brushes" })];

  view.watch(async (signal) => {
    if (!(await hasGrid(view, signal))) return;
    const grid = gridOf(view);
    board.draw(picture(grid));
    if (brushes.children.length !== grid.length)
      fill(brushes, ...range(0, grid.length - 1).map((index) => swatch(view, index)));
    brushes.querySelectorAll("input").forEach((input, index) => (input.checked = LETTERS[index] === brush()));
    const used = new Set(grid.join("").replaceAll("#", "")).size;
    if (used !== grid.length) {
      return verdict.show(
        say("Keep painting", "请继续涂色"),
        say(`${used} of ${grid.length} colours are in use.`, `已使用 ${used} / ${grid.length} 种颜色。`),
      );
    }
    verdict.show(say("Searching…", "搜索中…"));
    const answer = await ask("regions/solve", { puzzle: grid.join("\n"), stars: starsOf(view) }, signal);
    board.draw(picture(grid, answer.picture), answer.verdict === "none" ? undefined : picture(grid));
    if (answer.verdict === "unique") verdict.show(say("One solution", "唯一解"), answer.squares?.join(" "), "good");
    else
      verdict.show(
        answer.verdict === "none" ? say("No solution", "无解") : say("Several solutions", "有多个解"),
        answer.reason,
        "bad",
      );
  });

  const paste = pasteBox(
    view,
    say(
      "Paste letters, numbers, JSON, a puzz.link address or a screenshot",
      "粘贴字母、数字、JSON、puzz.link 网址或截图",
    ),
    (bytes) =>
      view.request("regions/paste", { bytes, grid_only: true }, ({ grid, stars, notes }) => {
        view.set({ grid: written(grid), stars, brush: undefined });
        view.tell(...notes);
      }),
    { example: "AABB\nAABB\nCCDD\nCCDD", isOpen: true },
  );
  const side = () => gridOf(view).length;
  const clear = button(say("Clear", "清空"), () =>
    view.set({ grid: resized(["A"], side()), brush: Number(side() > 1) }),
  );
  const resize = (/** @type {string} */ n) => ({ grid: resized(gridOf(view), Number(n)), brush: undefined });
  return [
    html(
      "div",
      { class: "row" },
      view.select(say("Size", "大小"), range(1, LETTERS.length), side, resize),
      starsMenu(view),
    ),
    besidePanel(
      board,
      html("fieldset", { class: "field actions" }, html("legend", {}, say("Paint with", "画笔颜色")), brushes),
      verdict.element,
      actions(handOver(view, say("Play this puzzle", "试玩此题"), "regions"), clear),
      paste.element,
    ),
  ];
}
