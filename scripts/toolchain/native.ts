import { join } from 'node:path';
import { withBuildTools } from './cmake';
import { type Compiler, ownOrFetchedCompiler } from './compiler';
import { BUILD_TOOLS, condaPrefix } from './conda';
import { type Env, projectEnv, versionOf, withPath } from './shell';
import { wheelPrograms } from './wheels';

const LLVM = '21.1.8';
const LINTERS = ['clang-format', 'clang-tidy'];
/** Not every release of clang-tidy has a wheel. */
const LINTER_WHEELS = [`clang-format==${LLVM}`, 'clang-tidy==21.1.6'];

export interface NativeTools extends Compiler {
  env: Env;
}

const majorOf = (version = ''): number => Number.parseInt(version, 10);

function condaClang(): string | undefined {
  const llvm = ['clangxx', 'clang-tools', 'compiler-rt'].map((name) => `${name}=${LLVM}`);
  return condaPrefix('clang', [...llvm, 'gtest=1.17.0', ...BUILD_TOOLS]);
}

/** An environment with clang-format and clang-tidy of the pinned major version, since each lints differently. */
export function linterEnv(): Env {
  const prefix = condaClang();
  if (prefix) return withPath(projectEnv, join(prefix, 'bin'));
  if (LINTERS.every((linter) => majorOf(versionOf(linter)) === majorOf(LLVM))) return projectEnv;
  const checks = LINTERS.map((linter) => [linter, '--version']);
  return withPath(projectEnv, wheelPrograms('linters', LINTER_WHEELS, checks));
}

/** A C++ compiler and CMake, installing them if need be. */
export function nativeTools(): NativeTools {
  const prefix = condaClang();
  if (!prefix) return { env: withBuildTools(projectEnv), ...ownOrFetchedCompiler() };
  return {
    env: withPath(projectEnv, join(prefix, 'bin')),
    cmakeFlags: [`-DCMAKE_CXX_COMPILER=${join(prefix, 'bin', 'clang++')}`, `-DCMAKE_PREFIX_PATH=${prefix}`],
    tidyFlags: [],
    hasSanitizers: true,
  };
}
