import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { BUILD_TOOLS, condaPrefix } from './conda';
import { type Env, find, isAtLeast, run, withPath } from './shell';
import { wheelPrograms } from './wheels';

/** On Windows, emcmake does not take `make`. */
const BUILDERS = process.platform === 'win32' ? ['ninja'] : ['ninja', 'make'];

/** Adds CMake and Ninja to an environment that lacks them. */
export function withBuildTools(env: Env): Env {
  if (isAtLeast('cmake', '3.24.0', env) && find(BUILDERS, env)) return env;
  const prefix = condaPrefix('build-tools', BUILD_TOOLS);
  if (prefix) return withPath(env, join(prefix, 'bin'));
  const wheels = BUILD_TOOLS.map((pin) => pin.replace('=', '=='));
  const checks = ['cmake', 'ninja'].map((program) => [program, '--version']);
  return withPath(env, wheelPrograms('build-tools', wheels, checks));
}

/** Configures `folder` unless it already is for these tools, then builds it. `wrapper` is emcmake or nothing. */
export function cmakeBuild(folder: string, flags: string[], env: Env, wrapper: string[] = []): void {
  const generator = find(['ninja'], env) ? ['-G', 'Ninja'] : [];
  const configure = [...wrapper, 'cmake', '-S', '.', '-B', folder, ...generator, ...flags];
  const stampFile = join(folder, '.configured');
  const stamp = JSON.stringify([process.cwd(), configure, ...['cmake', ...wrapper].map((tool) => find([tool], env))]);
  if (!existsSync(stampFile) || readFileSync(stampFile, 'utf8') !== stamp) {
    rmSync(folder, { recursive: true, force: true });
    mkdirSync(folder, { recursive: true });
    run(configure, 'Its output above names what is missing.', env);
    writeFileSync(stampFile, stamp);
  }
  run(['cmake', '--build', folder], `Fix the error above, or delete ${folder} to start afresh.`, env);
}
