// A machine with only Node, git and Python, whose downloads come from folders that a test fills.
// A stand-in replaces only the download: what it holds runs the real program.
import { execFileSync, spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, mkdtempSync, readdirSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { pythonPath } from '../../../scripts/toolchain/python';
import { launcher, realProgram } from './real-programs';
import { standInEmsdk } from './stand-in-emsdk';

const print = (program, ...args) => execFileSync(program, args, { encoding: 'utf8', stdio: 'pipe' }).trim();

export const shellScript = (body) => `#!/bin/sh\n${body}\n`;

function writeFiles(folder, files) {
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), text, { mode: 0o755 });
  }
}

export class BareMachine {
  root = mkdtempSync(join(tmpdir(), 'astar machine '));
  bin = join(this.root, 'bin');
  cache = join(this.root, 'cache');
  python = pythonPath();
  env = {
    PATH: this.bin,
    HOME: this.root,
    ASTAR_LAB_CACHE: this.cache,
    PIP_CONFIG_FILE: '/dev/null',
    PIP_NO_INDEX: '1',
    PIP_FIND_LINKS: pathToFileURL(join(this.root, 'wheels')).href,
    GIT_ALLOW_PROTOCOL: 'file',
    GIT_CONFIG_COUNT: '1',
    GIT_CONFIG_KEY_0: `url.${pathToFileURL(this.root)}/repositories/.insteadOf`,
    GIT_CONFIG_VALUE_0: 'https://github.com/',
  };

  constructor() {
    for (const folder of ['bin', 'cache', 'wheels']) mkdirSync(join(this.root, folder));
    const programs = { node: process.execPath, python3: this.python };
    // git's own scripts need the last three.
    for (const name of ['git', 'sh', 'sed', 'basename', 'uname']) programs[name] = realProgram(name);
    for (const [name, path] of Object.entries(programs)) symlinkSync(path, join(this.bin, name));
  }

  /** Puts shell scripts on PATH. */
  install(programs) {
    for (const [name, body] of Object.entries(programs)) {
      rmSync(join(this.bin, name), { force: true });
      writeFiles(this.bin, { [name]: shellScript(body) });
    }
  }

  /** Without `files`, the wheel has one program, which launches the real one. */
  offerWheel(name, version, files) {
    const stem = `${name.replaceAll('-', '_')}-${version}`;
    const folder = join(this.root, 'unpacked', stem);
    writeFiles(folder, {
      ...(files ?? { [`${stem}.data/scripts/${name}`]: shellScript(launcher(name)) }),
      [`${stem}.dist-info/METADATA`]: `Metadata-Version: 2.1\nName: ${name}\nVersion: ${version}\n`,
      [`${stem}.dist-info/WHEEL`]: 'Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any\n',
      [`${stem}.dist-info/RECORD`]: '',
    });
    const contents = readdirSync(folder).map((entry) => join(folder, entry));
    print(this.python, '-m', 'zipfile', '-c', join(this.root, 'wheels', `${stem}-py3-none-any.whl`), ...contents);
  }

  offerBuildTools() {
    this.offerWheel('cmake', '4.2.3');
    this.offerWheel('ninja', '1.13.2');
  }

  offerEmsdk(faults) {
    this.offerRepository('emscripten-core/emsdk', '4.0.9', { emsdk: shellScript(standInEmsdk(faults)) });
  }

  offerRepository(name, tag, files) {
    const folder = join(this.root, 'repositories', name);
    rmSync(folder, { recursive: true, force: true });
    writeFiles(folder, files);
    const author = ['-c', 'user.name=test', '-c', 'user.email=test@example.com'];
    for (const args of [['init'], ['add', '.'], ['commit', '-m', tag], ['tag', tag]]) {
      execFileSync('git', [...author, ...args], { cwd: folder, env: this.env, stdio: 'pipe' });
    }
  }

  goOffline() {
    for (const folder of ['wheels', 'repositories']) rmSync(join(this.root, folder), { recursive: true, force: true });
  }

  /** The names of the tools that are stamped as finished. */
  get finished() {
    const stamped = readdirSync(this.cache).filter((folder) => existsSync(join(this.cache, folder, '.finished')));
    return stamped.map((folder) => folder.replace(/-\w+$/, '')).sort();
  }

  /** The value of an expression over the toolchain's functions, or `{ failure }` with what the user would read. */
  evaluate(expression) {
    const script = `
      import { withBuildTools } from './scripts/toolchain/cmake.ts';
      import { emscriptenEnv } from './scripts/toolchain/emscripten.ts';
      import { linterEnv, nativeTools } from './scripts/toolchain/native.ts';
      import { Failure, find, output, projectEnv, succeeds } from './scripts/toolchain/shell.ts';
      const working = (env, ...programs) =>
        programs.map((program) => succeeds([program, '--version'], env) && find([program], env));
      try {
        console.log('\\n' + JSON.stringify(${expression}));
      } catch (error) {
        if (!(error instanceof Failure)) throw error;
        console.log('\\n' + JSON.stringify({ failure: error.message }));
      }`;
    const args = ['--import=tsx', '--input-type=module', '--eval', script];
    const { status, stdout, stderr } = spawnSync(process.execPath, args, { env: this.env, encoding: 'utf8' });
    if (status !== 0) throw new Error(stderr);
    return JSON.parse(stdout.trim().split('\n').at(-1));
  }

  remove() {
    rmSync(this.root, { recursive: true, force: true });
  }
}
