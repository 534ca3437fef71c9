import { expect, type Locator } from 'playwright/test';

const MOST_TABS = 150;

function hasFocusRing(): boolean {
  const focused = document.activeElement;
  // A field draws the ring on its frame, a card on its link's cover, a checkbox on its box.
  const frame = focused?.closest('label') ?? focused?.parentElement;
  const near = [frame?.parentElement, frame, ...(frame?.querySelectorAll('*') ?? [])];
  const styles = near.flatMap((each) =>
    each ? [getComputedStyle(each), getComputedStyle(each, '::after')] : [],
  );
  return styles.some(({ outlineStyle }) => outlineStyle !== 'none');
}

/** Presses Tab until the control has focus, which must show. */
export async function tabTo(control: Locator): Promise<void> {
  const page = control.page();
  const element = await control.elementHandle();
  const isFocused = () => element?.evaluate((it) => it === document.activeElement);
  for (let tabs = 0; tabs < MOST_TABS && !(await isFocused()); tabs++) {
    await page.keyboard.press('Tab');
  }
  await expect(control).toBeFocused();
  await expect.poll(() => page.evaluate(hasFocusRing), `${control} shows its focus`).toBe(true);
}

export async function pressOn(control: Locator, key = 'Enter'): Promise<void> {
  await expect(control).toBeEnabled();
  await tabTo(control);
  await control.page().keyboard.press(key);
}

export async function typeIn(field: Locator, text: string): Promise<void> {
  await tabTo(field);
  await field.page().keyboard.insertText(text);
}

/** Takes the first option that the typed text leaves. */
export async function pickIn(comboBox: Locator, typed: string, option: string): Promise<void> {
  const page = comboBox.page();
  await typeIn(comboBox, typed);
  await expect(page.getByRole('option').first()).toHaveText(option);
  await page.keyboard.press('ArrowDown');
  await page.keyboard.press('Enter');
  await expect(comboBox).toHaveValue(option);
}
