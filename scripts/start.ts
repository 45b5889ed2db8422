import './build';
import { serve } from './serve';

const { address } = await serve(Number(process.env.PORT ?? 8080));
console.log(`\nA* Lab is at ${address} (Ctrl+C stops it)`);
