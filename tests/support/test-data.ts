import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

/** The folder of outside test data, with cases/ and maps/ in it. Tests that need it are skipped without it. */
export const dataFolder = process.env.ASTAR_TEST_DATA;

export const dataPath = (path) => join(dataFolder, path);
export const readData = (path) => readFileSync(dataPath(path), 'utf8');
export const listData = (path) => (dataFolder ? readdirSync(dataPath(path)) : []);
