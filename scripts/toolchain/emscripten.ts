import { existsSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { BUILD_TOOLS, condaPrefix } from './conda';
import { announce, type Env, Failure, find, isAtLeast, output, projectEnv, run, toolCache, withPath } from './shell';

const VERSION = '4.0.9';
/** The oldest Binaryen that links at -O3. */
const BINARYEN = 121;

function fromPath(): Env | undefined {
  if (!isAtLeast('emcc', VERSION)) return undefined;
  const optimiser = join(output(['em-config', 'BINARYEN_ROOT']).trim(), 'bin', 'wasm-opt');
  return Number(/version (\d+)/.exec(output([optimiser, '--version']))?.[1]) >= BINARYEN ? projectEnv : undefined;
}

function fromConda(): Env | undefined {
  const compiler = condaPrefix('emscripten', [`emscripten=${VERSION}`, ...BUILD_TOOLS]);
  // The package pins Binaryen 117, so a newer one goes in a folder of its own.
  const binaryen = compiler && condaPrefix('binaryen', [`binaryen=${BINARYEN}`]);
  if (!compiler || !binaryen) return undefined;
  return { ...withPath(projectEnv, join(compiler, 'bin')), EM_BINARYEN_ROOT: binaryen };
}

function fromEmsdk(): Env {
  const root = join(toolCache, `emsdk-${VERSION}`);
  const finished = join(root, '.finished');
  if (!existsSync(finished)) {
    const advice = `It needs git, Python 3 and the network. Or install micromamba, or put emcc ${VERSION} on PATH, and try again.`;
    announce(`Installing Emscripten ${VERSION} with emsdk into ${root}`);
    rmSync(root, { recursive: true, force: true });
    run(['git', 'clone', '--depth=1', `--branch=${VERSION}`, 'https://github.com/emscripten-core/emsdk', root], advice);
    for (const verb of ['install', 'activate']) run([join(root, 'emsdk'), verb, VERSION], advice);
    writeFileSync(finished, '');
  }
  return { ...withPath(projectEnv, join(root, 'upstream', 'emscripten')), EM_CONFIG: join(root, '.emscripten') };
}

function withBuildTools(env: Env): Env {
  if (isAtLeast('cmake', '3.24.0', env) && find(['ninja', 'make'], env)) return env;
  const tools = condaPrefix('build-tools', BUILD_TOOLS);
  if (tools) return withPath(env, join(tools, 'bin'));
  throw new Failure(
    'CMake 3.24 or later, with Ninja or make, is needed. Install them (apt install cmake ninja-build, ' +
      'brew install cmake ninja, or winget install Kitware.CMake Ninja-build.Ninja) or micromamba, and try again.',
  );
}

/** An environment in which emcmake and cmake run, installing them if need be. */
export function emscriptenEnv(): Env {
  return withBuildTools(fromPath() ?? fromConda() ?? fromEmsdk());
}
