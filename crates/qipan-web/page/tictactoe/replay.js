/** Steps through a game, with whatever its review has proved. */

import { Board } from "../board.js";
import { button, html, reveal } from "../dom.js";
import { COLOURS, squareNames, withMarks } from "../pictures.js";
import { Playback } from "../playback.js";
import { Verdict } from "../verdict.js";
import { say } from "../words.js";

/** @typedef {import("../api.js").Answer<"tictactoe/story">} Story */
/** @typedef {NonNullable<Story["review"]>["turns"][number]} Turn */

/**
 * How many moves come before a turn's line.
 * @param {Turn} turn
 */
function startOfLine({ number, kind }) {
  return kind === "missed_win" ? number - 1 : number;
}

/** @param {string | undefined} value */
function outlook(value) {
  if (value === "draw") return say("page-review-draw");
  if (value === "unknown") return say("page-review-unknown");
  const winner = value?.toUpperCase();
  return winner ? say("page-review-winner", { winner }) : "";
}

export class Replay {
  /** @param {import("../playback.js").CursorStore} store */
  constructor(store) {
    /** @type {Story | undefined} */
    this.story = undefined;
    /** @type {Turn | undefined} The turn whose forced win is drawn, which lasts until the next step. */
    this.played = undefined;
    this.board = new Board(say("page-game-board"));
    this.verdict = new Verdict();
    this.playback = new Playback({ ...store, speeds: [1, 2, 4, 8], show: (step) => this.show(step) });
    this.summary = html("p", { role: "status" });
    /** The step that is shown. */
    this.step = 0;
    this.toTurn = button(say("page-review-to-turn"), () => {
      const turns = this.story?.review?.turns ?? [];
      this.goTo((turns.find(({ number }) => number > this.step) ?? turns[0])?.number);
    });
    this.toLine = button(say("page-review-to-winning-line"), () => {
      const turns = this.story?.review?.turns.filter(({ line }) => line.length > 0) ?? [];
      const turn = this.played ?? turns.filter(({ number }) => number <= this.step).pop() ?? turns[0];
      this.goTo(turn && startOfLine(turn), turn);
    });
    const jumps = html("div", { class: "row" }, this.toTurn, this.toLine);
    this.panel = [this.verdict.element, this.playback.element, this.summary, jumps];
  }

  /** @param {Story} story */
  load(story) {
    const { review, moves } = (this.story = story);
    this.summary.textContent = review ? review.reason : say("page-review-working");
    this.played = undefined;
    this.toTurn.hidden = !review?.turns.length;
    this.toLine.hidden = !review?.turns.some(({ line }) => line.length > 0);
    this.playback.load(moves.length + 1);
  }

  /**
   * @param {number | undefined} step By default, the last.
   * @param {Turn} [played]
   */
  goTo(step, played) {
    this.played = played;
    this.playback.seek(step ?? this.playback.last);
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
    this.step = step;
    if (this.played && step !== startOfLine(this.played)) this.played = undefined;
    const line = this.played?.line ?? [];
    [...moves.slice(0, step), ...line].forEach((square, index) => {
      const mark = mover(index + 1) === "X" ? "cross" : "nought";
      Object.assign(cellOf(square), { mark, note: `${index + 1}`, isFaint: index >= step });
    });

    const isShown = (/** @type {Turn} */ turn) => turn.number === step && !this.played;
    const [square, turns] = [moves[step - 1], review?.turns.filter(isShown) ?? []];
    const tone = turns.length > 0 ? "bad" : "good";
    for (const each of this.played ? line : [square].filter(Boolean))
      Object.assign(cellOf(each), { colour: COLOURS[tone], tone });
    for (const { better } of turns)
      Object.assign(cellOf(better), { mark: "target", colour: COLOURS.good, tone: "good" });
    this.board.draw({ ...picture, strokes: step === moves.length ? end.strokes : [] });

    const title = square ? say("page-review-move", { step, player: mover(step), square }) : say("page-review-start");
    if (this.played) {
      // A line may end with the loser's forbidden move, so its last mover need not be the winner.
      const winner = mover(this.played.number + Number(this.played.kind === "allowed_win"));
      this.verdict.show(say("page-review-forced-win", { winner }), line.join(" "), "good");
    } else if (review && turns.length > 0) {
      this.verdict.show(title, review.sentences.filter((_, at) => isShown(review.turns[at])).join(" "), "bad");
    } else this.verdict.show(title, step === moves.length ? ending : outlook(review?.moves[step - 1]?.value));
  }
}
