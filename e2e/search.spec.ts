import { expect, test } from './support/fixtures';

test.use({ javaScriptEnabled: false });

test('a sentence is corrected, read into chips and loosened, without JavaScript @phone', async ({
  page,
}) => {
  const chips = page.getByRole('group', { name: 'Lọc theo từ khóa' });
  const count = page.getByRole('status').filter({ hasText: 'tin đăng' });
  const field = page.getByRole('combobox', { name: 'Tìm kiếm tin đăng' });

  await page.goto('/');
  await field.fill('toyoat tphcm duoi 1 trieu');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('heading', { level: 1 })).toContainText('toyota tphcm');
  await expect(page.getByRole('link', { name: /^Tìm đúng “toyoat/ })).toBeVisible();
  await expect(chips).toContainText(/Toyota.*TP. Hồ Chí Minh.*Dưới 1 triệu/);

  const loosening = page.getByRole('link', { name: /^Xem \d+ tin đăng$/ });
  const promised = (await loosening.innerText()).replace('Xem ', '');
  await loosening.click();
  await expect(count).toHaveText(promised);

  await chips.getByRole('link', { name: 'Bỏ TP. Hồ Chí Minh' }).click();
  await expect(field).toHaveValue('toyota');
  await expect(chips.getByRole('link')).toHaveCount(1);
  await expect(count).not.toHaveText(promised);
});
