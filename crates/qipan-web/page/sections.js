/** The page's sections, and the views in each. */

import { routes } from "./knight/routes.js";
import { tour } from "./knight/tour.js";
import { check } from "./queens/check.js";
import { classes } from "./queens/classes.js";
import { compare } from "./queens/compare.js";
import { complete } from "./queens/complete.js";
import { count } from "./queens/count.js";
import { watch } from "./queens/watch.js";
import { design } from "./regions/design.js";
import { play as playRegions } from "./regions/play.js";
import { print } from "./regions/print.js";
import { judge } from "./tictactoe/judge.js";
import { play as playTictactoe } from "./tictactoe/play.js";
import { review } from "./tictactoe/review.js";
import { say } from "./words.js";

/**
 * @typedef {object} Tab
 * @property {string} key
 * @property {string} name
 * @property {string} lead
 * @property {(view: import("./view.js").View) => Node[]} build
 * @property {string} keys Those that it reads from the address, parted by spaces.
 * @typedef {object} Section
 * @property {string} name
 * @property {Tab[]} tabs
 * @property {string[]} [seeds] The keys that a tab starts with, from the one that it is first reached from.
 * @property {string[]} [shared] The keys that its tabs always have in common.
 */

const PLAYER = "step speed playing";
const TERRAIN = "width height holes from tool";
const GAME = "position k first";

/** @returns {Section[]} */
export function sections() {
  const regions = say(
    "Each row, column and region has one queen, or in Star Battle so many stars, and no two may touch.",
    "每行、每列、每个区域各放一个皇后（星战则放指定数量的星），且任意两个不能相邻。",
  );
  return [
    {
      name: say("Queens", "皇后"),
      seeds: ["n"],
      tabs: [
        {
          key: "queens",
          name: say("Watch", "观看"),
          lead: say(
            "Place n queens so that no two share a row, a column or a diagonal.",
            "摆放 n 个皇后，使任意两个不同行、不同列、不同对角线。",
          ),
          build: watch,
          keys: `n method overlay ${PLAYER}`,
        },
        {
          key: "queens-compare",
          name: say("Compare", "比较"),
          lead: say("The work that each method does to find every solution.", "各方法找出全部解所需的工作量。"),
          build: compare,
          keys: "n measure",
        },
        {
          key: "queens-solutions",
          name: say("Solutions", "全部解"),
          lead: say(
            "Solutions that are turns or flips of each other form a class.",
            "通过旋转或翻转可以重合的解属于同一类。",
          ),
          build: classes,
          keys: "n class image",
        },
        {
          key: "queens-complete",
          name: say("Complete", "补全"),
          lead: say(
            "Place queens and block squares, and have the rest filled in.",
            "手动放置皇后或禁用格子，其余的自动补全。",
          ),
          build: complete,
          keys: "n place block tool seed solution",
        },
        {
          key: "queens-count",
          name: say("Count", "计数"),
          lead: say(
            "How many solutions there are. Each larger board takes several times as long.",
            "共有多少个解。棋盘每大一号，用时就增加数倍。",
          ),
          build: count,
          keys: "n unique",
        },
        {
          key: "queens-check",
          name: say("Check", "核对"),
          lead: say(
            "Paste what your program printed, and see which solutions it missed.",
            "粘贴你的程序的输出，看看漏掉了哪些解。",
          ),
          build: check,
          keys: "n unique output board",
        },
      ],
    },
    {
      name: say("Regions", "区域"),
      seeds: ["grid", "stars", "n", "difficulty", "kind"],
      tabs: [
        {
          key: "regions",
          name: say("Play", "解题"),
          lead: regions,
          build: playRegions,
          keys: "grid stars place block hint n difficulty kind",
        },
        { key: "regions-design", name: say("Design", "出题"), lead: regions, build: design, keys: "grid stars brush" },
        {
          key: "regions-print",
          name: say("Print", "打印"),
          lead: say(
            "A booklet of puzzles, with the rules in front and the answers at the back.",
            "一本谜题小册子，前有规则，后附答案。",
          ),
          build: print,
          keys: "n difficulty kind count paper seed",
        },
      ],
    },
    {
      name: say("Knight", "马"),
      shared: ["width", "height", "holes", "from"],
      tabs: [
        {
          key: "knight",
          name: say("Routes", "最短路"),
          lead: say("The fewest moves from one square to another.", "从一格跳到另一格最少需要几步。"),
          build: routes,
          keys: `${TERRAIN} to show ${PLAYER}`,
        },
        {
          key: "knight-tour",
          name: say("Tour", "周游"),
          lead: say("A route that visits every square once.", "恰好经过每个格子一次的路线。"),
          build: tour,
          keys: `${TERRAIN} to clues kind counted ${PLAYER}`,
        },
      ],
    },
    {
      name: say("Tic-tac-toe", "井字棋"),
      tabs: [
        {
          key: "tictactoe",
          name: say("Play", "对弈"),
          lead: say("X moves first, and the first to make a line wins.", "X 先手，先连成一线者胜。"),
          build: playTictactoe,
          keys: `${GAME} moves side values guess`,
        },
        {
          key: "tictactoe-judge",
          name: say("Judge", "判定"),
          lead: say(
            "Set up any position, and see whether play could reach it.",
            "任意摆出局面，看看它是否合法、胜负如何。",
          ),
          build: judge,
          keys: GAME,
        },
        {
          key: "tictactoe-review",
          name: say("Review", "复盘"),
          lead: say("Step through a game, and see where it was lost.", "逐步回放一局棋，看看输在哪里。"),
          build: review,
          keys: `${GAME} moves ${PLAYER}`,
        },
      ],
    },
  ];
}
