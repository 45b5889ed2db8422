import { bundle } from './bundle';
import { compileEngine } from './compile-engine';

await compileEngine();
await bundle();
