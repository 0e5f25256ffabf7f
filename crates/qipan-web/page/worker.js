/** Answers one question at a time. It is joined to the end of wasm-bindgen's script, which loads the engine. */

/* global wasm_bindgen */

addEventListener("message", ({ data: { engine, question, body } }) => {
  wasm_bindgen.initSync({ module: engine });
  wasm_bindgen.ask(question, body);
});
