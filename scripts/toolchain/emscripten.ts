import { dirname, join } from 'node:path';
import { installOnce } from './cache';
import { withBuildTools } from './cmake';
import { BUILD_TOOLS, condaPrefix } from './conda';
import { pythonPath } from './python';
import { announce, attempt, type Env, Failure, isAtLeast, output, projectEnv, versionOf, withPath } from './shell';

const VERSION = '4.0.9';
/** The oldest Binaryen that links at -O3. */
const BINARYEN = '121';

/** Another Emscripten's settings would lead the pinned one to that one's Clang and libraries. */
const cleanEnv = Object.fromEntries(
  Object.entries(projectEnv).filter(([name]) => !/^(EM_|EMSDK$|EMSCRIPTEN)/.test(name)),
);

function fromPath(): Env {
  const optimiser = join(output(['em-config', 'BINARYEN_ROOT']).trim(), 'bin', 'wasm-opt');
  if (isAtLeast('emcc', VERSION) && isAtLeast(optimiser, BINARYEN)) return projectEnv;
  throw new Failure(
    `ASTAR_SYSTEM_EMCC asks for the emcc on PATH, which must be ${VERSION} or later, with Binaryen ${BINARYEN} or ` +
      'later. Unset it to have one fetched.',
  );
}

function fromConda(): Env | undefined {
  const compiler = condaPrefix('emscripten', [`emscripten=${VERSION}`, ...BUILD_TOOLS]);
  // The package pins Binaryen 117, so a newer one goes in a folder of its own.
  const binaryen = compiler && condaPrefix('binaryen', [`binaryen=${BINARYEN}`]);
  if (!compiler || !binaryen) return undefined;
  return { ...withPath(cleanEnv, join(compiler, 'bin')), EM_BINARYEN_ROOT: binaryen };
}

function fromEmsdk(): Env | undefined {
  const python = pythonPath();
  if (!python) return undefined;
  const programsIn = (root: string): string => join(root, 'upstream', 'emscripten');
  // On Windows, emsdk and emcc look for a `python`, and Python's installer puts only `py` on PATH.
  const emsdkEnv = withPath(cleanEnv, dirname(python));
  const envOf = (root: string): Env => ({
    ...withPath(cleanEnv, programsIn(root)),
    EM_CONFIG: join(root, '.emscripten'),
    EMSDK_PYTHON: python,
  });
  const installed = installOnce('emsdk', [VERSION], (root) => {
    announce(`Installing Emscripten ${VERSION} with emsdk into ${root}`);
    const emcc = join(programsIn(root), 'emcc');
    return (
      attempt(['git', 'clone', '--depth=1', `--branch=${VERSION}`, 'https://github.com/emscripten-core/emsdk', root]) &&
      ['install', 'activate'].every((verb) => attempt([join(root, 'emsdk'), verb, VERSION], emsdkEnv)) &&
      // emsdk.bat exits with 0 even when it fails, so emcc is asked to check its tools, and to say what is wrong.
      attempt([emcc, '--check'], envOf(root)) &&
      versionOf(emcc, envOf(root)) === VERSION
    );
  });
  return installed ? envOf(installed) : undefined;
}

/** An environment in which emcmake and cmake run, installing them if need be. */
export function emscriptenEnv(): Env {
  const env = process.env.ASTAR_SYSTEM_EMCC === '1' ? fromPath() : (fromConda() ?? fromEmsdk());
  if (env) return withBuildTools(env);
  throw new Failure(
    `Emscripten ${VERSION} could not be installed. That needs git, Python 3.8 or later and the network. Or install ` +
      'micromamba, or set ASTAR_SYSTEM_EMCC=1 to use an emcc on PATH. Then try again.',
  );
}
