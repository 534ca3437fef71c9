import { once } from 'node:events';
import { get } from 'node:http';
import { SECOND_MS, sumOf } from '@chophien/domain';
import { cpuMsOf } from '../support/usage';

const CONNECTIONS = 10;
const ROUNDS = 3;

export interface Contender {
  name: string;
  nextUrl(): string;
  pid: number;
  /** The processes that answer its queries. */
  databasePids?(): Promise<number[]>;
}

/** Uncompressed, and without `fetch`, which would take a share of the processor. */
async function sizeOf(url: string): Promise<number> {
  const [response] = await once(get(url), 'response');
  let bytes = 0;
  for await (const chunk of response) bytes += chunk.length;
  if (response.statusCode !== 200) throw new Error(`${url} answered ${response.statusCode}`);
  return bytes;
}

async function runRound({ nextUrl, pid, databasePids }: Contender, seconds: number) {
  const backends = (await databasePids?.()) ?? [];
  const [nodeBefore, databaseBefore] = [cpuMsOf(pid), sumOf(backends, cpuMsOf)];
  const started = performance.now();
  const sizes: number[] = [];

  async function keepAsking() {
    while (performance.now() < started + seconds * SECOND_MS) sizes.push(await sizeOf(nextUrl()));
  }
  await Promise.all(Array.from({ length: CONNECTIONS }, keepAsking));

  return {
    pages: sizes.length,
    bytes: sumOf(sizes, (size) => size),
    seconds: (performance.now() - started) / SECOND_MS,
    nodeMs: cpuMsOf(pid) - nodeBefore,
    databaseMs: sumOf(backends, cpuMsOf) - databaseBefore,
  };
}

type Round = Awaited<ReturnType<typeof runRound>>;

/** Asks each for pages as fast as it answers, in turns, so that any noise meets all. */
export async function measureThroughput(contenders: Contender[], roundSeconds: number) {
  const rounds = new Map(contenders.map((contender): [Contender, Round[]] => [contender, []]));
  for (let round = 0; round <= ROUNDS; round++) {
    for (const [contender, own] of rounds) own.push(await runRound(contender, roundSeconds));
  }

  // The first round only warms up.
  return [...rounds].map(([{ name }, [, ...timed]]) => {
    const total = (key: keyof Round) => sumOf(timed, (round) => round[key]);
    const pages = total('pages');
    return {
      name,
      perSecond: pages / total('seconds'),
      nodeMs: total('nodeMs') / pages,
      databaseMs: total('databaseMs') / pages,
      kilobytes: total('bytes') / pages / 1000,
    };
  });
}

export type Throughput = Awaited<ReturnType<typeof measureThroughput>>;
