/** Takes questions to `qipan serve`. In the page that is one file, engine-in-workers.js stands in for this module. */

import { say } from "./words.js";

/**
 * @typedef {{ status: number, body: any }} Response Its status is as in HTTP.
 * @typedef {Response | { progress: number }} Message
 */

const MILLISECONDS_BETWEEN_TRIES = 1500;

/**
 * @param {string} question
 * @param {string} body
 * @param {AbortSignal} signal Leaving also ends the search.
 * @param {(progress: number) => void} report
 * @returns {Promise<Response>}
 */
export async function send(question, body, signal, report) {
  const headers = { accept: "application/x-ndjson" };
  const response = await fetch(`api/${question}`, { method: "POST", headers, body, signal });
  if (!response.ok || !response.body) return { status: response.status, body: await response.json() };
  const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
  let [unfinished, answer] = ["", /** @type {Response | undefined} */ (undefined)];
  for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
    const lines = (unfinished + chunk.value).split("\n");
    unfinished = lines.pop() ?? "";
    for (const message of /** @type {Message[]} */ (lines.map((line) => JSON.parse(line)))) {
      if ("progress" in message) report(message.progress);
      else answer = message;
    }
  }
  if (!answer) throw new Error("the answer broke off");
  return answer;
}

/** What to tell a person when `send` fails. */
export function trouble() {
  return say(
    "The server does not answer. Start qipan serve again; your board is kept.",
    "服务器没有响应。请重新运行 qipan serve，棋盘不会丢失。",
  );
}

/**
 * Calls back once it is worth asking again.
 * @param {() => void} retry
 * @param {AbortSignal} signal
 */
export function whenBack(retry, signal) {
  const knock = () => fetch("icon.svg", { method: "HEAD", signal }).then(retry, () => whenBack(retry, signal));
  if (!signal.aborted) setTimeout(knock, MILLISECONDS_BETWEEN_TRIES);
}
