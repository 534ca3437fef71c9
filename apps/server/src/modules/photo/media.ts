import { AVATAR_SIZE } from '@chophien/domain';
import { Hono } from 'hono';
import type { Context } from '../../platform/context';
import { CACHE_CONTROL } from '../../platform/http/cacheControl';

const FILE_NAME = /^([\da-f-]{36})-(\d{1,5})\.webp$/;

export function photoUrl({ settings }: Context, id: string, width: number): string {
  return `${settings.mediaBase}/photos/${id}-${width}.webp`;
}

export const avatarUrl = (context: Context, id: string) => photoUrl(context, id, AVATAR_SIZE);

/** Spread over 256 folders, so that none grows huge. */
export function photoKey(id: string, width: number): string {
  return `photos/${id.slice(0, 2)}/${id}-${width}.webp`;
}

export function mediaRoutes({ storage }: Context) {
  return new Hono().get('/media/photos/:name', async (c) => {
    const [, id, width] = FILE_NAME.exec(c.req.param('name')) ?? [];
    const content = id && (await storage.get(photoKey(id, Number(width))));
    if (!content) return c.notFound();

    return c.body(content, 200, {
      'Content-Type': 'image/webp',
      'Cache-Control': CACHE_CONTROL.immutable,
      // Lets the service worker of a web app on another origin keep it.
      'Access-Control-Allow-Origin': '*',
    });
  });
}
