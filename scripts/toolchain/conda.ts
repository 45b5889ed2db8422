import { createHash } from 'node:crypto';
import { existsSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { announce, attempt, find, toolCache } from './shell';

/** Installs pinned conda-forge packages once and returns their folder, or nothing if that is not possible. */
export function condaPrefix(name: string, packages: string[]): string | undefined {
  const pins = createHash('sha256').update(packages.join()).digest('hex').slice(0, 8);
  const prefix = join(toolCache, `${name}-${pins}`);
  const finished = join(prefix, '.finished');
  if (existsSync(finished)) return prefix;

  const manager = find(['micromamba', 'mamba', 'conda']);
  // conda-forge lays its Windows packages out differently, and emsdk serves that system well.
  if (!manager || process.platform === 'win32') return undefined;
  announce(`Installing ${packages.join(', ')} from conda-forge into ${prefix}`);
  rmSync(prefix, { recursive: true, force: true });
  if (!attempt([manager, 'create', '-y', '-p', prefix, '--override-channels', '-c', 'conda-forge', ...packages])) {
    console.warn('conda-forge did not supply them.');
    return undefined;
  }
  writeFileSync(finished, '');
  return prefix;
}

export const BUILD_TOOLS = ['cmake=4.2.3', 'ninja=1.13.2'];
