import { toUrl } from '../text/url';

const VIDEO_ID = /^[\w-]{11}$/;
const VIDEO_HOST = /^((www|m|music)\.)?youtube(-nocookie)?\.com$/;

/** The 11-character id in a YouTube address, with or without its scheme; otherwise null. */
export function extractVideoId(text: string): string | null {
  const typed = text.trim();
  const url = toUrl(/^https?:\/\//i.test(typed) ? typed : `https://${typed}`);
  if (!url) return null;

  const { hostname, pathname, searchParams } = url;
  const [, first, second] = pathname.split('/');
  let id: string | null | undefined;
  if (/^(www\.)?youtu\.be$/.test(hostname)) id = first;
  else if (!VIDEO_HOST.test(hostname)) return null;
  else if (first === 'watch') id = searchParams.get('v');
  else if (/^(embed|shorts|live|v)$/.test(first ?? '')) id = second;
  return id && VIDEO_ID.test(id) ? id : null;
}

export function videoUrl(id: string): string {
  return `https://www.youtube.com/watch?v=${id}`;
}

/** The video site's player that sets no cookie until it plays. It is the one frame that pages allow. */
export const VIDEO_EMBED_ORIGIN = 'https://www.youtube-nocookie.com';

/** The player for a listing's `video_url`. It starts at once, so load it only when asked to. */
export function videoEmbedUrl(address: string): string | undefined {
  const id = extractVideoId(address);
  return id ? `${VIDEO_EMBED_ORIGIN}/embed/${id}?autoplay=1&playsinline=1&rel=0&hl=vi` : undefined;
}
