import { resolve } from 'node:path';
import { SERVICES, type Service } from '@chophien/api/contract';
import { SECOND_MS } from '@chophien/domain';
import * as z from 'zod/mini';
import { officesSetting } from './officesSetting';
import { type PaymentSettings, readPayments } from './paymentSettings';
import { readProviders, type Senders } from './providerSettings';
import { readS3 } from './s3Settings';
import {
  address,
  baseAddress,
  type Environment,
  isWebUrl,
  settingReader,
  webUrl,
  wholeNumber,
} from './settingReader';
import { StartupError } from './startupError';

const MIN_SECRET_LENGTH = 32;
const LOG_LEVELS = ['debug', 'info', 'warn', 'error', 'silent'] as const;

export const PLACEHOLDER = { supportPhone: '1900 0000', helpEmail: 'hotro@chophien.example' };

const postgresUrl = z.string().check(
  z.regex(/^postgres(ql)?:\/\//, 'must start with postgres://'),
  // The address of a Unix socket has no host.
  z.refine(
    (text) => URL.canParse(text.replace('@/', '@host/')),
    'must be an address, with the password percent-encoded',
  ),
);

const hostName = z.union(
  [z.ipv4(), z.ipv6(), z.hostname()],
  'must be an IP address or a host name',
);

/** Paths are added to it, and the site cannot be served under one. */
const siteOrigin = webUrl.check(
  z.refine(
    (text) => /^https?:\/\/[^/?#@\\]+$/.test(text),
    'must have no path, as in https://example.com',
  ),
);

const origins = z.pipe(
  z.pipe(
    z.string(),
    z.transform((text) => text.split(/[\s,]+/).filter(Boolean)),
  ),
  z.array(
    z
      .string()
      .check(
        z.refine(
          (text) => isWebUrl(text) && new URL(text).origin === text,
          'must list origins such as https://example.com',
        ),
      ),
  ),
);

export function readSettings(environment: Environment) {
  const reader = settingReader(environment);
  const { optional, problems } = reader;

  const mode =
    optional('APP_MODE', z.enum(['demo', 'production'], 'must be demo or production')) ?? 'demo';
  const databaseUrl = optional('DATABASE_URL', postgresUrl);
  const secret = optional(
    'APP_SECRET',
    z
      .string()
      .check(z.minLength(MIN_SECRET_LENGTH, `needs at least ${MIN_SECRET_LENGTH} characters`)),
  );
  if (mode === 'production') {
    for (const name of ['DATABASE_URL', 'APP_SECRET', 'SITE_URL']) {
      if (!environment[name]?.trim()) problems.push(`${name} is required in production.`);
    }
  }

  const host = optional('HOST', hostName);
  if (host && mode === 'demo') problems.push('HOST is for production: the demo stays on loopback.');

  const port = optional('PORT', wholeNumber(65_535)) ?? 3000;
  const metricsPort = optional('METRICS_PORT', wholeNumber(65_535));
  const metricsHost = optional('METRICS_HOST', hostName) ?? '127.0.0.1';
  if (metricsPort && metricsPort === port) problems.push('METRICS_PORT must differ from PORT.');

  const apiBases: Partial<Record<Service, string>> = {};
  for (const service of SERVICES) {
    const base = optional(`${service.toUpperCase()}_API_URL`, baseAddress);
    if (base !== undefined) apiBases[service] = base;
  }

  const logLevel = z.enum(LOG_LEVELS, `must be one of ${LOG_LEVELS.join(', ')}`);
  const phone = z.string().check(z.regex(/^\+?[\d(][\d .()-]{4,}$/, 'must be a phone number'));
  const settings = {
    mode,
    host,
    port,
    metrics: metricsPort === undefined ? undefined : { port: metricsPort, host: metricsHost },
    shutdownDelayMs: (optional('SHUTDOWN_DELAY_SECONDS', wholeNumber(120)) ?? 0) * SECOND_MS,
    dataDir: resolve(optional('DATA_DIR', z.string()) ?? '.data'),
    databaseUrl,
    poolSize: optional('DATABASE_POOL_SIZE', wholeNumber(200, 5)) ?? 10,
    s3: readS3(reader),
    secret: secret ?? 'the demo shows its codes to anyone, so it needs no secret',
    trustedProxies: optional('TRUSTED_PROXIES', wholeNumber(10)) ?? 0,
    logLevel: optional('LOG_LEVEL', logLevel) ?? (mode === 'demo' ? 'warn' : 'info'),
    siteUrl: optional('SITE_URL', siteOrigin),
    siteName: optional('SITE_NAME', z.string()) ?? 'Chợ Phiên',
    supportPhone: optional('SUPPORT_PHONE', phone) ?? PLACEHOLDER.supportPhone,
    helpEmail:
      optional('HELP_EMAIL', z.email('must be an e-mail address')) ?? PLACEHOLDER.helpEmail,
    siblings: {
      property: optional('PROPERTY_SITE_URL', address) ?? '/nha-dat',
      jobs: optional('JOBS_SITE_URL', address) ?? '/viec-lam/viec-tim-nguoi',
    },
    offices: optional('OFFICES', officesSetting),
    apiBases,
    mediaBase: optional('MEDIA_URL', baseAddress) ?? '/media',
    corsOrigins: optional('CORS_ORIGINS', origins) ?? [],
    ...readProviders(reader),
    payments: readPayments(reader),
  };

  if (problems.length > 0) throw new StartupError(`Bad settings:\n  ${problems.join('\n  ')}`);
  return settings;
}

export type Settings = ReturnType<typeof readSettings> & {
  /** Where the demo's simulators listen, once they are started. */
  simulated?: Senders;
  simulatedPayments?: PaymentSettings & { url: string };
};

/** The other servers that the web app is set to call. */
export function serviceOrigins({ apiBases, mediaBase }: Settings): string[] {
  const all = [...Object.values(apiBases), mediaBase]
    .filter(isWebUrl)
    .map((base) => new URL(base).origin);
  return [...new Set(all)];
}
