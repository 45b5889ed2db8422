// A native C++ compiler for a machine without conda-forge: its own, or else Zig's, which is the one that has a wheel.
import { existsSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { printedBy } from './python';
import { errorOutput, find, output, succeeds } from './shell';
import { wheelPrograms } from './wheels';

export interface Compiler {
  cmakeFlags: string[];
  /** What clang-tidy needs to find this compiler's standard library. */
  tidyFlags: string[];
  hasSanitizers: boolean;
}

const PROBE = `
#include <span>
#if defined(__clang__) ? __clang_major__ < 16 : __GNUC__ < 12
#error too old for the engine's C++20
#endif
#ifdef FUZZER
extern "C" int LLVMFuzzerTestOneInput(const unsigned char*, std::size_t) { return 0; }
#else
int main() {}
#endif
`;

function withProbe<T>(use: (source: string, program: string) => T): T {
  const folder = mkdtempSync(join(tmpdir(), 'astar-probe-'));
  try {
    writeFileSync(join(folder, 'probe.cpp'), PROBE);
    return use(join(folder, 'probe.cpp'), join(folder, 'probe.exe'));
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

/** Being on PATH is not enough: a compiler may be too old, or lack its headers or its sanitizers' libraries. */
function canBuild(compiler: string, flags: string[] = []): boolean {
  return withProbe(
    (source, program) =>
      succeeds([compiler, '-std=c++20', ...flags, source, '-o', program]) && succeeds([program, '-runs=0']),
  );
}

function canSanitize(compiler: string): boolean {
  // CMake builds the fuzzer with every Clang but Apple's.
  const fuzzes = /^(?!Apple).*clang/.test(output([compiler, '--version']));
  return canBuild(compiler, ['-fsanitize=address,undefined', ...(fuzzes ? ['-fsanitize=fuzzer', '-DFUZZER'] : [])]);
}

function fromPath(): Compiler | undefined {
  const working = ['clang++', 'g++', 'c++'].flatMap((name) => find([name]) ?? []).filter((path) => canBuild(path));
  const sanitizing = working.find(canSanitize);
  const compiler = sanitizing ?? working[0];
  if (!compiler) return undefined;
  // Apple's compiler knows where its headers are, but clang-tidy has to be told.
  const sysroot = process.platform === 'darwin' ? ['-DCMAKE_OSX_SYSROOT=macosx'] : [];
  return { cmakeFlags: [`-DCMAKE_CXX_COMPILER=${compiler}`, ...sysroot], tidyFlags: [], hasSanitizers: !!sanitizing };
}

/** CMake and clang-tidy expect a tool to be one word, so `zig c++` and its kin each get a script. */
function scriptFor(zig: string, tool: string): string {
  const [extension, text] =
    process.platform === 'win32'
      ? ['.cmd', `@"${zig}" ${tool} %*\r\n`]
      : ['', `#!/bin/sh\nexec "${zig}" ${tool} "$@"\n`];
  const script = `${zig}-${tool}${extension}`;
  if (!existsSync(script)) writeFileSync(script, text, { mode: 0o755 });
  return script;
}

function fromWheel(): Compiler {
  const programs = wheelPrograms('zig', ['ziglang==0.15.2'], [['python', '-m', 'ziglang', 'version']]);
  const folder = printedBy(join(programs, 'python'), 'import ziglang; print(ziglang.__path__[0])');
  const zig = join(folder, 'zig').replaceAll('\\', '/');
  const settings = {
    CMAKE_C_COMPILER: scriptFor(zig, 'cc'),
    CMAKE_CXX_COMPILER: scriptFor(zig, 'c++'),
    CMAKE_AR: scriptFor(zig, 'ar'),
    CMAKE_RANLIB: scriptFor(zig, 'ranlib'),
    // Zig's linker cannot list what it read.
    CMAKE_LINK_DEPENDS_USE_LINKER: 'OFF',
    // An installed GoogleTest was built for another standard library.
    FETCHCONTENT_TRY_FIND_PACKAGE_MODE: 'NEVER',
  };
  const invocation = withProbe((source, object) => errorOutput([zig, 'c++', '-###', '-c', source, '-o', object]));
  const headers = [...invocation.matchAll(/"(-isystem|-D)" "([^"]+)"/g)].map(([, flag, value]) => `${flag}${value}`);
  return {
    cmakeFlags: Object.entries(settings).map(([name, value]) => `-D${name}=${value}`),
    tidyFlags: ['-nostdlibinc', ...headers].map((flag) => `--extra-arg=${flag}`),
    hasSanitizers: false,
  };
}

export const ownOrFetchedCompiler = (): Compiler => fromPath() ?? fromWheel();
