// Every npm script starts here. It is plain JavaScript because it runs before anything is installed.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

process.chdir(fileURLToPath(new URL('..', import.meta.url)));

const lock = readFileSync('package-lock.json', 'utf8');
const installedLock = 'node_modules/.installed-lock.json';
// `npm install` runs `postprepare` in a checkout, and so in the clone that it makes to install from git. `prepare` would
// do as well, but npm lists that as an install script of the tarball too, where it never runs.
const justInstalled = process.env.npm_lifecycle_event === 'postprepare' && existsSync('node_modules/tsx');
if (!justInstalled && (!existsSync(installedLock) || readFileSync(installedLock, 'utf8') !== lock)) {
  console.log('Installing the npm packages…');
  const install = 'npm ci --ignore-scripts --include=dev --dry-run=false';
  if (spawnSync(install, { shell: true, stdio: 'inherit' }).status !== 0) {
    console.error('The npm packages could not be installed. Check the network, then run this command again.');
    process.exit(1);
  }
}
writeFileSync(installedLock, lock);

const { register } = await import('tsx/esm/api');
register();
const { Failure } = await import('./toolchain/shell.js');
try {
  await import(`./${process.argv[2]}.ts`);
} catch (error) {
  if (!(error instanceof Failure)) throw error;
  console.error(`\n${error.message}`);
  process.exit(1);
}
