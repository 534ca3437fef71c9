import { execFileSync } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import pg from 'pg';
import { freePort } from '../../e2e/support/server';

const INSTALLS = '/usr/lib/postgresql';

/** The rest are PostgreSQL's defaults. The last two only shorten the load. */
const SETTINGS = [
  'listen_addresses=127.0.0.1',
  'shared_buffers=2GB',
  'fsync=off',
  'max_wal_size=4GB',
];

function toolsFolder(): string {
  const versions = existsSync(INSTALLS) ? readdirSync(INSTALLS).map(Number) : [];
  if (versions.length === 0) throw new Error('PostgreSQL is missing: apt-get install postgresql');
  return join(INSTALLS, String(Math.max(...versions)), 'bin');
}

/** Starts a cluster in the folder. One that is running there already is used, and left running. */
export async function startPostgres(folder: string) {
  const data = join(folder, 'data');
  const passwordFile = join(folder, 'password');
  const isRoot = process.getuid?.() === 0;

  function run(tool: string, ...args: string[]) {
    const line = [join(toolsFolder(), tool), '--pgdata', data, ...args];
    // PostgreSQL refuses to run as root.
    const [command = '', ...rest] = isRoot ? ['runuser', '-u', 'postgres', '--', ...line] : line;
    execFileSync(command, rest, { cwd: folder, stdio: ['ignore', 'ignore', 'inherit'] });
  }

  if (!existsSync(data)) {
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    writeFileSync(passwordFile, randomUUID());
    if (isRoot) execFileSync('chown', ['-R', 'postgres', folder]);
    const owner = ['--username=postgres', `--pwfile=${passwordFile}`, '--auth=scram-sha-256'];
    run('initdb', ...owner, '--encoding=UTF8', '--no-locale', '--no-sync');
  }

  const pidFile = join(data, 'postmaster.pid');
  const readPidFile = () => readFileSync(pidFile, 'utf8').split('\n');
  const wasRunning = existsSync(pidFile) && existsSync(`/proc/${readPidFile()[0]}`);
  if (!wasRunning) {
    const settings = [`port=${await freePort()}`, 'unix_socket_directories=', ...SETTINGS];
    const options = settings.map((setting) => `-c ${setting}`).join(' ');
    run('pg_ctl', 'start', '--wait', '--log', join(folder, 'log'), '--options', options);
  }

  const server = `postgres://postgres:${readFileSync(passwordFile, 'utf8')}@127.0.0.1:${readPidFile()[3]}`;
  return {
    urlOf: (database: string) => `${server}/${database}`,
    async stop() {
      if (!wasRunning) run('pg_ctl', 'stop', '--wait', '--timeout=600');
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

/** Makes an empty database, in place of any that has the name. Answers its address. */
export async function createDatabase(postgres: Postgres, name: string): Promise<string> {
  await withClient(postgres.urlOf('postgres'), async (client) => {
    await client.query(`drop database if exists ${name} with (force)`);
    await client.query(`create database ${name}`);
  });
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
