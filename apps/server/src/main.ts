import { createApp } from './app';
import { demoWelcome, fillWithProgress } from './demoConsole';
import { housekeepingJob } from './housekeeping';
import { jobs } from './jobs';
import { prepareContent } from './modules/content';
import { startSimulators } from './modules/delivery';
import { startPaymentSimulators } from './modules/payment';
import { prepareSearch } from './modules/search';
import { WEB_BUILD_DIR } from './paths';
import { type Context, openContext } from './platform/context';
import { listen } from './platform/http/listen';
import { loadWebBuild } from './platform/http/web';
import { enqueue, startWorker } from './platform/jobs';
import { runProgram } from './platform/runProgram';
import { readSettings } from './platform/settings';

// The web build shares this process, and React reads this when it loads.
process.env.NODE_ENV ??= 'production';

function stopSignal(): Promise<unknown> {
  // Listeners stay, because npm passes on the Ctrl+C that this process has already received.
  return new Promise((resolve) => process.on('SIGINT', resolve).on('SIGTERM', resolve));
}

async function serve(context: Context): Promise<void> {
  const { settings, log } = context;
  const isDemo = settings.mode === 'demo';

  if (isDemo) await fillWithProgress(context);
  await prepareContent(context);
  await prepareSearch(context);
  // A fill or an import may have left PGlite's planner without statistics.
  if (!settings.databaseUrl) await enqueue(context, housekeepingJob, undefined);

  const web = await loadWebBuild(WEB_BUILD_DIR);
  if (!web) log.warn('The web app is not built, so only the API is served. Run: pnpm build');

  const server = await listen(createApp(context, web), settings);
  const stopped = stopSignal();
  // With PORT=0, links need the port that was chosen.
  settings.port = server.port;

  const stopWorker = startWorker(context, jobs);
  if (isDemo) console.log(await demoWelcome(context, server.port));
  else log.info({ port: server.port }, 'Listening');

  await stopped;
  log.info('Stopping');
  await Promise.all([server.close(), stopWorker()]);
}

async function serveDemo(context: Context): Promise<void> {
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
