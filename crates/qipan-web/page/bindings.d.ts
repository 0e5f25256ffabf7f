/** What wasm-bindgen's script gives worker.js. */
declare const wasm_bindgen: {
  initSync(options: { module: WebAssembly.Module }): void;
  ask(question: string, body: string): void;
};
