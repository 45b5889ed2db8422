import { readFileSync } from 'node:fs';
import ts from 'typescript';

// esbuild cannot write ES5.
const oldBrowser = ts
  .transpile(readFileSync('web/old-browser.ts', 'utf8'), {
    target: ts.ScriptTarget.ES5,
    module: ts.ModuleKind.ESNext,
    removeComments: true,
  })
  .replace(/^export /gm, '');

/** A script that runs `code`, or says that the browser is too old. On a server it does neither. */
export function guarded(code: string, tell?: 'tellInPage' | 'tellInWidgets'): string {
  return `if(typeof document!=="undefined")(function(){${oldBrowser};if(isBelowFloor()){${tell ? `${tell}()` : ''}}else{${code}}})();`;
}
