/** Reviews a game that is pasted, or was just played. */

import { ask } from "../api.js";
import { html } from "../dom.js";
import { withMarks } from "../pictures.js";
import { besidePanel } from "../verdict.js";
import { RESTART } from "../view.js";
import { blank, Game } from "./game.js";
import { Replay } from "./replay.js";

/** @param {import("../view.js").View} view */
export function review(view) {
  const [game, replay] = [new Game(view, blank(3, 3)), new Replay(view.cursorStore(1, false))];

  view.watch(async (signal) => {
    if (!view.text("position") && !view.text("moves")) return view.set({ moves: "b2,b3,a1,c3,a3,a2,c1" }, false);
    const { question } = game.read();
    replay.playback.unload();
    replay.board.draw(withMarks(question.position));
    // The game can be stepped through while it is reviewed.
    replay.load(await ask("tictactoe/story", question, signal));
    replay.load(await ask("tictactoe/story", { ...question, reviewed: true }, signal));
  });

  const paste = game.pasteBox(({ start, moves }) => ({ position: start, moves: moves.join(), ...RESTART }), true);
  return [html("div", { class: "row" }, game.ruleMenu()), besidePanel(replay.board, ...replay.panel, paste)];
}
