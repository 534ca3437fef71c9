import { createInterface } from 'node:readline';

/** From a terminal, twice and unseen, with null if the two differ. From a pipe, its first line. */
export async function readPassword(): Promise<string | null> {
  const terminal = process.stdin.isTTY === true;
  // Without an output, nothing that is typed is echoed.
  const reader = createInterface({ input: process.stdin, terminal });
  const lines = reader[Symbol.asyncIterator]();

  async function ask(prompt: string): Promise<string> {
    if (terminal) process.stderr.write(prompt);
    const { value = '' } = await lines.next();
    if (terminal) process.stderr.write('\n');
    return value;
  }

  const password = await ask('Password: ');
  const isConfirmed = !terminal || password === '' || password === (await ask('Password again: '));
  reader.close();
  return isConfirmed ? password : null;
}
