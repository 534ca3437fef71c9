import { expect, screen, userEvent, waitFor, within } from 'storybook/test';
import type { Flow } from './flow';

// Steps look inside <main> only, which is the same at every width.

/** A step may take several requests and a reload, on a busy machine. */
const PATIENCE = { timeout: 15_000 };

/** How long no request must be under way before a page counts as loaded. */
const QUIET_MS = 200;

type Name = string | RegExp;

export function eventually<Result>(check: () => Result | Promise<Result>): Promise<Result> {
  return waitFor(check, PATIENCE);
}

/** Looked up each time, because a reload or a login replaces it. */
export const main = () => within(screen.getByRole('main'));

export const find = (role: string, name: Name) =>
  eventually(() => main().getByRole(role, { name }));

export const field = (label: Name) =>
  eventually(() => main().getByLabelText(label, { selector: 'input, textarea' }));

export async function sees(text: Name) {
  await eventually(() => expect(screen.getByRole('main')).toHaveTextContent(text));
}

export async function seesToast(text: string) {
  const toasts = () => screen.getByRole('region', { name: 'Thông báo' });
  await eventually(() => expect(toasts()).toHaveTextContent(text));
}

export async function seesBusy(button: Name) {
  await eventually(() =>
    expect(main().getByRole('button', { name: button })).toHaveAttribute('aria-disabled', 'true'),
  );
}

export async function isAt(flow: Flow, address: string) {
  await eventually(() => expect(flow.tab.address()).toBe(address));
}

export async function press(button: Name) {
  await userEvent.click(await find('button', button));
}

export async function follow(link: Name) {
  await userEvent.click(await find('link', link));
}

export async function fill(label: Name, text: string) {
  await userEvent.clear(await field(label));
  await userEvent.paste(text);
}

export async function choose(label: Name, option: string) {
  await userEvent.type(await find('combobox', label), option);
  await userEvent.click(await screen.findByRole('option', { name: option }, PATIENCE));
}

/** Waits until the page has all that it asked for, so that checks and pictures see it whole. */
export async function settled({ tab }: Flow) {
  let quietSince = performance.now();
  await eventually(() => {
    if (tab.traffic.pending() > 0) quietSince = performance.now();
    if (performance.now() - quietSince < QUIET_MS) throw new Error('A request is still under way');
  });
}
