// The package as someone else's project gets it.
import { spawnSync } from 'node:child_process';
import {
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { build } from 'vite';
import { find } from '../../scripts/toolchain/shell';
import { expect, test } from '../support/browser/fixtures';
import { BareMachine } from '../support/machine/bare-machine';

// npm passes its own settings down, and they would point the inner npm at this checkout.
const env = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !/^npm_(package|lifecycle|command|config_(local_)?prefix)/.test(name)),
);

function runIn(options, program, ...args) {
  const { status, stdout, stderr } = spawnSync(program, args, { ...options, encoding: 'utf8' });
  expect(status, `${program} ${args.join(' ')}\n${stdout}${stderr}`).toBe(0);
  return { stdout, stderr };
}

const run = (cwd, program, ...args) => runIn({ cwd, env }, program, ...args).stdout;

const ON_A_SERVER = `
import { loadEngine } from 'astar-lab';
import 'astar-lab/element';
const { grid, start, goal } = (await loadEngine()).parseMap('S.#/..G');
console.log(String(grid.findPath(start, goal).cost));`;

const IN_A_PAGE = `
import { loadEngine, type SearchResult } from 'astar-lab';
import 'astar-lab/element';
const lab = document.createElement('astar-lab');
lab.setAttribute('map', 'S.#/..G');
document.body.append(lab);
lab.addEventListener('astar-finish', async ({ detail }) => {
  const grid = (await loadEngine()).createGrid(5, 1);
  const other: SearchResult = grid.findPath({ x: 0, y: 0 }, { x: 4, y: 0 }, { algorithm: 'jps' });
  document.title = \`\${detail.cost.toFixed()} and \${other.cost}\`;
});
lab.play();
// @ts-expect-error: the types are not merely any.
export const wrong = () => lab.seek('end');`;

const IN_JSX = `
import 'astar-lab/element';
export const figure = <astar-lab map="S.G" moves={8} compare-corner-cutting="never" loop onastar-step={({ detail }) => detail.g?.toFixed()} />;
// @ts-expect-error: there are no such controls.
export const wrong = <astar-lab controls="some" />;`;

const IN_VUE = `
import 'astar-lab/element';
import type { GlobalComponents } from 'vue';
type Props = InstanceType<GlobalComponents['astar-lab']>['$props'];
export const figure: Props = { group: 'one', step: 'end' };
// @ts-expect-error: there are no such labels.
export const wrong: Props = { labels: 'some' };`;

/** A repository of the working files, so that what is not yet committed is tested too. */
function repositoryIn(folder) {
  const repository = join(folder, 'repository');
  const files = run('.', 'git', 'ls-files', '-z', '--cached', '--others', '--exclude-standard').split('\0');
  for (const file of files.filter(existsSync)) cpSync(file, join(repository, file));
  const author = ['-c', 'user.name=test', '-c', 'user.email=test@example.com'];
  for (const args of [['init'], ['add', '.'], ['commit', '--no-gpg-sign', '-m', 'Test']]) {
    run(repository, 'git', ...author, ...args);
  }
  return `git+${pathToFileURL(repository)}`;
}

/** Installs where every install script must have been approved, which npm 12 asks by default. */
function installQuietly(project, environment, ...args) {
  const options = { cwd: project, env: { ...environment, npm_config_strict_allow_scripts: 'true' } };
  const { stdout, stderr } = runIn(options, 'npm', 'install', '--no-audit', ...args);
  expect(stdout + stderr).not.toMatch(/prepare|install.scripts/);
}

const INSTALLS = {
  'a tarball'(folder, project) {
    run('.', 'npm', 'pack', '--ignore-scripts', '--pack-destination', folder);
    const tarball = readdirSync(folder).find((name) => name.endsWith('.tgz'));
    installQuietly(project, env, join(folder, tarball));
  },
  // This builds dist/ from nothing, so it is also the test of the whole route through emsdk and wheels.
  'a git URL, on a machine without conda'(folder, project) {
    test.skip(process.platform === 'win32', 'The stand-ins are shell scripts.');
    const machine = new BareMachine();
    try {
      machine.offerEmsdk();
      machine.offerBuildTools();
      symlinkSync(find(['npm']), join(machine.bin, 'npm'));
      // npm keeps its own settings and cache.
      const bare = { ...env, ...machine.env, HOME: env.HOME, ASTAR_SYSTEM_EMCC: undefined };
      installQuietly(project, bare, '--allow-git=root', repositoryIn(folder));
      expect(machine.finished).toEqual(['build-tools-wheels', 'emsdk']);
    } finally {
      machine.remove();
    }
  },
};

for (const [name, install] of Object.entries(INSTALLS)) {
  test(`installed from ${name}, it works in Node and through a bundler, with types`, async ({ lab, page, site }) => {
    test.setTimeout(15 * 60_000);
    const folder = mkdtempSync(join(tmpdir(), 'astar-lab-'));
    try {
      const project = join(folder, 'project');
      mkdirSync(project);
      writeFileSync(join(project, 'package.json'), '{ "type": "module" }');
      writeFileSync(join(project, 'server.js'), ON_A_SERVER);
      writeFileSync(join(project, 'main.ts'), IN_A_PAGE);
      install(folder, project);
      expect(existsSync(join(project, 'node_modules/astar-lab/scripts'))).toBe(false);
      expect(run(project, process.execPath, 'server.js')).toBe('3\n');

      for (const [module, resolution] of [
        ['nodenext', 'nodenext'],
        ['esnext', 'bundler'],
      ]) {
        const flags = `--noEmit --strict --target es2022 --module ${module} --moduleResolution ${resolution} main.ts`;
        expect(run(project, process.execPath, resolve('node_modules/typescript/bin/tsc'), ...flags.split(' '))).toBe(
          '',
        );
      }
      writeFileSync(join(project, 'post.tsx'), IN_JSX);
      writeFileSync(join(project, 'props.ts'), IN_VUE);
      for (const name of ['@types', 'vue'])
        symlinkSync(resolve('node_modules', name), join(project, 'node_modules', name));
      const jsx = '--noEmit --strict --target es2022 --module preserve --jsx react-jsx --types react post.tsx props.ts';
      expect(run(project, process.execPath, resolve('node_modules/typescript/bin/tsc'), ...jsx.split(' '))).toBe('');

      const rollupOptions = { input: join(project, 'main.ts'), output: { entryFileNames: 'main.js' } };
      await build({ root: project, configFile: false, logLevel: 'error', build: { rollupOptions } });
      await page.goto(site.publish('<body>'));
      await page.addScriptTag({ type: 'module', content: readFileSync(join(project, 'dist/main.js'), 'utf8') });
      await expect(page).toHaveTitle('3 and 4');
      await expect(lab.sentence).toContainText('Path found');
    } finally {
      rmSync(folder, { recursive: true });
    }
  });
}
