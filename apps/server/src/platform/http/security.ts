import { VIDEO_EMBED_ORIGIN } from '@chophien/domain';
import { createMiddleware } from 'hono/factory';
import { NONCE, secureHeaders } from 'hono/secure-headers';
import { type Settings, serviceOrigins } from '../settings';

const SELF = "'self'";
const NONE = "'none'";

const FORWARDING_HEADERS = [
  'Forwarded',
  'Via',
  'X-Forwarded-For',
  'X-Forwarded-Host',
  'X-Forwarded-Proto',
  'X-Real-IP',
];
const LOOPBACK_HOSTS = ['localhost', '127.0.0.1', '[::1]'];

/** The policy's nonce is then `c.get('secureHeadersNonce')`. */
export function securityHeaders(settings: Settings) {
  const services = serviceOrigins(settings);
  return secureHeaders({
    contentSecurityPolicy: {
      defaultSrc: [SELF],
      scriptSrc: [SELF, NONCE],
      styleSrc: [SELF, NONCE],
      imgSrc: [SELF, 'data:', 'blob:', ...services],
      connectSrc: [SELF, ...services],
      frameSrc: [VIDEO_EMBED_ORIGIN],
      objectSrc: [NONE],
      baseUri: [NONE],
      formAction: [SELF],
      frameAncestors: [NONE],
    },
    strictTransportSecurity: settings.mode === 'production' && 'max-age=31536000',
    referrerPolicy: 'strict-origin-when-cross-origin',
    xFrameOptions: 'DENY',
    // Photos may be shown by a web app on another origin, and no answer depends on a cookie.
    crossOriginResourcePolicy: 'cross-origin',
    permissionsPolicy: { camera: [], microphone: [], geolocation: [] },
  });
}

/** The demo shows every code and has known passwords, so no proxy or tunnel may publish it. */
export const localOnly = createMiddleware(async (c, next) => {
  const isForwarded = FORWARDING_HEADERS.some((name) => c.req.header(name) !== undefined);
  if (!isForwarded && LOOPBACK_HOSTS.includes(new URL(c.req.url).hostname)) return next();

  const message =
    'Bản dùng thử chỉ mở được trực tiếp trên máy đang chạy nó, tại địa chỉ localhost.';
  return c.json({ code: 'demo_local_only', message }, 403);
});
