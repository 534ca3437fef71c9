import { resolve } from 'node:path';
import { expect, test } from 'vitest';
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
