// The programs that the project has installed on this machine, for stand-in downloads to wrap.
import { realpathSync } from 'node:fs';
import { withBuildTools } from '../../../scripts/toolchain/cmake';
import { emscriptenEnv } from '../../../scripts/toolchain/emscripten';
import { linterEnv, nativeTools } from '../../../scripts/toolchain/native';
import { find, output } from '../../../scripts/toolchain/shell';

/** The folder that Emscripten's settings have under this name. */
export const emscriptenFolder = (name) => realpathSync(output(['em-config', name], emscriptenEnv()).trim());

const ENVIRONMENTS = {
  cmake: emscriptenEnv,
  // A machine that builds with make has to fetch it.
  ninja: () => (find(['ninja'], emscriptenEnv()) ? emscriptenEnv() : withBuildTools({})),
  emcc: emscriptenEnv,
  'em-config': emscriptenEnv,
  'clang-format': linterEnv,
  'clang-tidy': linterEnv,
  'clang++': () => nativeTools().env,
  'g++': () => nativeTools().env,
};

/** The program's path, or nothing if this machine builds without it. */
export const realProgram = (name) => find([name], ENVIRONMENTS[name]?.());

/** A line of shell that runs the real program. */
export const launcher = (name) => `exec "${realProgram(name)}" "$@"`;

/** Passes the real program off as another release, by editing what it prints. */
export const disguised = (name, edit) => `"${realProgram(name)}" "$@" | "${realProgram('sed')}" '${edit}'`;
