import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createActor, fromPromise, SimulatedClock } from 'xstate';
import { FailureError } from '../failure/failure';
import { DAY_MS } from '../time/format';
import { checkoutToStore } from './checkoutContext';
import { checkoutMachine, checkoutStepOf } from './checkoutMachine';
import { CHECKOUT } from './rules';
import { storedCheckoutSchema } from './storedCheckout';

const BASKET = { items: [{ plan_id: 1 }] };
const refusal = (code) => new FailureError({ code, message: code });
const flush = () => new Promise((resolve) => setImmediate(resolve));

/** A server that keeps the real one's promises, and the storage that its tabs share. */
function world(balance) {
  const clock = new SimulatedClock();
  const server = { balance, price: 100_000, invoices: [], deposits: [], visits: 0, network: 'up' };
  let stored = null;

  const quoteOf = (total) => ({ total, shortfall: Math.max(0, total - server.balance) });
  function settle(invoice) {
    if (invoice.status !== 'open' || server.balance < invoice.total) return invoice;
    server.balance -= invoice.total;
    return Object.assign(invoice, { status: 'paid' });
  }
  const add = (list, row) => list[list.push({ ...row, id: list.length + 1 }) - 1];
  const invoiceOf = (id) => server.invoices[id - 1];

  const effects = {
    quoteBasket: () => quoteOf(server.price),
    loadInvoice: ({ invoiceId }) => ({
      invoice: invoiceOf(invoiceId),
      quote: quoteOf(invoiceOf(invoiceId).total),
    }),
    buy({ invoiceId, requestId, basket, consent }) {
      if (invoiceId) return settle(invoiceOf(invoiceId));
      const earlier = server.invoices.find((each) => each.requestId === requestId);
      if (earlier?.planId === basket.items[0].plan_id) return earlier;
      if (earlier) throw refusal('request_reused');
      if (consent.total !== server.price) throw refusal('price_changed');
      const invoice = { requestId, planId: basket.items[0].plan_id, total: server.price };
      return settle(add(server.invoices, { ...invoice, status: 'open' }));
    },
    createTopUp: ({ invoiceId, consent: { top_up } }) =>
      server.deposits.find(({ request_id }) => request_id === top_up.request_id) ??
      add(server.deposits, { ...top_up, invoice_id: invoiceId, status: 'pending' }),
    openProvider: () => ({ payUrl: '/pay', transfer: null }),
    askTopUp({ depositId }) {
      if (!server.deposits[depositId - 1]) throw refusal('not_found');
      return server.deposits[depositId - 1];
    },
    callOff({ invoiceId, givenInvoiceId }) {
      const invoice = invoiceOf(invoiceId);
      if (invoice?.status === 'open' && !givenInvoiceId) invoice.status = 'cancelled';
      return invoice ?? null;
    },
  };
  const overNetwork = (effect) =>
    fromPromise(async ({ input }) => {
      if (server.network === 'down') throw refusal('offline');
      const answer = structuredClone(effect(input));
      if (server.network === 'lossy') throw refusal('offline');
      return answer;
    });
  const machine = checkoutMachine.provide({
    actors: Object.fromEntries(
      Object.entries(effects).map(([name, run]) => [name, overNetwork(run)]),
    ),
    actions: { leaveFor: () => server.visits++ },
  });

  async function openTab(input = { basket: BASKET }) {
    const given = { stored, newId: () => crypto.randomUUID(), now: () => clock.now(), ...input };
    const actor = createActor(machine, { clock, input: given });
    actor.subscribe(({ context }) => {
      const next = checkoutToStore(context);
      stored = next && storedCheckoutSchema.parse(JSON.parse(JSON.stringify(next)));
    });
    actor.start();
    await flush();
    const step = () => checkoutStepOf(actor.getSnapshot());
    const send = (event) => {
      actor.send(event);
      return flush().then(step);
    };
    const pay = () => send({ type: 'pay', provider: 'momo' });
    return {
      step,
      send,
      pay,
      close: () => actor.stop(),
      context: () => actor.getSnapshot().context,
    };
  }

  return {
    server,
    openTab,
    paid: () => server.invoices.filter(({ status }) => status === 'paid'),
    skip(ms) {
      clock.increment(ms);
      return flush();
    },
    payAtProvider() {
      const deposit = server.deposits.find(({ status }) => status === 'pending');
      if (!deposit) return;
      deposit.status = 'paid';
      server.balance += deposit.amount;
      settle(invoiceOf(deposit.invoice_id));
    },
  };
}

test('two tabs that both pay make one purchase', async () => {
  const { openTab, paid } = world(500_000);
  const [first, second] = [await openTab(), await openTab()];
  expect([await first.pay(), await second.pay()]).toEqual(['paid', 'paid']);
  expect(paid()).toHaveLength(1);

  await first.send({ type: 'restart' });
  await first.send({ type: 'choose', basket: BASKET });
  await first.pay();
  expect(paid()).toHaveLength(2);
});

