/** Checks a program's output against all of the solutions. */

import { ask } from "../api.js";
import { Board } from "../board.js";
import { fill, html, range } from "../dom.js";
import { limits } from "../facts.js";
import { decoded, pasteBox } from "../paste.js";
import { withQueens } from "../pictures.js";
import { besidePanel, Verdict } from "../verdict.js";
import { grouped, say } from "../words.js";
import { symmetry } from "./count.js";
import { picture, stock } from "./shelf.js";

const BOARDS_SHOWN = 24;
const LINES_SHOWN = 300;
/** A longer output is held here, and the address has only its number. */
const LONGEST_IN_AN_ADDRESS = 60_000;
/** @type {Map<string, string>} */
const longOutputs = new Map();

/**
 * Each board that is at fault, by the kind of its fault.
 * @param {import("../api.js").Answer<"queens/audit">} audit
 * @param {number} n
 */
function faults({ missing, repeated, invalid, lines }, n) {
  /** @type {(name: string, boards: (number[] | null)[], lines?: number[]) => { name: string, boards: { queens: number[], caption: string }[] }} */
  const kind = (name, boards, lines) => ({
    name: `${name}: ${grouped(boards.length)}`,
    boards: boards
      .map((queens, index) => ({
        queens: queens ?? [],
        caption: lines ? say(`line ${lines[index]}`, `第 ${lines[index]} 行`) : "",
      }))
      .filter(({ queens }) => queens.length === n && queens.every((column) => column >= 1 && column <= n))
      .slice(0, BOARDS_SHOWN),
  });
  return [
    missing.length > 0 && kind(say("Missing", "遗漏"), missing),
    repeated.length > 0 && kind(say("Repeated", "重复"), repeated, lines.repeated),
    invalid.length > 0 && kind(say("Not solutions", "不是解"), invalid, lines.invalid),
  ].filter((kind) => kind !== false);
}

/**
 * The size of the output's boards, if they all have one that is not `n`.
 * @param {import("../api.js").Answer<"queens/audit">} audit
 * @param {number} n
 */
function otherSide({ distinct, invalid }, n) {
  const [side, ...others] = new Set(invalid.map((queens) => queens?.length));
  return distinct === "0" && others.length === 0 && side && side !== n && side <= limits.searched ? side : undefined;
}

/** @param {import("../view.js").View} view */
export function check(view) {
  const [n, { isUnique, element }] = [() => view.number("n", 8, 1, limits.searched), symmetry(view)];
  const [board, verdict] = [new Board(say("The chosen board", "所选的棋盘"), { edge: "rows" }), new Verdict()];
  const [shelves, report] = [html("div", { class: "panel" }), html("pre", { class: "scroll", tabindex: 0 })];
  const details = html("details", {}, html("summary", {}, say("As text", "文字报告")), report);
  /** Whether the output has just been pasted, so that the menu may still follow its size. */
  let isFresh = false;
  const keep = (/** @type {string} */ bytes) => {
    isFresh = true;
    const number = `~${longOutputs.size}`;
    if (bytes.length > LONGEST_IN_AN_ADDRESS) longOutputs.set(number, bytes);
    view.set({ output: longOutputs.has(number) ? number : bytes, board: undefined });
  };
  const example = "1 5 8 6 3 7 2 4\n1 6 8 3 7 4 2 5\n…";
  const paste = pasteBox(view, say("Paste a program's output", "粘贴程序的输出"), keep, { example, isOpen: true });
  const output = () => {
    const fits = (/** @type {string} */ text) =>
      longOutputs.has(text) || (/^[A-Za-z\d+/]+=?=?$/.test(text) && text.length % 4 === 0);
    const text = view.checked("output", fits, say("paste the output again", "请重新粘贴输出"));
    return text && (longOutputs.get(text) ?? text);
  };
  /** @type {{ key: string, audit: import("../api.js").Answer<"queens/audit"> } | undefined} */
  let checked;

  view.watch(async (signal) => {
    const question = { n: n(), unique: isUnique(), bytes: output() ?? "" };
    if (checked?.key !== JSON.stringify(question)) {
      [checked, details.hidden] = [undefined, true];
      fill(shelves);
      board.draw(withQueens(n(), []));
      verdict.show(
        say("Nothing to check yet", "还没有可核对的内容"),
        say("Lists of columns and grids are both read.", "列号列表和网格都可以读取。"),
      );
      if (!question.bytes) return;
      if (question.bytes.length <= LONGEST_IN_AN_ADDRESS)
        paste.text.value ||= new TextDecoder().decode(decoded(question.bytes));
      checked = { key: JSON.stringify(question), audit: await ask("queens/audit", question, signal) };
      view.tell(...checked.audit.notes);
    }
    const { audit } = checked;
    const side = isFresh && otherSide(audit, n());
    isFresh = false;
    if (side) return view.set({ n: side }, false);
    const kinds = faults(audit, n());
    const all = kinds.flatMap(({ boards }) => boards);
    const chosen = all[view.number("board", 1, 1, all.length) - 1];
    if (chosen) board.draw(picture(chosen.queens));
    verdict.show(
      audit.complete ? say("Complete", "完整") : say("Incomplete", "不完整"),
      audit.reason,
      audit.complete ? "good" : "bad",
    );
    [report.textContent, details.hidden] = [audit.report.split("\n", LINES_SHOWN).join("\n"), audit.complete];
    if (!shelves.hasChildNodes())
      fill(shelves, ...kinds.flatMap(({ name }) => [html("h3", {}, name), html("div", { class: "shelf" })]));
    shelves.querySelectorAll("div").forEach((shelf, kind) => {
      const item = (/** @type {typeof chosen} */ each) => ({
        ...each,
        isChosen: each === chosen,
        click: () => view.set({ board: all.indexOf(each) + 1 }, false),
      });
      stock(shelf, kinds[kind].boards.map(item));
    });
  });

  const side = view.select(say("Queens", "皇后数"), range(1, limits.searched), n, (n) => ({ n, board: undefined }));
  return [
    html("div", { class: "row" }, side, element),
    besidePanel(board, verdict.element, paste.element, shelves, details),
  ];
}
