import { join } from 'node:path';
import { condaPrefix } from './conda';
import { succeeds } from './shell';

const PACKAGES = ['firefox=115.14.0esr', 'geckodriver=0.36.0'];

/** The floor's Firefox and its driver, or nothing if they cannot be had or cannot start here. */
export function oldFirefox(): { browser: string; driver: string } | undefined {
  const prefix = process.platform === 'linux' ? condaPrefix('firefox', PACKAGES) : undefined;
  if (!prefix) return undefined;
  const browser = join(prefix, 'bin', 'FirefoxApp', 'firefox');
  return succeeds([browser, '--version']) ? { browser, driver: join(prefix, 'bin', 'geckodriver') } : undefined;
}
