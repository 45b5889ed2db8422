import { readFileSync, writeFileSync } from 'node:fs';
import { deflateSync } from 'node:zlib';
import { cmakeBuild } from './toolchain/cmake';
import { emscriptenEnv } from './toolchain/emscripten';
import { announce } from './toolchain/shell';

/** Writes the module that web/engine imports as `#native/…`. */
export function compileEngine(): void {
  const env = emscriptenEnv();
  announce('Compiling the engine to WebAssembly (the first time takes about a minute)');
  cmakeBuild('build/wasm', [], env, ['emcmake']);

  // A page opened from disk cannot fetch, so the bytes go inside the script. Base64 hides their
  // patterns from a server's gzip, so they are compressed first.
  const bytes = deflateSync(readFileSync('build/wasm/native.wasm'), { level: 9 }).toString('base64');
  writeFileSync('build/wasm/bytes.js', `export default '${bytes}';\n`);
  writeFileSync('build/wasm/bytes.d.ts', 'declare const bytes: string;\nexport default bytes;\n');
}
