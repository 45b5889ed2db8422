import { readFileSync, writeFileSync } from 'node:fs';
import { deflateSync } from 'node:zlib';
import { writeDeclarations } from './declarations';
import { cmakeBuild } from './toolchain/cmake';
import { emscriptenEnv } from './toolchain/emscripten';
import { announce } from './toolchain/shell';

/** A page opened from disk cannot fetch, so the module goes inside the script. A server's gzip does little for base64. */
function writeWasm(wasm: Uint8Array): void {
  writeFileSync('build/wasm/wasm.d.ts', 'declare const deflated: string;\nexport default deflated;\n');
  writeFileSync('build/wasm/wasm.js', `export default '${deflateSync(wasm).toString('base64')}';\n`);
}

/** Writes the modules that web/engine imports as `#native/…`. */
export async function compileEngine(): Promise<void> {
  const env = emscriptenEnv();
  announce('Compiling the engine to WebAssembly (the first time takes a minute or two)');
  cmakeBuild('build/wasm', [], env, ['emcmake']);
  const wasm = readFileSync('build/wasm/engine.wasm');
  writeWasm(wasm);
  await writeDeclarations(wasm);
}
