import { rmSync, writeFileSync } from 'node:fs';
import { build, type BuildOptions } from 'esbuild';
import { announce, run } from './toolchain/shell';

const shared: BuildOptions = {
  bundle: true,
  minify: true,
  target: 'es2022',
};

/** Writes dist/. */
export async function bundle(): Promise<void> {
  announce('Bundling dist/');
  rmSync('dist', { recursive: true, force: true });
  await build({ ...shared, entryPoints: ['web/engine/index.ts'], format: 'esm', outfile: 'dist/engine.js' });
}
