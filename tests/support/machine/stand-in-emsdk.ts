// emsdk without its download: it lays out the Emscripten that this machine already has as emsdk's release is laid out.
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { emscriptenFolder } from './real-programs';

const NODE = 'node/20.18.0_64bit/bin';

/** What `emsdk activate` writes. */
const SETTINGS = `import os
emsdk_path = os.path.dirname(os.getenv('EM_CONFIG')).replace('\\\\', '/')
NODE_JS = emsdk_path + '/${NODE}/node'
LLVM_ROOT = emsdk_path + '/upstream/bin'
BINARYEN_ROOT = emsdk_path + '/upstream'
EMSCRIPTEN_ROOT = emsdk_path + '/upstream/emscripten'`;

const entries = (folder, pattern) =>
  readdirSync(folder)
    .filter((name) => pattern.test(name))
    .map((name) => `"${join(folder, name)}"`)
    .join(' ');

/** Emscripten's scripts are copied, since they find their root from their own place. What is large is linked. */
function installCommands() {
  const root = emscriptenFolder('EMSCRIPTEN_ROOT');
  const modules = join(root, 'node_modules');
  return `
    mkdir -p ${NODE} upstream/bin upstream/emscripten/cache upstream/emscripten/node_modules/.bin
    ln -s "${process.execPath}" ${NODE}/node
    ln -s ${entries(emscriptenFolder('LLVM_ROOT'), /^(clang|llvm-|lld|wasm-ld)/)} upstream/bin
    ln -s ${entries(join(emscriptenFolder('BINARYEN_ROOT'), 'bin'), /^wasm(?!-ld)/)} upstream/bin
    cd upstream/emscripten
    cp -R ${entries(root, /^(em|tools$|cmake$)/)} .
    ln -s ${entries(root, /^(src|system|third_party)$/)} .
    # A release has its libraries built, and lacks TypeScript, which the build needs from the project.
    cp -R ${entries(emscriptenFolder('CACHE'), /^sysroot/)} cache
    ln -s ${entries(modules, /^(?!\.|typescript$)/)} node_modules`;
}

/**
 * The body of `emsdk`. Like an old emsdk.bat, it exits with 0 even when a verb does nothing, and like every emsdk it
 * needs a Python: on Windows, one named `python` on PATH.
 */
export function standInEmsdk({ works = ['install', 'activate'], version = '4.0.9' } = {}) {
  const verbs = {
    install: `${installCommands()}\necho ${version} > emscripten-version.txt`,
    activate: `cat > .emscripten <<'END'\n${SETTINGS}\nEND`,
  };
  return `
    command -v python3 || command -v python || exit 0
    PATH="${process.env.PATH}"
    cd "\${0%/*}"
    case "$*" in
      ${works.map((verb) => `'${verb} 4.0.9') ${verbs[verb]}\n;;`).join('\n')}
    esac
    exit 0`;
}
