import { expect, test } from './support/fixtures';
import { open } from './support/people';

const countIn = (text) => /\d[\d.]*/.exec(text.replace(/^.*\(/, ''))[0];

test('a buyer narrows by brand and model, and Back restores filters and scroll @phone', async ({
  page,
}) => {
  const sheet = page.getByRole('dialog');
  const total = page.getByRole('status').filter({ hasText: 'tin đăng' });
  const title = page.getByRole('heading', { level: 1 });

  /** Picks a choice through its chip. Its count is promised by the button, and kept by the page. */
  async function pick(chip, name) {
    await page.getByRole('button', { name: chip, exact: true }).click();
    const choice = sheet.getByRole('button', { name }).first();
    const label = await choice.innerText();
    await choice.click();
    await sheet.getByRole('button', { name: `Xem ${countIn(label)} tin` }).click();
    await expect(total).toHaveText(`${countIn(label)} tin đăng`);
    return label.replace(/ \(.*/, '');
  }

  await open(page, '/xe-may');
  await pick('Hãng xe', /^Honda \(/);
  const byBrand = await total.innerText();
  await expect(page).toHaveURL(/^[^?]*\/xe-may\?brand_id=(\d+)#brand_id=\1$/);

  const last = page.getByRole('article').last().getByRole('link');
  await last.scrollIntoViewIfNeeded();
  const scrolled = await page.evaluate(() => scrollY);
  expect(scrolled).toBeGreaterThan(0);
  const listing = await last.innerText();
  await last.click();
  await expect(title).toHaveText(listing);
  await page.goBack();
  await expect(title).toHaveText('Xe máy Honda');
  await expect.poll(() => page.evaluate(() => scrollY)).toBe(scrolled);

  const model = await pick('Dòng xe', /\([1-9]\d*\)$/);
  await expect(title).toHaveText(`Xe máy Honda ${model}`);
  const html = await (await page.request.get(page.url())).text();
  expect(html).toContain(`aria-label="Bỏ ${model}"`);

  await page.goBack();
  await expect(total).toHaveText(byBrand);
  await page.goForward();
  await page.getByRole('link', { name: 'Bỏ Honda' }).click();
  await expect(page).toHaveURL('/xe-may');
});

test('a suggestion is picked by keyboard, and offered again as a recent search', async ({
  page,
}) => {
  const field = page.getByRole('combobox', { name: 'Tìm kiếm tin đăng' });

  await open(page, '/');
  await field.pressSequentially('hond');
  await expect(page.getByRole('option').first()).toContainText(/honda/i);
  await field.press('ArrowDown');
  await field.press('Enter');
  await expect(page.getByRole('heading', { level: 1 })).toContainText(/honda/i);
  await expect(page.getByRole('article').first()).toBeVisible();

  await open(page, '/');
  await field.focus();
  const recent = page.getByRole('listbox', { name: 'Tìm kiếm gần đây' });
  await expect(recent).toContainText(/honda/i);
  await field.press('ArrowDown');
  await field.press('Delete');
  await expect(recent).toBeHidden();
  expect(await page.evaluate(() => localStorage.getItem('recent_searches'))).toBeNull();
});
