/** Says what each step of a search for queens does. */

import { grouped, say } from "../words.js";

/** @param {number} number */
export function signed(number) {
  return String(number).replace("-", "−");
}

/** @param {import("./player.js").Frame} frame */
export function caption({ step, queens }) {
  const [row, column] = ["row" in step ? step.row + 1 : 0, "column" in step ? step.column + 1 : 0];
  switch (step.step) {
    case "try":
      return say(`Try a queen in row ${row}, column ${column}.`, `尝试在第 ${row} 行第 ${column} 列放皇后。`);
    case "try_all":
      return say("Test this whole placement.", "检验当前这种摆法。");
    case "move":
      return say(`Move the queen of row ${row} to column ${column}.`, `把第 ${row} 行的皇后移到第 ${column} 列。`);
    case "mask":
      return say(`The masks give the free squares of row ${row} at once.`, `用掩码一次得出第 ${row} 行的空位。`);
    case "place":
      return say(`She is safe, so go on below row ${row}.`, `她是安全的，继续处理第 ${row} 行以下。`);
    case "remove":
      return say(
        `Nothing is left below. Go back, and lift the queen of row ${row}.`,
        `下方已试完，回退并拿走第 ${row} 行的皇后。`,
      );
    case "solution":
      return say("A solution: ", "找到一个解：") + queens.map((queen) => queen + 1).join(" ");
  }
  const above = step.above + 1;
  const own = queens[step.row] + 1;
  /** @type {Record<string, string>} */
  const lines = {
    column: say(`both are in column ${own}`, `同在第 ${own} 列`),
    diagonal: say(
      `row − column is ${signed(row - own)} for both, so they share a diagonal`,
      `两者的“行 − 列”都是 ${signed(row - own)}，所以在同一条对角线上`,
    ),
    antidiagonal: say(
      `row + column is ${row + own} for both, so they share a diagonal`,
      `两者的“行 + 列”都是 ${row + own}，所以在同一条对角线上`,
    ),
  };
  return step.attack
    ? say(
        `Row ${above} attacks row ${row}: ${lines[step.attack]}.`,
        `第 ${above} 行攻击第 ${row} 行：${lines[step.attack]}。`,
      )
    : say(`Row ${above} does not attack row ${row}.`, `第 ${above} 行不攻击第 ${row} 行。`);
}

/**
 * @param {number} n
 * @param {import("./player.js").Outline} outline
 */
export function summary(n, { solutions }) {
  const count = grouped(solutions.length);
  const found = ["no solution", "1 solution"][solutions.length] ?? `${count} solutions`;
  return say(
    `The search is finished. It found ${found} for ${n} ${n === 1 ? "queen" : "queens"}.`,
    `搜索结束，找到 ${n} 皇后的 ${count} 个解。`,
  );
}
