import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { expect, test } from 'vitest';
import { productionWarnings } from './preflight';
import { readSettings, serviceOrigins } from './settings';

test('nothing needs setting, and a blank value counts as unset', () => {
  expect(readSettings({ PORT: ' ', DATABASE_URL: '' })).toMatchObject({
    mode: 'demo',
    port: 3000,
    dataDir: resolve('.data'),
    databaseUrl: undefined,
    apiBases: {},
  });
});

test.each([
  ['PORT', 'abc'],
  ['PORT', '70000'],
  ['APP_MODE', 'staging'],
  ['APP_SECRET', 'short'],
  ['DATABASE_URL', 'mysql://user:hunter2@localhost/db'],
  ['HELP_EMAIL', 'nobody'],
  ['HOST', '0.0.0.0'],
  ['JOBS_SITE_URL', '//jobs.example'],
  ['LISTING_API_URL', 'listing.example'],
  ['CORS_ORIGINS', 'https://a.example/page'],
  ['LOG_LEVEL', 'loud'],
  ['SITE_URL', 'cho.example'],
  ['SITE_URL', 'https://cho.example/cho'],
  ['SITE_URL', 'https://cho.example?a=1'],
  ['DATABASE_URL', 'postgres://user:hunter#2@localhost/db'],
  ['DATABASE_POOL_SIZE', '1'],
  ['TRUSTED_PROXIES', 'true'],
  ['METRICS_PORT', '3000'],
  ['METRICS_HOST', 'a b'],
  ['SHUTDOWN_DELAY_SECONDS', '5s'],
  ['S3_ACCESS_KEY_ID', 'alone'],
])('%s=%s is refused by name, without repeating the value', (name, value) => {
  expect(() => readSettings({ [name]: value })).toThrow(name);
  expect(() => readSettings({ [name]: value })).not.toThrow(value);
});

test('only the services that are set are overridden', () => {
  const settings = readSettings({
    LISTING_API_URL: 'https://api.example/listing/',
    IMAGE_API_URL: 'https://api.example/image',
    JOB_API_URL: '/jobs',
  });
  expect(settings.apiBases).toEqual({
    listing: 'https://api.example/listing',
    image: 'https://api.example/image',
    job: '/jobs',
  });
  expect(serviceOrigins(settings)).toEqual(['https://api.example']);
});

const PRODUCTION = {
  APP_MODE: 'production',
  APP_SECRET: 'x'.repeat(32),
  DATABASE_URL: 'postgres://chophien@localhost/chophien',
  SITE_URL: 'https://cho.example/',
};
const S3 = { S3_URL: 'https://s3.example/a', S3_ACCESS_KEY_ID: 'a', S3_SECRET_ACCESS_KEY: 'b' };

test('production names all that it lacks at once', () => {
  expect(() => readSettings({ APP_MODE: 'production', APP_SECRET: ' ', PORT: 'x' })).toThrow(
    /DATABASE_URL is required.*APP_SECRET is required.*SITE_URL is required.*PORT must/s,
  );
});

test('metrics are off until they have a port, and then stay on loopback', () => {
  expect(readSettings(PRODUCTION).metrics).toBeUndefined();
  expect(readSettings({ ...PRODUCTION, METRICS_PORT: '9464' })).toMatchObject({
    siteUrl: 'https://cho.example',
    metrics: { port: 9464, host: '127.0.0.1' },
  });
});

test.each(['s3://photos', 'https://s3.example/photos/folder', 'https://a:b@s3.example/photos'])(
  'S3_URL=%s is not the address of a bucket',
  (S3_URL) => {
    expect(() => readSettings({ ...S3, S3_URL })).toThrow('S3_URL must');
  },
);

test.each([
  [/Nobody can register/, { ESMS_API_KEY: 'a', ESMS_SECRET_KEY: 'b', ESMS_BRANDNAME: 'c' }],
  [/No mail/, { SMTP_URL: 'smtp://mail.example', MAIL_FROM: 'tin@cho.example' }],
  [/top up/, { MOMO_PARTNER_CODE: 'a', MOMO_ACCESS_KEY: 'b', MOMO_SECRET_KEY: 'c' }],
  [/DATA_DIR/, S3],
  [/not https/, { SITE_URL: 'https://cho.example' }],
  [/TRUSTED_PROXIES/, { TRUSTED_PROXIES: '1' }],
  [/SUPPORT_PHONE/, { SUPPORT_PHONE: '1900 1234' }],
  [/HELP_EMAIL/, { HELP_EMAIL: 'hotro@cho.example' }],
])('production warns of %s until that is set', (warning, remedy) => {
  const warningsWith = (more) =>
    productionWarnings(readSettings({ ...PRODUCTION, SITE_URL: 'http://cho.example', ...more }));
  const remaining = warningsWith(remedy);

  expect(warningsWith({}).filter((each) => !remaining.includes(each))).toEqual([
    expect.stringMatching(warning),
  ]);
});

test('docs/settings.md has one row for each setting that is read, and no other', () => {
  const read = new Set();
  readSettings(new Proxy({}, { get: (_, name) => void read.add(name) }));

  const page = readFileSync(new URL('../../../../docs/settings.md', import.meta.url), 'utf8');
  const firstCells = page.match(/^\| `[^|]+/gm).join();
  expect(firstCells.match(/[A-Z][A-Z\d_]+/g).toSorted()).toEqual([...read].toSorted());
});