test('another basket in the second tab is bought only after a warning', async () => {
  const { openTab, paid } = world(500_000);
  const [first, second] = [await openTab(), await openTab({ basket: { items: [{ plan_id: 2 }] } })];
  await first.pay();
  expect(await second.pay()).toBe('reviewing');
  expect([second.context().failure.code, paid().length]).toEqual(['request_reused', 1]);
  expect(await second.pay()).toBe('paid');
});

test('a purchase that never arrived is repeated only until its deadline', async () => {
  const { server, openTab, skip, paid } = world(500_000);
  const tab = await openTab();
  server.network = 'down';
  expect(await tab.pay()).toBe('unsure');
  tab.close();

  await skip(CHECKOUT.consentMs - 1);
  const reloaded = await openTab();
  expect(reloaded.context().consent).toEqual(tab.context().consent);
  reloaded.close();

  server.network = 'up';
  await skip(1);
  const later = await openTab();
  expect([later.step(), paid()]).toEqual(['reviewing', []]);
  expect(later.context().requestId).toBe(tab.context().requestId);
});

test('a changed price is shown, and bought only when agreed to', async () => {
  const { server, openTab, paid } = world(500_000);
  const tab = await openTab();
  server.price = 120_000;
  expect([await tab.pay(), tab.context().formerTotal, paid()]).toEqual([
    'priceChanged',
    100_000,
    [],
  ]);
  expect([await tab.pay(), server.balance]).toEqual(['paid', 380_000]);
});

test('a top-up without an answer stays pending for any time, and a reload does not leave again', async () => {
  const { server, openTab, skip, payAtProvider } = world(0);
  const first = await openTab();
  await first.pay();
  first.close();

  server.network = 'down';
  const tab = await openTab();
  await skip(DAY_MS);
  expect([tab.step(), server.visits]).toEqual(['waiting', 1]);
  server.network = 'up';
  payAtProvider();
  await skip(CHECKOUT.pollMs);
  expect(tab.step()).toBe('paid');
});

test('the address alone finishes a purchase, and a wrong one starts afresh', async () => {
  const { openTab, payAtProvider } = world(0);
  await (await openTab()).pay();
  payAtProvider();
  expect((await openTab({ stored: null, depositId: 1 })).step()).toBe('paid');
  expect((await openTab({ stored: null, depositId: 99 })).step()).toBe('choosing');
});

test('a wallet that was spent meanwhile asks for the rest', async () => {
  const { server, openTab, skip, payAtProvider } = world(60_000);
  const tab = await openTab();
  await tab.pay();
  server.balance = 0;
  payAtProvider();
  await skip(CHECKOUT.leavingMs);
  expect([tab.step(), tab.context().quote.shortfall]).toEqual(['reviewing', 60_000]);
});

test('money that comes just before a cancellation ends as paid', async () => {
  const { openTab, skip, payAtProvider } = world(0);
  const tab = await openTab();
  await tab.pay();
  await skip(CHECKOUT.leavingMs);
  payAtProvider();
  expect(await tab.send({ type: 'cancel' })).toBe('paid');
});

test('an open invoice is paid by the same steps, and stays open when they are cancelled', async () => {
  const { server, openTab, skip, payAtProvider } = world(0);
  server.invoices.push({ id: 1, status: 'open', total: 70_000 });
  const tab = await openTab({ invoiceId: 1 });
  await tab.pay();
  await skip(CHECKOUT.leavingMs);
  expect(await tab.send({ type: 'cancel' })).toBe('cancelled');

  expect(await tab.send({ type: 'retry' })).toBe('reviewing');
  await tab.pay();
  payAtProvider();
  expect(server.invoices[0].status).toBe('paid');
});

test('no mix of presses, reloads and lost answers makes a second invoice', async () => {
  const moves = ['pay', 'pay', 'retry', 'changeMethod', 'reload', 'wait', 'provider', 'price'];
  const script = fc.array(
    fc.tuple(fc.constantFrom(...moves), fc.constantFrom('up', 'up', 'lossy', 'down')),
    { minLength: 8, maxLength: 25 },
  );
  let purchases = 0;

  await fc.assert(
    fc.asyncProperty(fc.constantFrom(0, 95_000, 900_000), script, async (balance, steps) => {
      const { server, openTab, skip, payAtProvider, paid } = world(balance);
      let tab = await openTab();
      for (const [move, network] of steps) {
        if (tab.step() === 'paid') break;
        server.network = network;
        if (move === 'reload') {
          tab.close();
          tab = await openTab();
        } else if (move === 'wait') await skip(CHECKOUT.consentMs / 2);
        else if (move === 'provider') payAtProvider();
        else if (move === 'price') server.price += 1000;
        else await tab.send({ type: move, provider: 'momo' });
      }
      expect(server.invoices.length).toBeLessThanOrEqual(1);
      purchases += paid().length;
    }),
    { seed: 7, numRuns: 80 },
  );
  expect(purchases).toBeGreaterThan(10);
});
