import { cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { build, type Format, type Plugin, transform } from 'esbuild';
import { minify } from 'terser';
import { announce, run } from './toolchain/shell';

/** Ours, and those of the libraries that the bundles include. */
const LICENCES = ['LICENSE', 'node_modules/lit-html/LICENSE', 'node_modules/gifenc/LICENSE.md'];

const stylesAsText: Plugin = {
  name: 'styles-as-text',
  setup(bundler) {
    bundler.onLoad({ filter: /\.css$/ }, async ({ path }) => {
      const { code } = await transform(readFileSync(path), { loader: 'css', minify: true });
      return { contents: code.trim(), loader: 'text' };
    });
  },
};

async function compile(entry: string, format: Format): Promise<string> {
  const { outputFiles } = await build({
    entryPoints: [entry],
    format,
    bundle: true,
    write: false,
    minify: true,
    target: 'es2022',
    plugins: [stylesAsText],
    // Emscripten asks where its script is only to fetch the WebAssembly, which is inside already.
    define: { 'import.meta.url': '""' },
  });
  return outputFiles[0]?.text ?? '';
}

async function compileWidget(): Promise<string> {
  // It does nothing on a server, or when a post includes it twice.
  const guarded = `if(globalThis.customElements&&!customElements.get("astar-lab")){${await compile('web/element/index.ts', 'iife')}}`;
  // Terser finds 5% more to remove. The result is ASCII, so a host's encoding does not matter, and
  // can stand inside a script element.
  const { code = '' } = await minify(guarded, {
    ecma: 2020,
    compress: { passes: 2 },
    format: { ascii_only: true, inline_script: true },
  });
  return `/*! A* Lab (MIT). Includes lit-html (BSD-3-Clause, Google LLC). */\n${code}\n`;
}

/** Writes dist/: the site, the widget and the package's entry points. */
export async function bundle(): Promise<void> {
  announce('Bundling dist/');
  rmSync('dist', { recursive: true, force: true });
  cpSync('site', 'dist', { recursive: true });
  const widget = await compileWidget();
  const files = {
    'engine.js': await compile('web/engine/index.ts', 'esm'),
    'engine.d.ts': "export * from './types/engine/index.js';\n",
    'astar-lab.js': widget,
    'astar-lab.d.ts': "export * from './types/element/public.js';\n",
    'widget-source.js': `astarLabSource=${JSON.stringify(widget)};\n`,
    'page.js': await compile('web/page/index.ts', 'iife'),
    'embed.js': await compile('web/share/embed-page.ts', 'iife'),
    'licences.txt': LICENCES.map((path) => readFileSync(path, 'utf8')).join('\n\n'),
    'index.html': readFileSync('index.html', 'utf8')
      .replace('dist/page.js', 'page.js')
      .replace(/<section id="unbuilt">.*?<\/section>/s, ''),
  };
  for (const [name, text] of Object.entries(files)) writeFileSync(`dist/${name}`, text);
  writeTypes();
}

function writeTypes(): void {
  run(['tsc', '--project', 'tsconfig.types.json'], 'Fix the type errors above.');
  // Node's module resolution wants the extensions that the source leaves out.
  for (const file of readdirSync('dist/types', { recursive: true, encoding: 'utf8' })) {
    if (!file.endsWith('.d.ts')) continue;
    const path = `dist/types/${file}`;
    const withExtensions = readFileSync(path, 'utf8').replace(
      /from '(\.[^']*)'/g,
      (_, name) => `from '${name.endsWith('/engine') ? `${name}/index` : name}.js'`,
    );
    writeFileSync(path, withExtensions);
  }
}
