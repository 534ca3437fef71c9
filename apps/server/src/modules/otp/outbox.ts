import { formatPhone, formatTimeAgo } from '@chophien/domain';
import { Hono } from 'hono';
import { accepts } from 'hono/accepts';
import { html } from 'hono/html';
import type { Context } from '../../platform/context';
import { CACHE_CONTROL } from '../../platform/http/cacheControl';
import { plainPage } from '../../platform/http/plainPage';
import { readOutbox } from '../delivery';

const OUTBOX_PATH = '/dev/outbox';
const CHANNEL_LABELS = { app: 'Zalo', sms: 'SMS', email: 'E-mail' };

function renderMessages({ items }: Awaited<ReturnType<typeof readOutbox>>, now: number) {
  if (items.length === 0) return html`<p>Chưa có tin nhắn nào.</p>`;

  const rows = items.map(
    ({ to, channel, subject, text, code, link, sent_at }) => html`<li>
      <p>
        <strong>${channel === 'email' ? to : formatPhone(to)}</strong> · ${CHANNEL_LABELS[channel]} ·
        <time datetime="${sent_at}">${formatTimeAgo(sent_at, now)}</time>
      </p>
      ${subject && html`<p><strong>${subject}</strong></p>`}
      ${code && html`<p><code>${code}</code></p>`}
      ${text.split(/\n+/).map((line) => html`<p>${line}</p>`)}
      ${link && html`<p><a href="${link}">Mở liên kết</a></p>`}
    </li>`,
  );
  return html`<ol>${rows}</ol>`;
}

/** Demo mode only: what arrived at the providers' simulators, newest first. */
export function outboxRoutes(context: Context) {
  return new Hono().get(OUTBOX_PATH, async (c) => {
    const outbox = await readOutbox(context);
    const type = accepts(c, {
      header: 'Accept',
      supports: ['text/html', 'application/json'],
      default: 'text/html',
    });
    if (type === 'application/json' || c.req.query('format') === 'json') {
      return c.json(outbox, 200, { 'Cache-Control': CACHE_CONTROL.never });
    }

    const content = html`<p>
        Bản dùng thử không gửi tin nhắn thật. Mã xác thực, liên kết và e-mail hiện ở đây, mới nhất ở trên cùng.
        <a href="${OUTBOX_PATH}">Tải lại</a>
      </p>
      ${renderMessages(outbox, context.now())}`;
    return plainPage(c, { title: 'Hộp thư thử nghiệm', content });
  });
}
