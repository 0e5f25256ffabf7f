/** Takes questions to the library, compiled to WebAssembly. Each has a worker, so the page never waits. */

import { say } from "./words.js";

/** Most questions end by themselves within this, and their workers can then be used again. */
const MILLISECONDS_OF_GRACE = 60;
/** A worker never gives memory back, so one that has worked for so long is not kept. */
const MILLISECONDS_TO_WEAR_OUT = 2000;

/** @type {{ worker: string, engine: string }} */
const cargo = JSON.parse(document.getElementById("cargo")?.textContent ?? "");
const script = URL.createObjectURL(new Blob([cargo.worker], { type: "text/javascript" }));
const compiled = fetch(`data:application/gzip;base64,${cargo.engine}`)
  .then(({ body }) => new Response(body?.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer())
  .then(WebAssembly.compile);
const idle = [new Worker(script)];

/** @type {typeof import("./engine.js").send} */
export async function send(question, body, signal, report) {
  const engine = await compiled;
  signal.throwIfAborted();
  const [worker, start] = [idle.pop() ?? new Worker(script), performance.now()];
  return new Promise((resolve, reject) => {
    let [timer, isEnded] = [0, false];
    const end = () => {
      isEnded = true;
      worker.terminate();
    };
    const giveUp = () => {
      timer = setTimeout(end, MILLISECONDS_OF_GRACE);
      reject(signal.reason);
    };
    signal.addEventListener("abort", giveUp);
    worker.onmessage = ({ data }) => {
      /** @type {import("./engine.js").Message} */
      const message = JSON.parse(data);
      if ("progress" in message) return signal.aborted || report(message.progress);
      clearTimeout(timer);
      signal.removeEventListener("abort", giveUp);
      if (performance.now() - start < MILLISECONDS_TO_WEAR_OUT && !isEnded) idle.push(worker);
      else end();
      resolve(message);
    };
    worker.onerror = (event) => {
      event.preventDefault();
      end();
      reject(new Error(event.message));
    };
    worker.postMessage({ engine, question, body });
  });
}

/** @type {typeof import("./engine.js").trouble} */
export function trouble() {
  return say(
    "The engine stopped. The browser may be short of memory, or too old; your board is kept.",
    "引擎已停止，可能是浏览器内存不足或版本过旧。棋盘不会丢失。",
  );
}

/**
 * Nothing tells when it would go better, so it is left to the person to try again.
 * @type {typeof import("./engine.js").whenBack}
 */
export function whenBack() {}
