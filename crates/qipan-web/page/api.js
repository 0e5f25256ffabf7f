/** Asks the engine. */

import { send, trouble } from "./engine.js";
import { language, say } from "./words.js";

/** @typedef {import("./routes.js").Routes} Routes These types are made from the engine's, by generate.js. */

/**
 * @template {keyof Routes} Name
 * @typedef {Routes[Name]["question"]} Question
 */

/**
 * @template {keyof Routes} Name
 * @typedef {Routes[Name]["answer"]} Answer
 */

/** The engine did not answer at all, so the same question may yet succeed. */
export class Outage extends Error {}

/**
 * @template {keyof Routes} Name
 * @param {Name} question
 * @param {Question<Name>} fields
 * @param {AbortSignal} signal Ends the search.
 * @param {(progress: number) => void} report Hears what share of a long question is done.
 * @returns {Promise<Answer<Name>>}
 */
export async function ask(question, fields, signal, report = () => {}) {
  const sent = send(question, JSON.stringify({ ...fields, lang: language() }), signal, report);
  const { status, body } = await sent.catch((cause) => {
    signal.throwIfAborted();
    throw new Outage(trouble(), { cause });
  });
  signal.throwIfAborted();
  if (status === 200) return body;
  const cause = body.error.replace(/[.。]$/, "");
  throw new Error(
    status === 422
      ? say(`The answer is ${cause}.`, `${cause}。`)
      : say(`That cannot be used: ${cause}.`, `输入有误：${cause}。`),
  );
}
