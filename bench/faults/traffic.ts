import { setTimeout as sleep } from 'node:timers/promises';
import { calls } from '@chophien/api/contract';
import { MINUTE_MS } from '@chophien/domain';
import { isDatabaseOutage } from '../../apps/server/src/platform/database/outage';
import {
  type Answer,
  type Customer,
  createCustomer,
  Refusal,
  type Send,
} from '../support/customer';
import { post, promote, topUp } from '../support/errands';
import type { Market } from '../support/market';

const AT_ONCE = 12;
/** Few enough for the free quota and the rate limits. */
const ERRANDS_EACH = 8;
const RETRY_MS = 400;
const GIVE_UP_MS = 3 * MINUTE_MS;
const PHOTO_WIDTH = 320;
const FIRST_PHONE = 906_000_000;

/** The ways in which a fault may show. Anything else is a problem. */
export const SYMPTOMS = ['Cut off', 'Not connected', '503', 'Told to try later'] as const;
export type Symptom = (typeof SYMPTOMS)[number];

function symptomOf({ status, text }: Answer): Symptom | undefined {
  if (status === 0 && !text.includes('Timeout')) {
    return text.includes('ECONNREFUSED') ? 'Not connected' : 'Cut off';
  }
  if (status === 503) return '503';
  return /"code":"(provider|otp)_unavailable"/.test(text) ? 'Told to try later' : undefined;
}

/** Customers who post and pay until told to stop, and send again whatever got no answer or a 5xx. */
export function startTraffic(market: Market, seed: number) {
  const { payments } = market.providers;
  const customers: Customer[] = [];
  const symptoms: Symptom[] = [];
  const problems: string[] = [];
  let isStopping = false;
  let phones = 0;

  const send: Send = async (attempt, path) => {
    for (const end = Date.now() + GIVE_UP_MS; ; await sleep(RETRY_MS)) {
      const answer = await attempt();
      const symptom = symptomOf(answer);
      if (symptom) symptoms.push(symptom);
      if ((answer.status > 0 && answer.status < 500) || Date.now() > end) return answer;
      if (!symptom) problems.push(new Refusal(path, answer).message);
    }
  };

  async function newCustomer(): Promise<Customer> {
    try {
      const customer = await createCustomer(market, send, seed);
      customers.push(customer);
      return customer;
    } catch (error) {
      if (!isDatabaseOutage(error)) throw error;
      await sleep(RETRY_MS);
      return newCustomer();
    }
  }

  const paymentOf = ({ random }: Customer) => ({
    payments,
    delivery: random.pick(['now', 'now', 'repeat', 'hold', 'drop'] as const),
  });

  const errands = {
    async post(customer: Customer) {
      const { id, state, url } = await post(customer, PHOTO_WIDTH);
      if (state !== 'active') return;
      if (customer.random.chance(0.5)) await promote(customer, paymentOf(customer), id);
      else await customer.open(url);
    },
    /** The payer never comes back to ask, so the server must find out by itself. */
    topUp: (customer: Customer) => topUp(customer, paymentOf(customer)),
    browse: ({ open, random }: Customer) => open(random.pick(['/', '/xe-may', '/tim-kiem?q=xe'])),
    async askForCode({ ask, notes }: Customer) {
      const phone = `0${FIRST_PHONE + ++phones}`;
      try {
        await ask(calls.sendOtp, { phone });
        notes.codes.push(phone);
      } catch (error) {
        // After a lost answer, the pause between two codes has already begun.
        if (!(error instanceof Refusal && error.answer.status === 429)) throw error;
      }
    },
  };

  function note(error: unknown) {
    const isTold = error instanceof Refusal && symptomOf(error.answer) === 'Told to try later';
    if (!isTold) problems.push(String(error));
  }

  async function keepShopping() {
    while (!isStopping) {
      const customer = await newCustomer();
      for (let done = 0; done < ERRANDS_EACH && !isStopping; done++) {
        const errand = customer.random.weighted<(customer: Customer) => Promise<unknown>>([
          [errands.post, 4],
          [errands.topUp, 4],
          [errands.browse, 1],
          [errands.askForCode, 1],
        ]);
        await errand(customer).catch(note);
        await sleep(customer.random.int(0, RETRY_MS));
      }
    }
  }

  const shopping = Promise.all(Array.from({ length: AT_ONCE }, () => keepShopping().catch(note)));
  return {
    customers,
    symptoms,
    problems,

    /** A new customer posts, pays at a gateway and gets a code. */
    async proveWorking() {
      const customer = await newCustomer();
      await post(customer, PHOTO_WIDTH);
      await topUp(customer, { payments, delivery: 'now', provider: 'momo' });
      await errands.askForCode(customer);
    },

    async stop() {
      isStopping = true;
      await shopping;
    },
  };
}

export type Traffic = ReturnType<typeof startTraffic>;
