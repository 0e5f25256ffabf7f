/** Starts a player in a file that holds its own recording. */

import { Board } from "./board.js";
import { fill, html, prefersStillness } from "./dom.js";
import { SearchPlayer, TourPlayer } from "./knight/players.js";
import { overlays, Player, unpack } from "./queens/player.js";
import { Replay } from "./tictactoe/replay.js";
import { besidePanel, Verdict } from "./verdict.js";
import { grouped, say } from "./words.js";

/** @typedef {[string, ...import("./dom.js").Child[]]} Contents A title, and what stands under it. */

const recording = JSON.parse(document.getElementById("cargo")?.textContent ?? "");

/**
 * @param {number} speed
 * @returns {import("./transport.js").Keeper}
 */
function keeper(speed, isPlaying = !prefersStillness()) {
  return { recall: () => ({ step: 0, speed, isPlaying }), fail: reportError };
}

/** @returns {Contents} */
function queens() {
  const { n, method, outline, window, is_cut: isCut } = recording;
  const [frames, player] = [unpack(window), new Player(keeper(4))];
  const change = () => {
    player.overlay = overlay.value;
    player.transport.move({});
  };
  const overlay = html("select", { change }, ...overlays().map(([value, name]) => html("option", { value }, name)));
  player.load([{ n, method, outline, frame: (step) => frames[step], isCut }]);
  const caveat = say(
    `This file holds only the first ${grouped(outline.length)} steps. The search goes on after them.`,
    `本文件只包含前 ${grouped(outline.length)} 步，搜索到此并未结束。`,
  );
  const field = html("label", { class: "field" }, html("span", {}, say("Number the squares", "格子编号")), overlay);
  return [
    say(`${n} queens`, `${n} 皇后`),
    isCut && html("p", { class: "alert" }, caveat),
    html("div", { class: "row" }, field),
    player.element,
  ];
}

/** @returns {Contents} */
function search() {
  const [board, verdict] = [new Board(say("The knight's board", "马的棋盘")), new Verdict()];
  const player = new SearchPlayer(board, verdict, keeper(1));
  player.load(recording.map, recording.path ?? undefined);
  return [say("A knight's search", "马的逐层搜索"), besidePanel(board, verdict.element, player.transport.element)];
}

/** @returns {Contents} */
function tour() {
  const [board, verdict] = [new Board(say("The knight's board", "马的棋盘")), new Verdict()];
  const player = new TourPlayer(board, verdict, keeper(4));
  player.load(recording.tour);
  return [say("A knight's tour", "马的周游"), besidePanel(board, verdict.element, player.transport.element)];
}

/** @returns {Contents} */
function game() {
  const replay = new Replay(keeper(1, false));
  replay.load(recording.story);
  return [say("A game", "一局棋"), besidePanel(replay.board, ...replay.panel)];
}

/** @type {Record<string, () => Contents>} */
const kinds = { queens, search, tour, game };
const [title, ...contents] = kinds[recording.kind]();
document.title = title;
fill(document.body, html("main", {}, html("h1", {}, title), html("div", { class: "view" }, ...contents)));
