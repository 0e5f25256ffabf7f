/** Counts the solutions. */

import { html, range } from "../dom.js";
import { limits } from "../facts.js";
import { job } from "../job.js";
import { grouped, say } from "../words.js";

/**
 * Whether turns and flips of each other are one solution.
 * @param {import("../view.js").View} view
 */
export function symmetry(view) {
  const { value, element } = view.choice(say("Turns and flips", "旋转与翻转"), "unique", [
    ["0", say("Count apart", "分别计算")],
    ["1", say("Count as one", "算作同一个")],
  ]);
  return { isUnique: () => value() === "1", element };
}

/** @param {import("../view.js").View} view */
export function count(view) {
  const [n, { isUnique, element }] = [() => view.number("n", 8, 1, limits.counted), symmetry(view)];
  const counter = job(view, {
    label: say("Count", "开始计数"),
    name: "queens/count",
    question: () => ({ n: n(), unique: isUnique() }),
    show: ({ count }) =>
      html(
        "h2",
        {},
        isUnique()
          ? say(`Classes of solutions for n = ${n()}: ${grouped(count)}`, `n = ${n()} 的解共有 ${grouped(count)} 类`)
          : say(`Solutions for n = ${n()}: ${grouped(count)}`, `n = ${n()} 共有 ${grouped(count)} 个解`),
      ),
    isEager: true,
  });
  const side = view.select(say("Queens", "皇后数"), range(1, limits.counted), n, (n) => ({ n }));
  return [html("div", { class: "row" }, side, element), counter];
}
