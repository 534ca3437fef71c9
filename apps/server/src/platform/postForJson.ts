import { json } from 'node:stream/consumers';
import * as z from 'zod/mini';

const MAX_ANSWER_BYTES = 256 * 1024;

interface Post<Answer> {
  url: string;
  headers?: Record<string, string>;
  /** Sent as a form if it is one, and otherwise as JSON. */
  body: object;
  timeoutMs: number;
  answer: z.ZodMiniType<Answer>;
  /** The service gives its own answer with a status of 4xx too. */
  explainsRefusals?: boolean;
}

async function* bounded(body: AsyncIterable<Uint8Array>) {
  let size = 0;
  for await (const chunk of body) {
    size += chunk.length;
    if (size > MAX_ANSWER_BYTES) throw new RangeError('The answer is too large');
    yield chunk;
  }
}

/** Calls an outside service. A `problem` is safe to log: it quotes nothing that was sent or answered. */
export async function postForJson<Answer>(
  post: Post<Answer>,
): Promise<{ answer: Answer } | { problem: string }> {
  const { url, headers, body, timeoutMs } = post;
  const signal = AbortSignal.timeout(timeoutMs);
  const request =
    body instanceof URLSearchParams
      ? { headers, body }
      : { headers: { ...headers, 'Content-Type': 'application/json' }, body: JSON.stringify(body) };

  let unexpected = 'unexpected answer';
  try {
    // Following a redirect would hand our keys to another host.
    const response = await fetch(url, { ...request, method: 'POST', redirect: 'manual', signal });
    const { ok, status } = response;
    const isExplained = post.explainsRefusals && status >= 400 && status < 500;
    if (!(ok || isExplained) || !response.body) {
      await response.body?.cancel();
      return { problem: `HTTP ${status}` };
    }
    if (!ok) unexpected = `HTTP ${status}`;
    const result = z.safeParse(post.answer, await json(bounded(response.body)));
    return result.success ? { answer: result.data } : { problem: unexpected };
  } catch (error) {
    if (signal.aborted) return { problem: 'timeout' };
    return { problem: error instanceof TypeError ? 'no connection' : unexpected };
  }
}
