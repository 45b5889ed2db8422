import './build';
import { resolve } from 'node:path';
import { ensureChromium } from './toolchain/chromium';
import { projectEnv, run } from './toolchain/shell';

// npm moves to the project's folder, so a relative path is read from where the command was typed.
const words = process.argv
  .slice(3)
  .map((word) => (word.startsWith('--') ? word : resolve(process.env.INIT_CWD ?? '', word)));
run(['tsx', 'tests/bench/index.ts', ...words], 'See its output above.', {
  ...projectEnv,
  CHROME_PATH: ensureChromium(),
});
