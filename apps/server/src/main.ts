import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { createApp } from './app';
import { demoWelcome, fillWithProgress } from './demoConsole';
import { openDemoLogins } from './demoLogins';
import { readFigures } from './figures';
import { housekeepingJob } from './housekeeping';
import { jobs } from './jobs';
import { prepareContent } from './modules/content';
import { startSimulators } from './modules/delivery';
import { startPaymentSimulators } from './modules/payment';
import { prepareSearch } from './modules/search';
import { WEB_BUILD_DIR } from './paths';
import { type OpenContext, openContext } from './platform/context';
import { listen } from './platform/http/listen';
import { loadWebBuild } from './platform/http/web';
import { enqueue, startWorker } from './platform/jobs';
import { createMetrics, type Metrics, serveMetrics } from './platform/metrics';
import { checkBucket, productionWarnings } from './platform/preflight';
import { runProgram } from './platform/runProgram';
import { readSettings } from './platform/settings';
import { stopSignal } from './platform/stopSignal';

// The web build shares this process, and React reads this when it loads.
process.env.NODE_ENV ??= 'production';

async function warnOfProduction(context: OpenContext): Promise<void> {
  const { settings, log } = context;
  for (const warning of productionWarnings(settings)) log.warn(warning);

  const phones = await openDemoLogins(context);
  if (phones.length > 0) log.error({ phones }, 'Anyone can log in with the demo’s password');
}

async function prepare(context: OpenContext): Promise<void> {
  const { settings } = context;
  await checkBucket(context);
  if (settings.mode === 'demo') await fillWithProgress(context);
  else await warnOfProduction(context);

  await prepareContent(context);
  await prepareSearch(context);
  // A fill or an import may have left PGlite's planner without statistics.
  if (!settings.databaseUrl) await enqueue(context, housekeepingJob, undefined);
}

async function serveSite(context: OpenContext, metrics?: Metrics): Promise<void> {
  const { settings, log } = context;
  const web = await loadWebBuild(WEB_BUILD_DIR);
  if (!web) log.warn('The web app is not built, so only the API is served. Run: pnpm build');

  const stopping = stopSignal(context);
  const stopped = once(stopping, 'abort');
  const server = await listen(createApp(context, web, { stopping, metrics }), settings);
  // With PORT=0, links need the port that was chosen.
  settings.port = server.port;

  const stopWorker = startWorker(context, metrics?.jobs ?? jobs);
  if (settings.mode === 'demo') console.log(await demoWelcome(context, server.port));
  else log.info({ port: server.port }, 'Listening');

  await stopped;
  // Requests are still answered until the proxy has seen /readyz fail.
  await Promise.all([sleep(settings.shutdownDelayMs).then(server.close), stopWorker()]);
}

async function serve(context: OpenContext): Promise<void> {
  await prepare(context);
  if (!context.settings.metrics) return serveSite(context);

  const metrics = createMetrics(context, jobs, readFigures);
  const { port, close } = await serveMetrics(metrics, context.settings.metrics);
  context.log.info({ metrics_port: port }, 'Serving metrics');
  await serveSite(context, metrics).finally(close);
}

async function serveDemo(context: OpenContext): Promise<void> {
  const simulators = await startSimulators(context);
  context.settings.simulated = simulators.senders;
  const payments = await startPaymentSimulators(context, { siteListens: true });
  context.settings.simulatedPayments = payments.settings;
  await serve(context).finally(() => Promise.all([simulators.close(), payments.close()]));
}

await runProgram(async () => {
  const settings = readSettings(process.env);
  if (settings.mode === 'demo') {
    console.log(
      `Opening the database ${settings.databaseUrl ? 'at DATABASE_URL' : `in ${settings.dataDir}`} …`,
    );
  }

  const context = await openContext(settings);
  await (settings.mode === 'demo' ? serveDemo : serve)(context).finally(context.close);
  return 0;
});
