/** Plays region puzzles and Star Battle, with hints. */

import { ask } from "../api.js";
import { Board } from "../board.js";
import { button, html } from "../dom.js";
import { pasteBox } from "../paste.js";
import { squareNames } from "../pictures.js";
import { actions, besidePanel, Verdict } from "../verdict.js";
import { say } from "../words.js";
import { gridOf, handOver, hasGrid, picture, starsMenu, starsOf, written } from "./grid.js";
import { order, randomSeed } from "./order.js";

/** @typedef {import("../pictures.js").Picture} Picture */

const CLEARED = { place: undefined, block: undefined, hint: undefined };

/**
 * The player's marks all stay. A hint rings the squares that it is about, and fills empty ones faintly.
 * @param {Picture} own
 * @param {Picture} hint
 */
function withHint(own, hint) {
  const cells = own.cells.map((cell, index) => {
    const { mark, tone } = hint.cells[index];
    return cell.mark ? { ...cell, tone } : { ...cell, mark, tone, isFaint: true };
  });
  return { ...own, cells };
}

/**
 * What to mark, and where, to follow a hint. An empty key takes marks back.
 * @param {import("../api.js").Answer<"regions/hint">["why"]} why
 * @returns {[string, string[]] | undefined}
 */
function advice(why) {
  if ("squares" in why) return ["block", why.squares];
  if (!("square" in why)) return undefined;
  const keys = { last_square: "place", needed: "place", trial: "block", misplaced: "", wrongly_crossed: "" };
  return [keys[why.code], [why.square]];
}

/** @param {import("../view.js").View} view */
export function play(view) {
  const read = () => {
    const grid = gridOf(view);
    const names = squareNames(grid.length, grid.length);
    const isFree = (/** @type {string} */ name) => names.includes(name) && grid.join("")[names.indexOf(name)] !== "#";
    const [place, block] = ["place", "block"].map((key) => view.squares(key, isFree));
    return { grid, names, isFree, place, block, stars: starsOf(view) };
  };
  /** @type {(key: string, squares: string[]) => void} */
  const mark = (key, squares) => {
    const [place, block] = ["place", "block"].map((each) =>
      [...view.list(each).filter((name) => !squares.includes(name)), ...(each === key ? squares : [])].join(),
    );
    view.set({ place, block, hint: undefined });
  };
  const board = new Board(say("The puzzle", "题目"), {
    choose: (cell) => {
      const { names, isFree, place, block } = read();
      const name = names[cell];
      if (isFree(name)) mark(block.includes(name) ? "place" : place.includes(name) ? "" : "block", [name]);
    },
  });
  const verdict = new Verdict();
  /** @type {ReturnType<typeof advice>} */
  let advised;
  const hint = button("", () => (advised ? mark(...advised) : view.set({ hint: 1 })), "primary");

  view.watch(async (signal) => {
    if (!(await hasGrid(view, signal))) return;
    const { grid, names, place, block, stars } = read();
    const [own, total] = [picture(grid), stars * grid.length];
    names.forEach((name, cell) => {
      if (block.includes(name)) own.cells[cell].mark = "ruled-out";
      if (place.includes(name)) own.cells[cell].mark = stars > 1 ? "star" : "queen";
    });
    const puzzle = place.length + block.length > 0 ? picture(grid) : undefined;
    board.draw(own, puzzle);
    [advised, hint.textContent] = [undefined, say("Hint", "提示")];
    if (stars > 1)
      verdict.show(
        say(`${place.length} of ${total} stars`, `已放 ${place.length} / ${total} 颗星`),
        say("Press a square once to rule it out, and again for a star.", "点一次排除该格，再点一次放星。"),
      );
    else
      verdict.show(
        say(`${place.length} of ${total} queens`, `已放 ${place.length} / ${total} 个皇后`),
        say("Press a square once to rule it out, and again for a queen.", "点一次排除该格，再点一次放皇后。"),
      );
    if (!view.number("hint", 0, 0, 1) && place.length < total) return;

    const step = await ask("regions/hint", { puzzle: grid.join("\n"), stars, place, block }, signal);
    if (step.why.code === "solved") return verdict.show(say("Solved", "完成"), step.reason, "good");
    board.draw(withHint(own, step.picture), picture(grid));
    const isWrong = ["misplaced", "wrongly_crossed", "no_solution"].includes(step.why.code);
    verdict.show(say("Hint", "提示"), step.reason, isWrong ? "bad" : "");
    advised = advice(step.why);
    if (advised) hint.textContent = say("Do that", "照此操作");
  });

  const wanted = order(view);
  const generate = () =>
    view.request("regions/generate", { ...wanted.read(), seed: randomSeed() }, ({ grid, stars }) =>
      view.set({ grid: written(grid), stars, ...CLEARED }),
    );
  const paste = pasteBox(
    view,
    say("Paste or drop a screenshot, a grid or an address", "粘贴或拖入截图、网格或网址"),
    (bytes) =>
      view.request("regions/paste", { bytes }, ({ grid, stars, queens, crosses, notes }) => {
        view.set({ grid: written(grid), stars, place: queens.join(), block: crosses.join(), hint: 1 });
        view.tell(...notes);
      }),
  );
  const again = button(say("Start again", "重来"), () => view.set(CLEARED));
  return [
    html("div", { class: "row" }, ...wanted.menus, button(say("New puzzle", "生成新题"), generate)),
    besidePanel(
      board,
      verdict.element,
      actions(hint, again, handOver(view, say("Edit", "编辑"), "regions-design")),
      html("div", { class: "row" }, starsMenu(view)),
      paste.element,
    ),
  ];
}
