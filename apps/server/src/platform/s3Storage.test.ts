import { Hono } from 'hono';
import { expect, onTestFinished, test, vi } from 'vitest';
import { createLog } from './log';
import { checkBucket } from './preflight';
import { s3Storage } from './s3Storage';
import { serveLocally } from './serveLocally';
import { readSettings } from './settings';
import { StorageError } from './storage';

// The cluster suite has the tests against a real S3.

async function serve(answer) {
  const requests = [];
  const { url, close } = await serveLocally(
    new Hono().all('*', (c) => {
      requests.push(c.req.raw);
      return answer(c);
    }),
  );
  onTestFinished(close);
  return { url, requests };
}

function contextOn({ url }, logLines = []) {
  const settings = readSettings({
    S3_URL: `${url}/photos`,
    S3_ACCESS_KEY_ID: 'given',
    S3_SECRET_ACCESS_KEY: 'secret',
  });
  const log = createLog('info', { write: (line) => logLines.push(line) });
  return { settings, log, storage: s3Storage(settings.s3) };
}

test('only the given address and keys are used, whatever AWS’s variables or a redirect say', async () => {
  const elsewhere = await serve((c) => c.text(''));
  const bucket = await serve((c) => c.redirect(elsewhere.url, 307));
  vi.stubEnv('AWS_ACCESS_KEY_ID', 'other');
  vi.stubEnv('AWS_ENDPOINT_URL', elsewhere.url);
  vi.stubEnv('AWS_EC2_METADATA_SERVICE_ENDPOINT', elsewhere.url);
  onTestFinished(() => vi.unstubAllEnvs());
  const { storage } = contextOn(bucket);

  await expect(storage.put('a.webp', new Uint8Array(1))).rejects.toThrow(StorageError);
  await expect(storage.get('a.webp')).rejects.toThrow(StorageError);
  await expect(storage.remove('a.webp')).rejects.toThrow(StorageError);

  expect(elsewhere.requests).toEqual([]);
  expect(bucket.requests.map(({ headers }) => headers.get('Authorization'))).toEqual(
    Array(3).fill(expect.stringContaining('Credential=given/')),
  );
});

test('keys are listed page after page', async () => {
  const bucket = await serve((c) => {
    const content = c.req.query('continuation-token')
      ? '<Contents><Key>b</Key></Contents><IsTruncated>false</IsTruncated>'
      : `<Contents><Key>a</Key></Contents>`.repeat(1000) +
        '<IsTruncated>true</IsTruncated><NextContinuationToken>more</NextContinuationToken>';
    return c.text(`<ListBucketResult>${content}</ListBucketResult>`);
  });

  const keys = [];
  for await (const key of contextOn(bucket).storage.keys()) keys.push(key);
  expect(keys).toEqual([...Array(1000).fill('a'), 'b']);
});

test.each([301, 403, 404])('a bucket that answers %i stops the start', async (status) => {
  const bucket = await serve((c) => c.text('', status));
  await expect(checkBucket(contextOn(bucket))).rejects.toThrow('Check S3_URL');
});

test.each([429, 503])('one that answers %i is only reported', async (status) => {
  const logLines = [];
  await checkBucket(contextOn(await serve((c) => c.text('', status)), logLines));
  expect(logLines).toEqual([expect.stringContaining('The photo storage does not answer')]);
});
