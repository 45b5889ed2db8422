// Programs from Python wheels, in virtual environments that nothing else uses.
import { join } from 'node:path';
import { installOnce } from './cache';
import { pythonPath } from './python';
import { announce, attempt, Failure, succeeds } from './shell';

const PROGRAMS = process.platform === 'win32' ? 'Scripts' : 'bin';

function installWithPip(folder: string, wheels: string[]): boolean {
  const python = pythonPath();
  if (!python) return false;
  // Building CMake or LLVM from source would take hours.
  const install = ['install', '--only-binary=:all:', '--disable-pip-version-check', ...wheels];
  const own = join(folder, PROGRAMS, 'python');
  if (succeeds([python, '-m', 'ensurepip', '--version'])) {
    return attempt([python, '-m', 'venv', folder]) && attempt([own, '-m', 'pip', ...install]);
  }
  // Debian's Python cannot put pip in an environment, but its own pip can fill one from outside.
  return (
    attempt([python, '-m', 'venv', '--without-pip', folder]) &&
    attempt([python, '-m', 'pip', '--python', own, ...install])
  );
}

/** Installs pinned wheels once and returns the folder of their programs. `checks` are commands that must then work. */
export function wheelPrograms(name: string, wheels: string[], checks: string[][]): string {
  const environment = installOnce(`${name}-wheels`, wheels, (folder) => {
    announce(`Installing ${wheels.join(', ')} with pip into ${folder}`);
    const works = ([program = '', ...args]: string[]): boolean => attempt([join(folder, PROGRAMS, program), ...args]);
    return installWithPip(folder, wheels) && checks.every(works);
  });
  if (environment) return join(environment, PROGRAMS);
  throw new Failure(
    `${wheels.join(' and ')} could not be installed. That needs the network, and Python 3.8 or later with pip ` +
      '(on Debian and Ubuntu, apt install python3-venv). Or install micromamba. Then try again.',
  );
}
