/** Completes a board with queens placed and squares blocked by hand. */

import { ask } from "../api.js";
import { Board } from "../board.js";
import { button, html, range } from "../dom.js";
import { limits } from "../facts.js";
import { pasteBox } from "../paste.js";
import { chequered, COLOURS, HOLE, squareNames } from "../pictures.js";
import { actions, besidePanel, Verdict } from "../verdict.js";
import { say } from "../words.js";

const UNSOLVED = { seed: undefined, solution: undefined };

/** @param {import("../view.js").View} view */
export function complete(view) {
  const read = () => {
    const n = view.number("n", 8, 1, limits.side);
    const names = squareNames(n, n);
    const [place, block, solution] = ["place", "block", "solution"].map((key) =>
      view.squares(key, (name) => names.includes(name)),
    );
    return { n, names, place, block, solution, seed: view.number("seed", 0) };
  };
  const tool = view.choice(say("Pressing a square", "点击格子"), "tool", [
    ["place", say("Places a queen", "放置皇后")],
    ["block", say("Blocks it", "禁用格子")],
  ]);
  const board = new Board(say("Queens", "皇后"), {
    choose: (cell) => {
      const state = read();
      const [name, own] = [state.names[cell], tool.value()];
      const [place, block] = [state.place, state.block].map((list) => list.filter((other) => other !== name));
      if (!state[own].includes(name)) ({ place, block })[own].push(name);
      view.set({ place: place.join(), block: block.join(), ...UNSOLVED });
    },
  });
  const verdict = new Verdict();
  /** @type {string[]} The queens of the solution that is on the board, if one is. */
  let shown = [];

  const findAnother = () => {
    const { n, place, block, seed } = read();
    if (shown.length === 0) return view.set({ seed: 1 });
    view.request("queens/another", { n, place, block, shown, seed: seed + 1 }, ({ queens }) => {
      if (queens) return view.set({ solution: queens.join(), seed: seed + 1 });
      verdict.show(say("There is no other solution", "没有别的解了"), verdict.reason.textContent, "good");
    });
  };
  const next = button("", findAnother, "primary");

  view.watch(async (signal) => {
    const { n, names, place, block, solution, seed } = read();
    const puzzle = chequered(n, n);
    names.forEach((name, cell) => {
      if (block.includes(name)) puzzle.cells[cell] = HOLE;
      if (place.includes(name)) puzzle.cells[cell] = { colour: COLOURS.good, mark: "queen" };
    });
    board.draw(puzzle);
    [shown, next.disabled] = [[], false];
    next.textContent = seed ? say("Try for another", "再找一个") : say("Complete the board", "补全棋盘");
    verdict.show(say("Searching…", "搜索中…"));
    const wanted = [...new Set([...place, ...solution])];
    const { queens, reason, picture } = await ask("queens/solve", { n, place: wanted, block, seed }, signal);
    next.disabled = !queens;
    if (!queens) {
      board.draw(picture);
      verdict.show(say("No solution", "无解"), reason, "bad");
    } else if (seed || place.length === n) {
      shown = queens.map((column, row) => names[row * n + column - 1]);
      const cells = puzzle.cells.map((cell, index) =>
        shown.includes(names[index]) ? { ...cell, mark: "queen" } : cell,
      );
      board.draw({ ...puzzle, cells }, puzzle);
      verdict.show(say("Completed", "已补全"), queens.join(" "), "good");
    } else verdict.show(say("This board can be completed", "这个棋盘可以补全"), "", "good");
  });

  /** @param {string} side */
  const resized = (side) => {
    const names = squareNames(Number(side), Number(side));
    const [place, block] = [read().place, read().block].map((list) => list.filter((name) => names.includes(name)));
    return { n: side, place: place.join(), block: block.join(), ...UNSOLVED };
  };
  const paste = pasteBox(
    view,
    say("Paste a board", "粘贴棋盘"),
    (bytes) =>
      view.request("queens/paste", { bytes }, ({ n, place, block }) =>
        view.set({ n, place: place.join(), block: block.join(), ...UNSOLVED }),
      ),
    { example: ".Q..\n....\n..#.\n...." },
  );
  const clear = button(say("Clear", "清空"), () => view.set({ place: undefined, block: undefined, ...UNSOLVED }));
  return [
    html(
      "div",
      { class: "row" },
      view.select(say("Queens", "皇后数"), range(1, limits.side), () => read().n, resized),
      tool.element,
    ),
    besidePanel(board, verdict.element, actions(next, clear), paste.element),
  ];
}
