import { execFile, execFileSync } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import pg from 'pg';
import { freePort } from '../../e2e/support/server';

const INSTALLS = '/usr/lib/postgresql';
const WAIT = ['--wait', '--timeout=600'];

/** The rest are PostgreSQL's defaults. The last two only shorten the load. */
const FOR_LARGE_SITES = ['shared_buffers=2GB', 'fsync=off', 'max_wal_size=4GB'];

function toolsFolder(): string {
  const versions = existsSync(INSTALLS) ? readdirSync(INSTALLS).map(Number) : [];
  if (versions.length === 0) throw new Error('PostgreSQL is missing: apt-get install postgresql');
  return join(INSTALLS, String(Math.max(...versions)), 'bin');
}

/** Starts a cluster in the folder. One that is running there already is used, and left running. */
export async function startPostgres(folder: string, tuning = FOR_LARGE_SITES) {
  const data = join(folder, 'data');
  const passwordFile = join(folder, 'password');
  const isRoot = process.getuid?.() === 0;

  // It does not block, because a benchmark's users go on while the database restarts.
  async function run(tool: string, ...args: string[]) {
    const line = [join(toolsFolder(), tool), '--pgdata', data, ...args];
    // PostgreSQL refuses to run as root.
    const [command = '', ...rest] = isRoot ? ['runuser', '-u', 'postgres', '--', ...line] : line;
    await promisify(execFile)(command, rest, { cwd: folder });
  }

  if (!existsSync(data)) {
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    writeFileSync(passwordFile, randomUUID());
    if (isRoot) execFileSync('chown', ['-R', 'postgres', folder]);
    const owner = ['--username=postgres', `--pwfile=${passwordFile}`, '--auth=scram-sha-256'];
    await run('initdb', ...owner, '--encoding=UTF8', '--no-locale', '--no-sync');
  }

  const pidFile = join(data, 'postmaster.pid');
  const readPidFile = () => readFileSync(pidFile, 'utf8').split('\n');
  const wasRunning = existsSync(pidFile) && existsSync(`/proc/${readPidFile()[0]}`);
  const port = wasRunning ? readPidFile()[3] : await freePort();

  function start() {
    const address = ['listen_addresses=127.0.0.1', `port=${port}`, 'unix_socket_directories='];
    const options = [...address, ...tuning].map((setting) => `-c ${setting}`).join(' ');
    return run('pg_ctl', 'start', ...WAIT, '--log', join(folder, 'log'), '--options', options);
  }
  const halt = (mode: 'fast' | 'immediate') => run('pg_ctl', 'stop', ...WAIT, `--mode=${mode}`);
  if (!wasRunning) await start();

  const server = `postgres://postgres:${readFileSync(passwordFile, 'utf8')}@127.0.0.1:${port}`;
  return {
    urlOf: (database: string) => `${server}/${database}`,
    /** Until `start`. An immediate halt writes no checkpoint, so the start recovers as from a crash. */
    halt,
    start,
    async stop() {
      if (!wasRunning && existsSync(pidFile)) await halt('fast');
    },
  };
}

export type Postgres = Awaited<ReturnType<typeof startPostgres>>;

export async function withClient<Result>(
  url: string,
  work: (client: pg.Client) => Promise<Result>,
) {
  const client = new pg.Client(url);
  await client.connect();
  return work(client).finally(() => client.end());
}

const administer = (postgres: Postgres, statement: string) =>
  withClient(postgres.urlOf('postgres'), (client) => client.query(statement));

export async function dropDatabase(postgres: Postgres, name: string): Promise<void> {
  await administer(postgres, `drop database if exists ${name} with (force)`);
}

/** Makes an empty database or a copy, in place of any that has the name. Answers its address. */
export async function createDatabase(postgres: Postgres, name: string, original?: string) {
  await dropDatabase(postgres, name);
  const source = original ? `template ${original} strategy file_copy` : '';
  await administer(postgres, `create database ${name} ${source}`);
  return postgres.urlOf(name);
}

export function productionOn(databaseUrl: string, dataDir: string) {
  return {
    APP_MODE: 'production',
    APP_SECRET: randomUUID(),
    HOST: '127.0.0.1',
    SITE_URL: 'http://127.0.0.1',
    DATABASE_URL: databaseUrl,
    DATA_DIR: dataDir,
  };
}
