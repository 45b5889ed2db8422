// The set-up scripts, with the real programs and stand-ins for their downloads. tests/package builds dist/ this way.
import { renameSync } from 'node:fs';
import { join } from 'node:path';
import { test as base, describe, expect } from 'vitest';
import { nativeTools } from '../../../scripts/toolchain/native';
import { versionOf } from '../../../scripts/toolchain/shell';
import { BareMachine, shellScript } from '../../support/machine/bare-machine';
import { disguised, emscriptenFolder, launcher, realProgram } from '../../support/machine/real-programs';

const test = base.extend({
  machine: async ({ skip }, use) => {
    skip(process.platform === 'win32', 'The stand-ins are shell scripts.');
    const machine = new BareMachine();
    await use(machine);
    machine.remove();
  },
});

const launchers = (...names) => Object.fromEntries(names.map((name) => [name, launcher(name)]));
const atVersion = (name, version) => disguised(name, `s/ [0-9][0-9.]*/ ${version}/`);
const failure = (text) => ({ failure: expect.stringContaining(text) });
const fromEmsdk = (name) => expect.stringMatching(`/cache/emsdk-\\w+/upstream/emscripten/${name}$`);
const fromWheel = (name) => expect.stringMatching(`/cache/[\\w-]+-wheels-\\w+/bin/${name}$`);

test('a version is read from either stream, and not from a program that fails', ({ machine }) => {
  machine.install({ out: launcher('cmake'), err: `${launcher('cmake')} >&2`, bad: `(${launcher('cmake')}); exit 1` });
  const [out, err, bad] = ['out', 'err', 'bad'].map((name) => versionOf(name, machine.env));
  expect(out).toMatch(/^\d+\.\d+\.\d+$/);
  expect([err, bad]).toEqual([out, undefined]);
});

describe('building', () => {
  const TOOLS = "working(emscriptenEnv(), 'emcc', 'cmake', 'ninja')";
  const CMAKE = "working(withBuildTools(projectEnv), 'cmake')";

  test('a bare machine gets Emscripten, CMake and Ninja, and then needs no network', ({ machine }) => {
    machine.offerEmsdk();
    machine.offerBuildTools();
    const expected = [fromEmsdk('emcc'), fromWheel('cmake'), fromWheel('ninja')];
    expect(machine.evaluate(TOOLS)).toEqual(expected);
    machine.goOffline();
    expect(machine.evaluate(TOOLS)).toEqual(expected);
  });

  test('emsdk and emcc run where Python is only `py`, as on Windows', ({ machine }) => {
    machine.install(launchers('cmake', 'ninja'));
    machine.install({ python3: `exec "${machine.python}" "$@"` });
    renameSync(join(machine.bin, 'python3'), join(machine.bin, 'py'));
    machine.offerEmsdk();
    expect(machine.evaluate(TOOLS)[0]).toEqual(fromEmsdk('emcc'));
  });

  test('wheels replace a CMake that is too old, after conda-forge has failed', ({ machine }) => {
    machine.install(launchers('cmake', 'ninja'));
    expect(machine.evaluate(CMAKE)).toEqual([join(machine.bin, 'cmake')]);
    machine.install({ cmake: atVersion('cmake', '3.16.3'), micromamba: 'exit 1' });
    machine.offerBuildTools();
    expect(machine.evaluate(CMAKE)).toEqual([fromWheel('cmake')]);
  });

  test("wheels are installed by a Python without ensurepip, as Debian's is", ({ machine }) => {
    const refusals =
      '*ensurepip*) exit 1;; *--without-pip*) ;; *"-m venv"*) exit 1;; *sys.executable*) echo "$0"; exit;;';
    machine.install({ python3: `case "$*" in ${refusals} esac\nexec "${machine.python}" "$@"` });
    machine.offerBuildTools();
    expect(machine.evaluate(CMAKE)).toEqual([fromWheel('cmake')]);
  });

  test('a wheel that is missing, or whose program does not run, is not stamped', ({ machine }) => {
    machine.offerWheel('cmake', '4.2.3');
    expect(machine.evaluate(CMAKE)).toEqual(failure('ninja==1.13.2 could not be installed'));
    machine.offerWheel('ninja', '1.13.2', { 'ninja-1.13.2.data/scripts/ninja': shellScript('exit 1') });
    expect(machine.evaluate(CMAKE)).toEqual(failure('could not be installed'));
    expect(machine.finished).toEqual([]);
  });

  for (const [fault, emsdk] of Object.entries({
    'installs nothing': { works: [] },
    'activates nothing': { works: ['install'] },
    'installs another version': { version: '4.0.90' },
  })) {
    test(`an emsdk that exits with 0 but ${fault} is not stamped, and is tried again`, ({ machine }) => {
      machine.install(launchers('cmake', 'ninja', 'emcc'));
      machine.offerEmsdk(emsdk);
      expect(machine.evaluate(TOOLS)).toEqual(failure('Emscripten 4.0.9 could not be installed'));
      expect(machine.finished).toEqual([]);
      machine.offerEmsdk();
      expect(machine.evaluate(TOOLS)[0]).toEqual(fromEmsdk('emcc'));
    });
  }

  test('an emcc on PATH, and its settings, are used only when asked for', ({ machine }) => {
    machine.install(launchers('cmake', 'ninja', 'emcc', 'em-config'));
    for (const name of ['LLVM_ROOT', 'BINARYEN_ROOT']) machine.env[`EM_${name}`] = emscriptenFolder(name);
    machine.offerEmsdk();
    const CLANG = "output(['em-config', 'LLVM_ROOT'], emscriptenEnv())";
    expect(machine.evaluate(TOOLS)[0]).toEqual(fromEmsdk('emcc'));
    expect(machine.evaluate(CLANG)).toContain(machine.cache);
    machine.env.ASTAR_SYSTEM_EMCC = '1';
    expect(machine.evaluate(TOOLS)[0]).toBe(join(machine.bin, 'emcc'));
    machine.install({ emcc: atVersion('emcc', '3.1.6') });
    expect(machine.evaluate(TOOLS)).toEqual(failure('must be 4.0.9 or later'));
  });
});

