import { isAtLeast, output } from './shell';

/** What a line of Python prints. Windows would otherwise write a path such as C:\Users\민수 in its own code page. */
export const printedBy = (python: string, code: string): string => output([python, '-X', 'utf8', '-c', code]).trim();

/** The path of Python 3.8 or later itself, rather than of a launcher or a shim. */
export function pythonPath(): string | undefined {
  // Windows has a `python3` and a `python` that only open its store, so each is asked for its version.
  const name = ['python3', 'python', 'py'].find((each) => isAtLeast(each, '3.8.0'));
  return name && printedBy(name, 'import sys; print(sys.executable)');
}
