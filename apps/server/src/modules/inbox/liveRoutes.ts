import { defaultBase } from '@chophien/api/contract';
import { LIVE_STREAM_PATH } from '@chophien/domain';
import { Hono } from 'hono';
import type { Context } from '../../platform/context';
import { forbidden } from '../../platform/http/apiError';
import { CACHE_CONTROL } from '../../platform/http/cacheControl';
import { openEventStream } from '../../platform/live';
import { isSessionLive } from '../account';
import { spendTicket } from './tickets';

/** `EventSource` can send no header, and addresses end up in logs, so a ticket stands for the token. */
export function liveRoutes(context: Context) {
  return new Hono().get(defaultBase('mail') + LIVE_STREAM_PATH, async (c) => {
    // Hono answers HEAD by dropping the body, which would leave the stream open for nobody.
    const ticket =
      c.req.raw.method === 'GET' &&
      (await spendTicket(context, c.req.query('ticket') ?? '', 'live'));
    if (!ticket) return c.json(forbidden().failure, 403, { 'Cache-Control': CACHE_CONTROL.never });

    return openEventStream(context, ticket.user_id, () =>
      isSessionLive(context, ticket.session_id),
    );
  });
}
