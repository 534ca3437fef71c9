import { inspect } from 'node:util';
import { describeError } from './log';
import { StartupError } from './startupError';

/** Runs an entry point to its exit code. A failure is printed without any query's parameters. */
export async function runProgram(program: () => Promise<number>): Promise<void> {
  try {
    process.exitCode = await program();
  } catch (error) {
    console.error(error instanceof StartupError ? error.message : inspect(describeError(error)));
    process.exitCode = 1;
  }
}