describe('checking the C++', () => {
  const LINTERS = ['clang-format', 'clang-tidy'];

  test('linters on PATH are used at the pinned major version, and otherwise fetched', ({ machine }) => {
    const found = () => machine.evaluate(`working(linterEnv(), ...${JSON.stringify(LINTERS)})`);
    machine.offerWheel('clang-format', '21.1.8');
    machine.offerWheel('clang-tidy', '21.1.6');
    machine.install(launchers(...LINTERS));
    expect(found()).toEqual(LINTERS.map((name) => join(machine.bin, name)));
    machine.install({ 'clang-tidy': atVersion('clang-tidy', '14.0.6') });
    expect(found()).toEqual(LINTERS.map(fromWheel));
  });

  /** The real compiler, with its linker, but for arguments like `refused`. */
  const compiler = (name, refused = 'nothing') =>
    `case "$*" in ${refused}) exit 1;; esac\nPATH="${nativeTools().env.PATH}"\n${launcher(name)}`;
  const apples = () =>
    `[ "$1" = --version ] && { ${disguised('clang++', '1s/^/Apple /')}; exit; }\n${compiler('clang++', '*fuzzer*')}`;

  for (const [name, compilers, chosen, hasSanitizers] of [
    ['a complete Clang comes first', () => [compiler('clang++'), compiler('g++')], 'clang++', true],
    [
      'GCC comes before a Clang without libFuzzer',
      () => [compiler('clang++', '*fuzzer*'), compiler('g++')],
      'g++',
      true,
    ],
    ["Apple's Clang needs no libFuzzer", () => [apples(), 'exit 1'], 'clang++', true],
    ['a compiler without sanitizers still builds', () => ['exit 1', compiler('g++', '*sanitize*')], 'g++', false],
  ]) {
    test(name, ({ machine, skip }) => {
      const hasBoth = process.platform === 'linux' && realProgram('clang++') && realProgram('g++');
      const { cmakeFlags, hasSanitizers: isComplete } = nativeTools();
      skip(!hasBoth || !isComplete || !cmakeFlags[0].endsWith('clang++'), 'This needs GCC and a complete Clang.');
      const [clang, gcc] = compilers();
      machine.install({ ...launchers('cmake', 'ninja'), 'clang++': clang, 'g++': gcc });
      const tools = machine.evaluate('nativeTools()');
      expect(tools.cmakeFlags).toContain(`-DCMAKE_CXX_COMPILER=${machine.bin}/${chosen}`);
      expect(tools.hasSanitizers).toBe(hasSanitizers);
    });
  }

  // Zig is too large to fetch for one test. `zig c++` is Clang with Zig's headers, so Emscripten's Clang stands in.
  test("a machine without a compiler gets Zig's, and clang-tidy its headers", ({ machine }) => {
    const clang = join(emscriptenFolder('LLVM_ROOT'), 'clang++');
    machine.install(launchers('cmake', 'ninja'));
    machine.offerWheel('ziglang', '0.15.2', {
      'ziglang/__init__.py': '',
      'ziglang/__main__.py': '',
      'ziglang/zig': shellScript(`shift\nexec "${clang}" -isystem /zig/include -D_LIBCPP_ABI_VERSION=1 "$@"`),
    });
    const { cmakeFlags, tidyFlags, hasSanitizers } = machine.evaluate('nativeTools()');
    expect(cmakeFlags).toContainEqual(expect.stringMatching(/^-DCMAKE_CXX_COMPILER=.*\/ziglang\/zig-c\+\+$/));
    expect(tidyFlags).toContain('--extra-arg=-isystem/zig/include');
    expect(tidyFlags).toContain('--extra-arg=-D_LIBCPP_ABI_VERSION=1');
    expect(hasSanitizers).toBe(false);
  });
});
