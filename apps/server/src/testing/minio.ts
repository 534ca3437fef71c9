import { spawn } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { S3mini } from 's3mini';
import { freePort } from './freePort';

const REGION = 'us-east-1';
const START_LIMIT_MS = 60_000;

/** It has no console, and calls nobody. */
const KEEPING_TO_ITSELF = {
  MINIO_BROWSER: 'off',
  MINIO_UPDATE: 'off',
  MINIO_CALLHOME_ENABLE: 'off',
  // Skips reserving memory for requests, and accepts a folder on the system's disk.
  MINIO_CI_CD: 'on',
};

async function launch(folder: string, port: number, user: string, password: string) {
  const child = spawn(
    process.env.MINIO_PATH ?? 'minio',
    ['server', '--quiet', '--address', `127.0.0.1:${port}`, join(folder, 'data')],
    {
      env: {
        ...KEEPING_TO_ITSELF,
        PATH: process.env.PATH,
        HOME: folder,
        MINIO_ROOT_USER: user,
        MINIO_ROOT_PASSWORD: password,
      },
      stdio: 'ignore',
    },
  );
  await once(child, 'spawn').catch((cause: unknown) => {
    const advice = "Install conda-forge's minio-server, and put minio on PATH or set MINIO_PATH.";
    throw new Error(`MinIO cannot be started. ${advice}`, { cause });
  });
  const ended = once(child, 'exit');
  async function kill() {
    child.kill('SIGKILL');
    await ended;
  }

  const deadline = Date.now() + START_LIMIT_MS;
  while (child.exitCode === null && Date.now() < deadline) {
    const health = await fetch(`http://127.0.0.1:${port}/minio/health/cluster`).catch(() => null);
    if (health?.ok) return { child, kill };
    await sleep(50);
  }
  await kill();
  throw new Error('MinIO did not become ready.');
}

/** A MinIO on loopback with one empty bucket. `settings` point a server at it. */
export async function startMinio() {
  const folder = await mkdtemp(join(tmpdir(), 'chophien-minio-'));
  const removeFolder = () => rm(folder, { recursive: true, force: true });
  const port = await freePort();
  const [accessKeyId, secretAccessKey] = ['chophien', randomUUID()];
  const start = () => launch(folder, port, accessKeyId, secretAccessKey);

  let running = await start().catch(async (error: unknown) => {
    await removeFolder();
    throw error;
  });

  /** The settings of another empty bucket. */
  async function addBucket(name: string) {
    const endpoint = `http://127.0.0.1:${port}/${name}`;
    await new S3mini({ endpoint, region: REGION, accessKeyId, secretAccessKey }).createBucket();
    return {
      S3_URL: endpoint,
      S3_ACCESS_KEY_ID: accessKeyId,
      S3_SECRET_ACCESS_KEY: secretAccessKey,
    };
  }

  const close = () => running.kill().then(removeFolder);
  return {
    settings: await addBucket('photos').catch(async (error: unknown) => {
      await close();
      throw error;
    }),
    addBucket,
    /** Connections are refused until `restart`, which brings back the same address and files. */
    kill: () => running.kill(),
    async restart() {
      await running.kill();
      running = await start();
    },
    /** Connections are accepted, but nothing is answered until `resume`. */
    freeze: () => running.child.kill('SIGSTOP'),
    resume: () => running.child.kill('SIGCONT'),
    close,
  };
}
