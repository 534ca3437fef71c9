import { execFileSync } from 'node:child_process';
import { mkdirSync, rmSync } from 'node:fs';
import { calls } from '@chophien/api/contract';
import { found } from '../../apps/server/src/platform/http/apiError';
import { createPostgresDatabase } from '../../apps/server/src/testing/database';
import { blackPng, claimingGif, claimingJpeg } from '../../apps/server/src/testing/hugePictures';
import { jpegFile, picture } from '../../apps/server/src/testing/pictures';
import { type Defer, withCleanUp } from '../support/cleanUp';
import { createCustomer } from '../support/customer';
import { openMarket } from '../support/market';
import { printTable } from '../support/table';
import { megabytesOf } from '../support/usage';

const AT_ONCE = 4;

const TAKEN = 'taken';
const REFUSED = 'refused for its size';

/** Beyond what the server has asked for after one ordinary photo. */
const CAP_MB = { [REFUSED]: 256, [TAKEN]: 1024 };

const PICTURES: [
  name: string,
  make: () => Buffer | Promise<Buffer>,
  outcome: keyof typeof CAP_MB,
][] = [
  ['PNG, 900 megapixels', () => blackPng(30_000, 30_000), REFUSED],
  ['PNG, 5,000,000 pixels wide', () => blackPng(5_000_000, 20), REFUSED],
  ['Interlaced PNG, 119 megapixels', () => blackPng(10_900, 10_900, true), REFUSED],
  ['JPEG, 4,225 megapixels', () => claimingJpeg(65_000, false), REFUSED],
  ['Progressive JPEG, 119 megapixels', () => claimingJpeg(10_900, true), REFUSED],
  ['GIF, 119 megapixels', () => claimingGif(10_900), REFUSED],
  ['JPEG, 108 megapixels', () => picture(12_000, 9000).jpeg().toBuffer(), TAKEN],
  ['Interlaced PNG, 25 megapixels', () => blackPng(5000, 5000, true), TAKEN],
];

async function newDatabase(defer: Defer): Promise<string> {
  const { url, drop } = found(await createPostgresDatabase());
  defer(drop);
  return url;
}

/** Sends each picture several times at once to a built server whose memory is capped. */
export function sendBombs(folder: string): Promise<string[]> {
  return withCleanUp(async (defer) => {
    rmSync(folder, { recursive: true, force: true });
    mkdirSync(folder);
    const [siteDatabase, providersDatabase] = [await newDatabase(defer), await newDatabase(defer)];
    const market = await openMarket(defer, { folder, siteDatabase, providersDatabase });
    const server = await market.startServer();
    defer(server.stop);

    const { ask } = await createCustomer(market, (attempt) => attempt(), 1);
    const upload = (file: File) =>
      ask(calls.uploadPhoto, { file }).then(
        () => TAKEN,
        (error) => (/độ phân giải quá lớn/.test(String(error)) ? REFUSED : String(error)),
      );
    await upload(await jpegFile());
    const usual = megabytesOf(server.pid, 'VmData');

    const rows = [];
    const faults = [];
    for (const [name, make, expected] of PICTURES) {
      const file = new File([new Uint8Array(await make())], 'anh.png');
      const cap = (usual + CAP_MB[expected]) * 2 ** 20;
      execFileSync('prlimit', [`--pid=${server.pid}`, `--data=${cap}:`]);
      const started = performance.now();
      const outcomes = await Promise.all(Array.from({ length: AT_ONCE }, () => upload(file)));
      const ms = Math.round(performance.now() - started);
      const outcome = outcomes.find((each) => each !== expected) ?? expected;
      if (outcome !== expected) faults.push(`${name}: ${outcome}`);
      rows.push([name, Math.ceil(file.size / 1000), outcome, ms, server.peakMegabytes()]);
    }
    printTable(['Picture', 'kB', 'Outcome', `${AT_ONCE} at once (ms)`, 'Peak so far (MB)'], rows);
    return faults;
  });
}
