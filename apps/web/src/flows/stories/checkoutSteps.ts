import { expect, userEvent } from 'storybook/test';
import type { Flow } from '../harness/flow';
import { eventually, find, press } from '../harness/steps';

/** Leaves 140.000 đ for seven days of VIP 2 short by 40.000 đ. */
export function withShortWallet({ server }: Flow) {
  server.purchases.wallet.main = 100_000;
}

export async function chooseVip(name = 'VIP 2') {
  await userEvent.click(await find('checkbox', name));
}

export async function pay(label: string) {
  await eventually(async () =>
    expect(await find('button', label)).not.toHaveAttribute('aria-disabled'),
  );
  await press(label);
}

export async function topUpBy(method: RegExp, amount = '40.000') {
  await userEvent.click(await find('radio', method));
  await pay(`Nạp ${amount} đ và thanh toán`);
}

export async function leavesFor(flow: Flow, provider: string) {
  await eventually(() => expect(flow.tab.visited.at(-1)).toContain(provider));
}

export const reaches = (flow: Flow, state: string) =>
  eventually(() => expect(flow.trace.active()).toEqual([state]));

export function comeBack({ tab, server }: Flow) {
  tab.host.replace(server.deposits.returnAddress());
}

export async function paidOnce({ server }: Flow, balance: number) {
  await find('heading', 'Thanh toán thành công');
  await expect(server.purchases.paid()).toHaveLength(1);
  await expect(server.purchases.wallet.main).toBe(balance);
}
