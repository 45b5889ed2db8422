import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { bundle } from './bundle';
import { compileEngine } from './compile-engine';
import { cppFiles } from './cpp-files';
import { ensureChromium } from './toolchain/chromium';
import { cmakeBuild } from './toolchain/cmake';
import { emscriptenEnv } from './toolchain/emscripten';
import { linterEnv, type NativeTools, nativeTools } from './toolchain/native';
import { oldFirefox } from './toolchain/old-firefox';
import { announce, Failure, output, projectEnv, run, runInParallel } from './toolchain/shell';

const FIX = 'See its output above.';
const FORMAT = '`npm run format` fixes what it can.';

function buildNative(folder: string, flags: string[]): NativeTools {
  const tools = nativeTools();
  cmakeBuild(folder, [...tools.cmakeFlags, ...flags], tools.env);
  return tools;
}

const buildPlain = (): NativeTools => buildNative('build/native', ['-DCMAKE_BUILD_TYPE=Release']);

function playwright(project: string): void {
  run(['playwright', 'test', `--project=${project}`], FIX, { ...projectEnv, CHROME_PATH: ensureChromium() });
}

async function tidy(): Promise<void> {
  const forNative = ['-p', 'build/native', ...buildPlain().tidyFlags];
  const sysroot = join(output(['em-config', 'CACHE'], emscriptenEnv()).trim(), 'sysroot');
  const headers = [`--sysroot=${sysroot}`, '-isystem', join(sysroot, 'include', 'compat')];
  const forWasm = ['--', '-std=c++20', '-Icpp', '--target=wasm32-unknown-emscripten', ...headers];
  const commands = cppFiles()
    .filter((file) => file.endsWith('.cpp'))
    .map((file) => ['clang-tidy', '--quiet', file, ...(file.includes('wasm') ? forWasm : forNative)]);
  await runInParallel(commands, availableParallelism(), linterEnv());
}

const stages: Record<string, () => void | Promise<void>> = {
  lint() {
    run(['biome', 'ci', '--error-on-warnings'], FORMAT);
    run(['clang-format', '--dry-run', '--Werror', ...cppFiles()], FORMAT, linterEnv());
  },
  types: () => run(['tsc'], FIX),
  floor() {
    const fix = 'See "Older browsers" in docs/building.md.';
    run(['eslint', '--config', 'scripts/floor/eslint.config.js', 'web', 'site'], fix);
  },
  tidy,
  engine() {
    const { env, hasSanitizers } = buildPlain();
    const ctest = (folder: string): void =>
      run(['ctest', '--test-dir', folder, '--output-on-failure', '-j2'], FIX, env);
    ctest('build/native');
    if (hasSanitizers) {
      buildNative('build/sanitize', ['-DASTAR_SANITIZE=ON']);
      ctest('build/sanitize');
    } else
      console.warn('Skipped the sanitizers and the fuzzer, which this compiler lacks. micromamba would fetch them.');
  },
  unit() {
    buildPlain();
    run(['vitest', 'run'], FIX);
  },
  package: () => playwright('package'),
  browser() {
    // Fetched here, where no test's time limit is running.
    oldFirefox();
    playwright('browser');
  },
};

const names = Object.keys(stages);
const chosen = process.argv.length > 3 ? process.argv.slice(3) : names;
const unknown = chosen.find((name) => !names.includes(name));
if (unknown) throw new Failure(`There is no stage "${unknown}". Choose from ${names.join(', ')}.`);

await compileEngine();
await bundle();
for (const name of chosen) {
  announce(`Checking: ${name}`);
  await stages[name]?.();
}
announce(`Passed: ${chosen.join(', ')}`);
