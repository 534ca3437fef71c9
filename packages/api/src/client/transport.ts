export interface Outgoing {
  method: string;
  headers: Record<string, string>;
  body?: string | FormData;
  signal?: AbortSignal;
  keepalive?: boolean;
}

export interface Answer {
  status: number;
  text: string;
}

export type Fetch = (url: string, request: Outgoing) => Promise<Response>;

/** A connection that is silent for this long counts as dropped. */
const SILENCE_MS = 30_000;

export async function sendByFetch(send: Fetch, url: string, request: Outgoing): Promise<Answer> {
  const controller = new AbortController();
  const abort = () => controller.abort();
  const timer = setTimeout(abort, SILENCE_MS);
  request.signal?.addEventListener('abort', abort);
  try {
    const response = await send(url, { ...request, signal: controller.signal });
    return { status: response.status, text: await response.text() };
  } finally {
    clearTimeout(timer);
    request.signal?.removeEventListener('abort', abort);
  }
}

/** `fetch` cannot tell how much of a body has been sent. */
export function sendWithProgress(
  url: string,
  request: Outgoing,
  onProgress: (fraction: number) => void,
): Promise<Answer> {
  return new Promise((resolve, reject) => {
    const xhr = new XMLHttpRequest();
    const abort = () => xhr.abort();
    let timer = setTimeout(abort, SILENCE_MS);

    xhr.open(request.method, url);
    for (const [name, value] of Object.entries(request.headers)) xhr.setRequestHeader(name, value);
    xhr.upload.onprogress = ({ loaded, total }) => {
      clearTimeout(timer);
      timer = setTimeout(abort, SILENCE_MS);
      if (total > 0) onProgress(loaded / total);
    };
    xhr.onloadend = () => {
      clearTimeout(timer);
      if (xhr.status === 0) reject(new Error('The connection dropped'));
      else resolve({ status: xhr.status, text: xhr.responseText });
    };
    request.signal?.addEventListener('abort', abort);
    xhr.send(request.body);
  });
}
