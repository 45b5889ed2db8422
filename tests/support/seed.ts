import fc from 'fast-check';

fc.configureGlobal({ seed: Number(process.env.ASTAR_SEED ?? 1), numRuns: 400 });
