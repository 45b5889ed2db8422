import { cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { type BuildOptions, build, type Format, type Metafile } from 'esbuild';
import { firstScreenHtml } from './bundle/first-screen';
import { guarded } from './bundle/guard';
import { banner, librariesIn, licences } from './bundle/licences';
import { loweredStyles, lowerStyleElements } from './bundle/styles';
import { SCRIPT_TARGETS } from './floor/browsers';
import { announce, run } from './toolchain/shell';

interface Script {
  code: string;
  metafile: Metafile;
}

const PAGE = 'web/app/index.ts';

const SETTINGS: BuildOptions = {
  target: SCRIPT_TARGETS,
  // Safari parses these only from 16.4.
  supported: { 'class-static-blocks': false, 'regexp-lookbehind-assertions': false },
  bundle: true,
  minify: true,
  plugins: [loweredStyles],
  // Emscripten asks where its script is only to fetch the WebAssembly, which is inside already.
  define: { 'import.meta.url': '""' },
};

async function compile(entry: string, format: Format, options: BuildOptions = {}): Promise<Script> {
  const { outputFiles, metafile } = await build({
    ...SETTINGS,
    ...options,
    entryPoints: [entry],
    format,
    write: false,
    metafile: true,
  });
  return { code: outputFiles[0]?.text ?? '', metafile };
}

/** Writes the page as modules, and returns those that it needs before it can draw, its own first. */
async function writePageModules(): Promise<string[]> {
  const names = { outdir: 'dist/page', entryNames: '[name]-[hash]', chunkNames: '[name]-[hash]' };
  const { metafile } = await build({
    ...SETTINGS,
    ...names,
    entryPoints: [PAGE],
    format: 'esm',
    splitting: true,
    metafile: true,
  });
  const { outputs } = metafile;
  const madeFrom = (source: string): string[] =>
    Object.keys(outputs).filter((file) => outputs[file]?.entryPoint === source);
  const needed = new Set(madeFrom(PAGE));
  for (const file of needed)
    for (const { path, kind } of outputs[file]?.imports ?? []) if (kind === 'import-statement') needed.add(path);
  // HTTP/1.1 fetches six at a time. In this order the code is whole, and can run, while the engine is still coming.
  const [own, ...shared] = needed;
  shared.sort((a, b) => (outputs[b]?.bytes ?? 0) - (outputs[a]?.bytes ?? 0));
  return [own, ...shared, ...madeFrom('build/wasm/wasm.js')].map((file) => `${file}`.replace('dist/', ''));
}

/** esbuild has escaped "</script". After "<!--", HTML could miss the real one. */
const inlinable = (script: string): string => script.replaceAll('<!--', '\\x3C!--');

/** So that a host's encoding does not matter. esbuild leaves tagged templates and regular expressions as they are. */
const inAscii = (script: string): string =>
  script.replace(/[\u0080-\uffff]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`);

async function compileWidget(): Promise<Script> {
  // A browser must parse all of this file before it can say that it is too old, and those of 2021 can.
  const { code, metafile } = await compile('web/element/index.ts', 'iife', { target: ['es2022'] });
  const script = guarded(`if(!customElements.get("astar-lab")){${code}}`, 'tellInWidgets');
  return { code: `${banner(librariesIn(metafile))}\n${inAscii(inlinable(script))}\n`, metafile };
}

/** For web/app/share/site/grammars.ts. */
async function compileGrammars(): Promise<Script> {
  const { code, metafile } = await compile('web/import/graphs/grammars.ts', 'iife', {
    globalName: 'grammars',
  });
  const script = `globalThis.astarLabGrammars=function(){${code};return grammars.loadGrammars()};`;
  return { code: `${banner(librariesIn(metafile))}\n${inAscii(inlinable(script))}\n`, metafile };
}

/** Sites that show a card for a link need its picture's whole address. */
function cardAddress(): string {
  const site = process.env.ASTAR_SITE_URL;
  return site ? new URL('card.png', site.replace(/\/?$/, '/')).href : 'card.png';
}

/** index.html, with these scripts at its end. */
function builtIndex(scripts: string[], firstScreen = ''): string {
  const elements = [guarded('', 'tellInPage'), ...scripts].map((script) => `<script>${script}</script>`);
  return readFileSync('index.html', 'utf8')
    .replace(/ data-site="dist\/"|<script.*?<\/script>|<section id="unbuilt">.*?<\/section>/gs, '')
    .replace('"card.png"', `"${cardAddress()}"`)
    .replace(/<\/body>.*/s, () => `${firstScreen}${elements.join('')}</body></html>`);
}

async function siteIndex(): Promise<string> {
  const define = { MODULES: JSON.stringify(await writePageModules()) };
  const inline = async (name: string): Promise<string> =>
    (await compile(`web/app/first-screen/${name}.ts`, 'iife', { define })).code;
  const html = builtIndex([guarded(await inline('show'), 'tellInPage')], await firstScreenHtml());
  const sending = guarded(await inline('send-for-code'));
  return html.replace('</head>', () => `<script>${sending}</script></head>`);
}

/** A script that hands over a text. It has no "<", so that it can stand inside a script element too. */
const sourceScript = (name: string, text: string): string =>
  `(globalThis.astarLabSources??={}).${name}=${JSON.stringify(text).replaceAll('<', '\\x3C')};\n`;

/** The page with its scripts inside. It opens at the lessons. */
function oneFilePage(page: Script, widget: Script, grammars: Script): string {
  const scripts = [
    'if(!location.hash&&!history.state)history.replaceState(null,"","#lessons")',
    sourceScript('widget', widget.code),
    grammars.code,
    `${banner(librariesIn(page.metafile))}\n${inlinable(guarded(page.code, 'tellInPage'))}`,
  ];
  return builtIndex(scripts)
    .replace('<html', '<html data-one-file')
    .replace(/^ *<meta property="og:image".*/m, '');
}

/** Writes dist/: the site, the widget and the package's entry points. */
export async function bundle(): Promise<void> {
  announce('Bundling dist/');
  rmSync('dist', { recursive: true, force: true });
  cpSync('site', 'dist', { recursive: true });
  const scripts = await Promise.all([
    compileWidget(),
    compile('web/engine/index.ts', 'esm'),
    compile(PAGE, 'iife'),
    compile('web/app/share/embed-page.ts', 'iife'),
    compileGrammars(),
  ]);
  const [widget, engine, page, embed, grammars] = scripts;
  const files = {
    'engine.js': engine.code,
    'engine.d.ts': "export * from './types/engine/index.js';\n",
    'astar-lab.js': widget.code,
    'astar-lab.d.ts': "import './types/element/frameworks.js';\nexport * from './types/element/public.js';\n",
    'widget-source.js': sourceScript('widget', widget.code),
    'page-source.js': sourceScript('page', oneFilePage(page, widget, grammars)),
    'page.js': guarded(page.code, 'tellInPage'),
    'grammars.js': grammars.code,
    'embed.js': guarded(embed.code, 'tellInPage'),
    'old-browser.js': guarded('', 'tellInPage'),
    'licences.txt': licences(librariesIn(...scripts.map(({ metafile }) => metafile))),
    'index.html': await siteIndex(),
  };
  for (const [name, text] of Object.entries(files)) writeFileSync(`dist/${name}`, text);
  for (const name of readdirSync('site').filter((file) => file.endsWith('.html'))) {
    writeFileSync(`dist/${name}`, lowerStyleElements(readFileSync(`dist/${name}`, 'utf8'), name));
  }
  writeTypes();
}

function writeTypes(): void {
  run(['tsc', '--project', 'tsconfig.types.json'], 'Fix the type errors above.');
  cpSync('web/element/frameworks.d.ts', 'dist/types/element/frameworks.d.ts');
  cpSync('build/wasm/declared.d.ts', 'dist/types/declared.d.ts');
  // Node's module resolution wants the extensions that the source leaves out.
  for (const file of readdirSync('dist/types', { recursive: true, encoding: 'utf8' })) {
    if (!file.endsWith('.d.ts')) continue;
    const path = `dist/types/${file}`;
    const toRoot = '../'.repeat(file.split(/[/\\]/).length - 1);
    const resolved = readFileSync(path, 'utf8')
      .replace(/from '(\.[^']*)'/g, (_, name) => `from '${name.endsWith('/engine') ? `${name}/index` : name}.js'`)
      .replaceAll('#native/declared.js', `${toRoot}declared.js`);
    writeFileSync(path, resolved);
  }
}
