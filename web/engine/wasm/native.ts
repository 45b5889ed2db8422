import createModule, { type MainModule } from '#native/engine.js';
import { throwOutOfMemory } from '../api/errors';
import { fromBase64 } from './base64';

/** The WebAssembly module. */
export interface Native {
  readonly module: MainModule;
  /** Where the stack pointer is between calls. */
  readonly stackBase: number;
}

export async function loadNative(): Promise<Native> {
  // In the site this is a file of its own, so that the page's code runs while it is still on its way.
  const { default: deflatedWasm } = await import('#native/wasm.js');
  const deflated = new Response(fromBase64(deflatedWasm));
  const wasm = await new Response(deflated.body?.pipeThrough(new DecompressionStream('deflate'))).arrayBuffer();
  const compiled = await WebAssembly.compile(wasm);
  const module = await new Promise<MainModule>((resolve, reject) => {
    const instantiateWasm = (imports: WebAssembly.Imports, receive: (instance: WebAssembly.Instance) => void): void =>
      void WebAssembly.instantiate(compiled, imports).then(receive).catch(reject);
    createModule({ instantiateWasm, throwOutOfMemory }).then(resolve, reject);
  });
  return { module, stackBase: module.stackSave() };
}
