/** Plays against the solver. */

import { linkTo } from "../address.js";
import { ask } from "../api.js";
import { Board } from "../board.js";
import { button, html } from "../dom.js";
import { COLOURS, withMarks } from "../pictures.js";
import { actions, besidePanel, Verdict } from "../verdict.js";
import { say } from "../words.js";
import { blank, Game, headline } from "./game.js";

/** @param {import("../view.js").View} view */
export function play(view) {
  const [game, verdict, last] = [
    new Game(view, blank(3, 3)),
    new Verdict(),
    html("p", { class: "lead", role: "status" }),
  ];
  const side = view.choice(
    say("page-game-side"),
    "side",
    [
      ["x", "X"],
      ["o", "O"],
    ],
    { guess: undefined },
  );
  const values = view.choice(say("page-game-values"), "values", [
    ["shown", say("page-game-values-shown")],
    ["hidden", say("page-game-values-hidden")],
  ]);
  /** @type {string[]} The squares that the person may take now. */
  let open = [];
  const board = new Board(say("page-game-board"), {
    choose: (cell) => {
      const name = game.read().names[cell];
      if (open.includes(name)) view.set({ moves: [...view.list("moves"), name].join(), guess: undefined });
    },
  });
  /** How many moves an undo keeps: those before the person's last one. */
  let earlier = -1;
  const undo = button(say("page-game-undo"), () =>
    view.set({ moves: view.list("moves").slice(0, earlier).join(), guess: undefined }),
  );

  const onward = html("a", { class: "button" }, say("page-game-review"));

  view.watch(async (signal) => {
    const { question, names } = game.read();
    const { moves } = question;
    [onward.href, onward.hidden] = [
      linkTo("tictactoe-review", { ...question, board: undefined, moves: moves.join() }),
      moves.length === 0,
    ];
    open = [];
    const now = await ask("tictactoe/judge", question, signal);
    const isSolversMove = moves.length > 0 && now.last_mover !== side.value();
    earlier = moves.length - (isSolversMove ? 2 : 1);
    undo.disabled = earlier < 0;
    const square = moves[moves.length - 1];
    const played = view.number("guess", 0, 0, 1)
      ? say("page-game-solver-guessed", { square })
      : say("page-game-solver-played", { square });
    last.textContent = isSolversMove ? played : "";
    if (now.verdict === "invalid" || !now.to_move) {
      board.draw(now.picture);
      return verdict.show(headline(now.verdict), now.reason, now.verdict === "invalid" ? "bad" : "good");
    }

    const picture = withMarks(now.position);
    for (const square of now.forbidden ?? [])
      Object.assign(picture.cells[names.indexOf(square)], { label: "!", colour: COLOURS.bad, tone: "bad" });
    board.draw(picture);
    if (now.to_move !== side.value()) {
      verdict.show(say("page-game-thinking"));
      const { best, guess } = await ask("tictactoe/solve", question, signal);
      return view.set({ moves: [...moves, best ?? guess].join(), guess: best ? undefined : 1 }, false);
    }
    open = names.filter((_, cell) => !picture.cells[cell].mark);
    verdict.show(say("page-game-your-move"));
    if (values.value() === "hidden") return;
    const solution = await ask("tictactoe/solve", { ...question, all_moves: true }, signal);
    board.draw(solution.picture);
    verdict.show(say("page-game-your-move-value", { value: headline(solution.value) }), solution.reason);
  });

  const paste = game.pasteBox(({ start, moves }) => ({ position: start, moves: moves.join(), guess: undefined }));
  const again = button(say("page-game-new"), () =>
    view.set({ position: blank(game.read().width, game.read().height), moves: undefined }),
  );
  return [
    html("div", { class: "row" }, ...game.menus(), side.element, values.element),
    besidePanel(board, verdict.element, actions(undo, again, onward), last, paste),
  ];
}
