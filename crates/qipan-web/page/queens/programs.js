/** Each way to search for queens, as a course would write it. */

import { say } from "../words.js";

/**
 * @typedef {object} Program
 * @property {string} name
 * @property {string} stack What its list of queens is.
 * @property {(row: number) => string} entry The name of one row's place in that list.
 * @property {[string, string?][]} lines Each with the kind of step that it takes.
 */

/** @returns {Record<string, Program>} */
export function programs() {
  const report = say("report a solution", "报告一个解");
  const isSafe = say("if no queen above attacks her:", "若上方没有皇后攻击她：");
  const byRow = (/** @type {number} */ row) => say(`row ${row}`, `第 ${row} 行`);
  const calls = { stack: say("Call stack", "调用栈"), entry: (/** @type {number} */ row) => `fill(${row})` };
  return {
    enumerate: {
      name: say("Enumeration", "枚举"),
      stack: say("Odometer", "计数器"),
      entry: byRow,
      lines: [
        [say("put every queen in column 1", "把所有皇后放在第 1 列")],
        [say("for each placement:", "对每一种摆法："), "try_all"],
        [say("  compare each queen with those above", "  把每个皇后与上方的比较"), "check"],
        [say(`  if none attacks: ${report}`, `  若互不攻击：${report}`), "solution"],
        [say("  move on, like an odometer", "  像里程表一样进一位"), "move"],
      ],
    },
    iterative: {
      name: say("Iterative backtracking", "迭代回溯"),
      stack: say("Stack", "栈"),
      entry: byRow,
      lines: [
        [say("column ← 1; loop:", "列 ← 1；循环：")],
        [say("  if a square is left: push column", "  若本行还有格子：列入栈"), "try"],
        [`    ${isSafe}`, "check"],
        [say("      column ← 1", "      列 ← 1"), "place"],
        [say("    else: column ← pop + 1", "    否则：列 ← 出栈 + 1")],
        [say(`  else: if full, ${report}`, `  否则：若栈已满，${report}`), "solution"],
        [say("    column ← pop + 1, or stop", "    列 ← 出栈 + 1；栈空则结束"), "remove"],
      ],
    },
    recursive: {
      name: say("Recursive backtracking", "递归回溯"),
      ...calls,
      lines: [
        [say("fill(row):", "fill(行)：")],
        [say(`  if row > n: ${report}`, `  若 行 > n：${report}`), "solution"],
        [say("  else for each column:", "  否则对每一列：")],
        [say("    put a queen there", "    在该格放一个皇后"), "try"],
        [`    ${isSafe}`, "check"],
        [say("      fill(row + 1)", "      fill(行 + 1)"), "place"],
        [say("    lift her", "    拿走这个皇后"), "remove"],
      ],
    },
    bitmask: {
      name: say("Bit masks", "位运算"),
      ...calls,
      lines: [
        [say("fill(row, masks):", "fill(行, 掩码)：")],
        [say(`  if row > n: ${report}`, `  若 行 > n：${report}`), "solution"],
        [say("  free ← the columns in no mask", "  空位 ← 不在任何掩码中的列"), "mask"],
        [say("  for each free column: put a queen", "  对每个空位：放一个皇后"), "try"],
        [say("    fill(row + 1, shifted masks)", "    fill(行 + 1, 移位后的掩码)"), "place"],
        [say("    lift her", "    拿走这个皇后"), "remove"],
      ],
    },
  };
}
