import { MESSAGES } from '@chophien/domain';
import { Hono } from 'hono';
import { compress } from 'hono/compress';
import { cors } from 'hono/cors';
import { html } from 'hono/html';
import { handlers } from './handlers';
import { authenticate } from './modules/account';
import { recordAction } from './modules/audit';
import { liveRoutes } from './modules/inbox';
import { outboxRoutes } from './modules/otp';
import { paymentRoutes } from './modules/payment';
import { mediaRoutes } from './modules/photo';
import { crawlerRoutes } from './modules/seo';
import { ownership } from './ownership';
import type { Context } from './platform/context';
import { createApi } from './platform/http/api';
import { CACHE_CONTROL } from './platform/http/cacheControl';
import { plainPage } from './platform/http/plainPage';
import { probeRoutes } from './platform/http/probes';
import { localOnly, securityHeaders } from './platform/http/security';
import { outageOf, RETRY_SOON } from './platform/http/unavailable';
import { type AppEnv, recordVisit } from './platform/http/visit';
import { type WebBuild, webRoutes } from './platform/http/web';
import type { Metrics } from './platform/metrics';

const UNCACHED = { 'Cache-Control': CACHE_CONTROL.never };

/** What only a running process has. */
interface Running {
  stopping?: AbortSignal;
  metrics?: Metrics;
}

/** The whole server as a function from requests to responses. Without `web`, only the API works. */
export function createApp(context: Context, web?: WebBuild, { stopping, metrics }: Running = {}) {
  const { settings } = context;
  const api = createApi(context, { handlers, authenticate, ownership, recordAction });
  const app = new Hono<AppEnv>();

  if (metrics) app.use(metrics.countRequests);
  app.use(recordVisit(context), securityHeaders(settings), compress());
  if (settings.mode === 'demo') app.use(localOnly).route('/', outboxRoutes(context));
  if (settings.corsOrigins.length > 0) {
    app.use(
      '/api/*',
      cors({ origin: settings.corsOrigins, exposeHeaders: ['Retry-After', 'X-Request-Id'] }),
    );
  }

  app.route('/', probeRoutes(context, stopping));
  app.route('/', liveRoutes(context));
  app.all('/api/*', (c) => api.fetch(c.req.raw, c.var.visit));
  app.route('/', paymentRoutes(context));
  app.route('/', mediaRoutes(context));
  app.route('/', crawlerRoutes(context));
  app.route('/', webRoutes(context, api, web));

  app.notFound((c) => c.text(MESSAGES.notFound, 404, UNCACHED));
  app.onError((error, c) => {
    c.var.visit.log.error({ error }, 'A page failed');
    const outage = outageOf(error);
    if (outage) {
      c.header('Retry-After', RETRY_SOON['Retry-After']);
      const content = html`<p>${outage.message}</p>`;
      return plainPage(c, { status: 503, title: 'Tạm gián đoạn', content });
    }
    const content = html`<p>${MESSAGES.generalError}</p>`;
    return plainPage(c, { status: 500, title: 'Đã có lỗi', content });
  });
  return app;
}
