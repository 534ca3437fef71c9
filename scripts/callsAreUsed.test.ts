import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import * as contract from '../packages/api/src/contract';

const APP = 'apps/web/src';
const NOT_THE_APP = /\.(test|stories)\.|^flows\//;

const wordsOf = (text) => new Set(text.match(/\w+/g));

const app = readdirSync(APP, { recursive: true })
  .filter((path) => /\.tsx?$/.test(path) && !NOT_THE_APP.test(path))
  .map((path) => readFileSync(join(APP, path), 'utf8'));
const imported = wordsOf(
  app
    .join('\n')
    .match(/import \{[^}]+\} from '@chophien\/api/g)
    .join(),
);
const flows = readFileSync('docs/api.md', 'utf8').split('## Flows for other clients')[1];
const documented = wordsOf(flows.split('\n## ')[0]);

test('every call is used by a screen, or else by a flow in docs/api.md', () => {
  const calls = Object.entries(contract).flatMap(([name, call]) => (call.path ? name : []));
  expect(calls.length).toBeGreaterThan(0);
  expect(calls.filter((name) => imported.has(name) === documented.has(name))).toEqual([]);
});
