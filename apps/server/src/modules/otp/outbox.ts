import { formatPhone, formatTimeAgo } from '@chophien/domain';
import { desc } from 'drizzle-orm';
import { Hono } from 'hono';
import { accepts } from 'hono/accepts';
import { html } from 'hono/html';
import type { Context } from '../../platform/context';
import { CACHE_CONTROL } from '../../platform/http/cacheControl';
import { plainPage } from '../../platform/http/plainPage';
import { outboxMessages } from './tables';

const OUTBOX_PATH = '/dev/outbox';
const SHOWN = 200;
const CHANNEL_LABELS = { app: 'Ứng dụng', sms: 'SMS', email: 'E-mail' };

async function readOutbox({ db }: Context) {
  const rows = await db()
    .select()
    .from(outboxMessages)
    .orderBy(desc(outboxMessages.id))
    .limit(SHOWN);
  const items = rows.map(({ recipient, channel, text, code, sent_at }) => ({
    to: recipient,
    channel,
    text,
    code,
    sent_at: sent_at.toISOString(),
  }));
  return { items, total: await db().$count(outboxMessages) };
}

function renderMessages({ items }: Awaited<ReturnType<typeof readOutbox>>, now: number) {
  if (items.length === 0) return html`<p>Chưa có tin nhắn nào.</p>`;

  const rows = items.map(
    ({ to, channel, text, code, sent_at }) => html`<li>
      <p>
        <strong>${formatPhone(to)}</strong> · ${CHANNEL_LABELS[channel]} ·
        <time datetime="${sent_at}">${formatTimeAgo(sent_at, now)}</time>
      </p>
      <p><code>${code}</code></p>
      <p>${text}</p>
    </li>`,
  );
  return html`<ol>${rows}</ol>`;
}

/** Demo mode only: what would have been sent, newest first. */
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
        Bản dùng thử không gửi tin nhắn thật. Mã xác thực hiện ở đây, mới nhất ở trên cùng.
        <a href="${OUTBOX_PATH}">Tải lại</a>
      </p>
      ${renderMessages(outbox, context.now())}`;
    return plainPage(c, { title: 'Hộp thư thử nghiệm', content });
  });
}
