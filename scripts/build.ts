import { bundle } from './bundle';
import { compileEngine } from './compile-engine';

compileEngine();
await bundle();
