/** Steps through a game, with whatever its review has proved. */

import { Board } from "../board.js";
import { button, html, reveal } from "../dom.js";
import { COLOURS, squareNames, withMarks } from "../pictures.js";
import { Transport } from "../transport.js";
import { Verdict } from "../verdict.js";
import { say } from "../words.js";

/** @typedef {import("../api.js").Answer<"tictactoe/story">} Story */

/** @param {string | undefined} value */
function outlook(value) {
  if (value === "draw") return say("With perfect play, it is a draw.", "双方都不出错则为和棋。");
  if (value === "unknown") return say("Who wins from here is not proved.", "此时的胜负尚未证出。");
  const winner = value?.toUpperCase();
  return winner ? say(`With perfect play, ${winner} wins.`, `双方都不出错则 ${winner} 胜。`) : "";
}

export class Replay {
  /** @param {import("../transport.js").Keeper} keeper */
  constructor(keeper) {
    /** @type {Story | undefined} */
    this.story = undefined;
    /** Whether the forced win is drawn, which lasts until the next step. */
    this.showsLine = false;
    this.board = new Board(say("The game", "对局"));
    this.verdict = new Verdict();
    this.transport = new Transport({ ...keeper, speeds: [1, 2, 4, 8], show: (step) => this.show(step) });
    this.summary = html("p", { role: "status" });
    this.toMistake = button("", () => this.goTo(this.story?.review?.mistake?.number, false));
    this.toLine = button(say("The winning line", "致胜路线"), () => this.goTo(this.story?.review?.forced?.after, true));
    const jumps = html("div", { class: "row" }, this.toMistake, this.toLine);
    this.panel = [this.verdict.element, this.transport.element, this.summary, jumps];
  }

  /** @param {Story} story */
  load(story) {
    const { review, end, moves } = (this.story = story);
    this.summary.textContent = review ? review.reason : say("Reviewing…", "复盘中…");
    this.toMistake.hidden = !review?.mistake;
    this.toMistake.textContent = review?.mistake?.missed_a_win
      ? say("The missed win", "错失胜机的一步")
      : say("The losing move", "败着");
    this.toLine.hidden = !review?.forced && end.strokes.length === 0;
    this.transport.load(moves.length + 1);
  }

  /**
   * @param {number | undefined} step By default, the last.
   * @param {boolean} showsLine
   */
  goTo(step, showsLine) {
    this.showsLine = showsLine;
    this.transport.seek(step ?? this.transport.last);
    reveal(this.board.element);
  }

  /** @param {number} step How many moves have been made. */
  show(step) {
    if (!this.story) return;
    const { start, first_mover: first, moves, end, ending, review } = this.story;
    const picture = withMarks(start);
    const names = squareNames(picture.width, picture.height);
    const cellOf = (/** @type {string} */ square) => picture.cells[names.indexOf(square)];
    const mover = (/** @type {number} */ number) => ((number % 2 === 1) === (first === "x") ? "X" : "O");
    this.showsLine &&= step === review?.forced?.after;
    const line = (this.showsLine && review?.forced?.line) || [];
    [...moves.slice(0, step), ...line].forEach((square, index) => {
      const mark = mover(index + 1) === "X" ? "cross" : "nought";
      Object.assign(cellOf(square), { mark, note: `${index + 1}`, isFaint: index >= step });
    });

    const [square, mistake] = [moves[step - 1], review?.mistake?.number === step && !this.showsLine && review.mistake];
    const tone = mistake ? "bad" : "good";
    for (const each of this.showsLine ? line : [square].filter(Boolean))
      Object.assign(cellOf(each), { colour: COLOURS[tone], tone });
    if (mistake) Object.assign(cellOf(mistake.better), { mark: "target", colour: COLOURS.good, tone: "good" });
    this.board.draw({ ...picture, strokes: step === moves.length ? end.strokes : [] });

    const title = square
      ? say(`Move ${step}: ${mover(step)} on ${square}`, `第 ${step} 步：${mover(step)} 下在 ${square}`)
      : say("The start", "开局");
    if (this.showsLine) {
      const winner = mover(step + line.length);
      this.verdict.show(say(`${winner} wins by force`, `${winner} 必胜`), line.join(" "), "good");
    } else if (mistake) {
      const what = mistake.missed_a_win
        ? say("This throws away a win.", "这一步错失了胜机。")
        : say("This loses the game.", "这一步输掉了棋局。");
      this.verdict.show(title, what + say(` ${mistake.better} was better.`, `应下在 ${mistake.better}。`), "bad");
    } else this.verdict.show(title, step === moves.length ? ending : outlook(review?.moves[step - 1]?.value));
  }
}
