// npm run bench -- [folder of Moving AI maps] [--only=eight,four,terrain,scale,flood,jobs,graph,graph-files,states,streets,testing,growth,page-growth,motion,loading,browser] [--rounds=1]
import { cpus, totalmem } from 'node:os';
import { parseArgs } from 'node:util';
import { graph } from './graph';
import { graphFiles } from './graph-files';
import { growth } from './growth';
import { inBrowser } from './in-browser';
import { jobs } from './jobs';
import { loading } from './loading';
import { motion } from './motion';
import { pageGrowth } from './page-growth';
import { searchSuites } from './searches';
import { states } from './states';
import { streets } from './streets';
import { testing } from './testing';

const suites = {
  ...searchSuites,
  jobs,
  graph,
  'graph-files': graphFiles,
  states,
  streets,
  testing,
  growth,
  'page-growth': pageGrowth,
  motion,
  loading,
  browser: inBrowser,
};
const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { only: { type: 'string' }, rounds: { type: 'string', default: '1' } },
});
const names = values.only?.split(',') ?? Object.keys(suites);
const unknown = names.find((name) => !Object.hasOwn(suites, name));
if (unknown) throw new Error(`There is no suite "${unknown}". Choose from ${Object.keys(suites).join(', ')}.`);

console.log(`\n${cpus().length} × ${cpus()[0].model}, ${Math.round(totalmem() / 2 ** 30)} GB, Node ${process.version}`);
for (const name of names) await suites[name]({ folder: positionals[0], rounds: Number(values.rounds) });
