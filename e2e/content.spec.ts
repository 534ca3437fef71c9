import { expect, test } from './support/fixtures';
import { createAccount, logIn, open } from './support/people';

test('a guest writes to the staff, and logs in to send it without losing a word', async ({
  page,
}) => {
  const { phone } = await createAccount(page.request);
  const message = page.getByRole('textbox', { name: 'Nội dung' });
  await open(page, '/branch');
  await expect(page.getByRole('heading', { name: 'Văn phòng Hà Nội' })).toBeVisible();
  await page.getByRole('contentinfo').getByRole('link', { name: 'Liên hệ và góp ý' }).click();
  await message.fill('Tôi không đổi được ảnh bìa.');
  await page.getByRole('link', { name: 'Đăng nhập để gửi' }).click();

  await page.getByRole('button', { name: /^Ẩn thông báo/ }).click();
  await expect(page.getByRole('note')).toBeHidden();
  await logIn(page, phone);
  await expect(message).toHaveValue('Tôi không đổi được ảnh bìa.');

  await page.getByRole('button', { name: 'Gửi lời nhắn' }).click();
  await expect(page.getByText('Bạn chưa chọn chủ đề.')).toBeVisible();
  await page.keyboard.press('Space');
  await page.getByRole('button', { name: 'Gửi lời nhắn' }).click();
  await page.getByRole('button', { name: 'Viết lời nhắn khác' }).click();
  await expect(message).toHaveValue('');

  await open(page, '/account/notification');
  const announcement = page.getByRole('note', { name: 'Không bỏ lỡ tin mới' });
  await announcement.getByRole('button', { name: 'Xem chi tiết' }).click();
  await expect(announcement.getByRole('link')).toHaveAttribute('href', '/dashboard/saved-search');
  await announcement.getByRole('button', { name: /^Ẩn thông báo/ }).click();
  await page.reload();
  await expect(page.getByRole('heading', { level: 1, name: 'Thông báo' })).toBeVisible();
  await expect(announcement).toBeHidden();

  await open(page, '/dashboard/profile');
  await expect(page.getByRole('note', { name: /^Thêm một lớp bảo vệ/ })).toBeVisible();
});

test('the title and canonical link follow a reader from page to page', async ({
  page,
  baseURL,
}) => {
  const canonical = page.locator('link[rel=canonical]');
  const structuredData = page.locator('script[type="application/ld+json"]');
  await open(page, '/?utm_source=zalo');
  await expect(canonical).toHaveAttribute('href', `${baseURL}/`);
  await expect(structuredData).toHaveCount(1);
  await expect(page.getByRole('link', { name: /Xem giá nhà đất/ })).toBeVisible();

  await page.getByRole('link', { name: /^Thuê phòng lần đầu/ }).click();
  await page.getByRole('article').getByRole('link', { name: 'Mua bán an toàn' }).click();
  await expect(page).toHaveTitle('Mua bán an toàn | Chợ Phiên');
  await expect(canonical).toHaveAttribute('href', `${baseURL}/account/policy/an-toan`);
  await expect(structuredData).toHaveCount(0);

  await open(page, '/tim-kiem?category_id=35&sort=newest');
  await expect(canonical).toHaveAttribute('href', `${baseURL}/xe-may`);
  await page.getByRole('link', { name: 'Trang 2', exact: true }).click();
  await expect(page).toHaveTitle('Xe máy - Trang 2 | Chợ Phiên');
  await expect(canonical).toHaveAttribute('href', `${baseURL}/xe-may?page=2`);
});

test('a crawler that follows robots.txt finds pages that may be listed', async ({ request }) => {
  const text = async (url) => (await request.get(url)).text();
  const addressesIn = async (url) =>
    [...(await text(url)).matchAll(/<loc>(.*?)<\/loc>/g)].map(([, address]) => address);
  const [, index] = /Sitemap: (\S+)/.exec(await text('/robots.txt'));
  const [pages, results, ...others] = await addressesIn(index);
  const listing = (await addressesIn(others.at(-1)))[0];
  const district = (await addressesIn(results)).at(-1);

  for (const url of [...(await addressesIn(pages)).slice(0, 6), district, listing]) {
    const html = await text(url);
    expect(html).toContain(`<link rel="canonical" href="${url}"/>`);
    expect(html, url).toContain('<meta name="description"');
    expect(html, url).not.toContain('noindex');
  }
  expect(await text(district)).toMatch(/name="description" content="[^"]*: \d+ tin đăng/);
  expect(await text('/xe-may?q=honda')).toContain('content="noindex"');

  const moved = await request.get(listing.replace('/tin/', '/tin/ten-cu-'), { maxRedirects: 0 });
  expect([moved.status(), moved.headers().location]).toEqual([301, new URL(listing).pathname]);
  for (const url of ['/xe-may?page=400', '/account/policy?page=2', '/account/policy/khong-co']) {
    expect((await request.get(url)).status(), url).toBe(404);
  }
});
