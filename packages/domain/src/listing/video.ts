const VIDEO_ID = /^[\w-]{11}$/;
const VIDEO_HOST = /^((www|m|music)\.)?youtube(-nocookie)?\.com$/;

/** The 11-character id in a YouTube address, with or without its scheme; otherwise null. */
export function extractVideoId(text: string): string | null {
  const typed = text.trim();
  const address = /^https?:\/\//i.test(typed) ? typed : `https://${typed}`;
  if (!URL.canParse(address)) return null;

  const { hostname, pathname, searchParams } = new URL(address);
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
