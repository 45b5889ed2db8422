import { join } from 'node:path';
import { BUILD_TOOLS, condaPrefix } from './conda';
import { type Env, Failure, find, projectEnv, withPath } from './shell';

const LLVM = '21.1.8';

export interface NativeTools {
  env: Env;
  cmakeFlags: string[];
}

/** Clang with its linters and GoogleTest. The pinned ones come first, since each version lints differently. */
export function nativeTools(): NativeTools {
  const llvm = ['clangxx', 'clang-tools', 'compiler-rt'].map((name) => `${name}=${LLVM}`);
  const prefix = condaPrefix('clang', [...llvm, 'gtest=1.17.0', ...BUILD_TOOLS]);
  if (prefix) {
    return {
      env: withPath(projectEnv, join(prefix, 'bin')),
      cmakeFlags: [`-DCMAKE_CXX_COMPILER=${join(prefix, 'bin', 'clang++')}`, `-DCMAKE_PREFIX_PATH=${prefix}`],
    };
  }
  const missing = ['cmake', 'clang++', 'clang-format', 'clang-tidy'].filter((tool) => !find([tool]));
  if (missing.length > 0) {
    throw new Failure(
      `The C++ checks need ${missing.join(', ')}. Install micromamba, which lets this command fetch them, ` +
        `or LLVM ${LLVM} and CMake, and try again.`,
    );
  }
  return { env: projectEnv, cmakeFlags: ['-DCMAKE_CXX_COMPILER=clang++'] };
}
