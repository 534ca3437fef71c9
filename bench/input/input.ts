import { join } from 'node:path';
import { type CallName, callNames } from '@chophien/api/contract';
import { fuzzCalls } from '../../apps/server/src/testing/badInput/fuzzCalls';
import { withWorld } from '../../apps/server/src/testing/badInput/world';
import { printTable } from '../support/table';
import { sendBombs } from './bombs';
import { checkScriptText } from './scriptText';

const FAULTS_SHOWN = 60;

interface InputOptions {
  folder: string;
  /** How many cases of each sort a call is sent at most. */
  cases: number;
  only: string;
  seed: number;
}

async function fuzz(names: CallName[], cases: number, seed: number): Promise<string[]> {
  const result = await withWorld((world) => fuzzCalls(world, names, cases, seed));
  const { statuses, slowest, faults, unreached } = result;
  console.log(`${names.length} calls. The slowest answer took ${slowest.ms} ms: ${slowest.label}`);
  printTable(['Status', 'Answers'], Object.entries(statuses));

  // Bad input says little about a call whose valid input is refused too.
  const untried = Object.entries(unreached).map(([name, why]) => `${name} never succeeded: ${why}`);
  return [...faults, ...untried];
}

/** Answers the exit code. */
export async function benchInput({ folder, cases, only, seed }: InputOptions) {
  if (!process.env.TEST_DATABASE_URL) {
    console.error('This needs PostgreSQL. Run: scripts/with-postgres.sh pnpm bench input');
    return 2;
  }
  const parts = {
    calls: () => fuzz(callNames, cases, seed),
    script: () => withWorld(checkScriptText),
    bombs: () => sendBombs(join(folder, 'bombs')),
  };
  const named = callNames.filter((name) => name === only);

  const faults = named.length > 0 ? await fuzz(named, cases, seed) : [];
  const chosen = Object.entries(parts).filter(([name]) => !only || name === only);
  for (const [, run] of chosen) faults.push(...(await run()));
  if (named.length + chosen.length === 0) faults.push(`There is no part or call named ${only}`);

  for (const fault of faults.slice(0, FAULTS_SHOWN)) console.log(`FAILED ${fault.slice(0, 600)}`);
  console.log(faults.length === 0 ? 'No faults.' : `${faults.length} faults.`);
  return faults.length === 0 ? 0 : 1;
}
