import type { Call, InputOf, OutputOf } from '@chophien/api/contract';
import { createRandom } from '@chophien/domain/samples';
import { startSession, users } from '../../apps/server/src/modules/account';
import { found } from '../../apps/server/src/platform/http/apiError';
import { requestFor } from '../../apps/server/src/testing/requests';
import type { Market } from './market';

/** As long as the web app waits. */
const PATIENCE_MS = 30_000;
const FIRST_PHONE = 905_000_000;

export interface Answer {
  /** 0 when no answer came. */
  status: number;
  /** The body or, without an answer, the reason. */
  text: string;
}

/** Makes a request once or more, and may take note of how it went. */
export type Send = (attempt: () => Promise<Answer>, path: string) => Promise<Answer>;

export class Refusal extends Error {
  constructor(
    path: string,
    readonly answer: Answer,
  ) {
    super(`${path} answered ${answer.status}: ${answer.text.slice(0, 200)}`);
  }
}

/** What the site or a provider told a customer was done. */
interface Notes {
  posts: { id: number; title: string }[];
  photoUrls: string[];
  payments: { code: string; amount: number }[];
  purchases: { id: number; total: number }[];
  /** The phones that a code was sent to. */
  codes: string[];
}

async function exchange(request: Request): Promise<Answer> {
  try {
    const signal = AbortSignal.timeout(PATIENCE_MS);
    const response = await fetch(request, { signal, redirect: 'manual' });
    return { status: response.status, text: await response.text() };
  } catch (error) {
    return { status: 0, text: String((error instanceof Error && error.cause) || error) };
  }
}

let lastNumber = 0;

/** A new user who is logged in. The account is written directly, which spares hashing a password. */
export async function createCustomer({ url, context }: Market, send: Send, seed: number) {
  const number = ++lastNumber;
  const email = `khach${number}@example.com`;
  const person = { full_name: `Khách ${number}`, phone: `0${FIRST_PHONE + number}`, email };
  const [row] = await context
    .db()
    .insert(users)
    .values({ ...person, created_at: new Date() })
    .returning({ id: users.id });
  const { id } = found(row);
  const token = await startSession(context, id);

  async function bodyOf(path: string, makeRequest: () => Request): Promise<string> {
    const answer = await send(() => {
      const request = makeRequest();
      request.headers.set('X-Forwarded-For', `10.0.${number >> 8}.${number & 255}`);
      return exchange(request);
    }, path);
    if (answer.status !== 200) throw new Refusal(path, answer);
    return answer.text;
  }

  const notes: Notes = { posts: [], photoUrls: [], payments: [], purchases: [], codes: [] };
  return {
    id,
    email,
    notes,
    random: createRandom(seed * 1_000_000 + number),
    /** Both throw a `Refusal` for any status but 200. */
    open: (path: string) => bodyOf(path, () => new Request(url + path)),
    async ask<C extends Call>(call: C, input: InputOf<C>): Promise<OutputOf<C>> {
      return JSON.parse(await bodyOf(call.path, () => requestFor(call, input, token, url)));
    },
  };
}

export type Customer = Awaited<ReturnType<typeof createCustomer>>;
