import type { APIRequestContext, Page } from 'playwright/test';
import { expect, test } from './support/fixtures';
import { createAccount, open } from './support/people';

const INBOX = '/dashboard/inbox';

const LISTING = {
  category_id: 3901,
  title: 'Sửa máy lạnh tại nhà, có bảo hành',
  body: 'Nhận sửa và vệ sinh máy lạnh trong ngày, bảo hành ba tháng.',
  attributes: { item_type: 390102, price_basis: 1, years_in_trade: 5 },
  price: 200_000,
  city_id: 79,
  district_id: 778,
};

async function sellerWithListing(request: APIRequestContext) {
  const { token } = await createAccount(request, 'Lê Quốc Bảo');
  const headers = { Authorization: `Bearer ${token}` };
  const posted = await request.post('/api/listing/v1/classifieds', { headers, data: LISTING });
  await expect(posted).toBeOK();
  const { url }: { url: string } = await posted.json();
  return { token, url };
}

async function openAs(page: Page, token: string, url: string) {
  await page.goto('/favicon.svg');
  await page.evaluate((stored) => localStorage.setItem('token', stored), token);
  await open(page, url);
}

const log = (page: Page) => page.getByRole('region', { name: 'Các tin nhắn' });
const headerLink = (page: Page) =>
  page.getByRole('banner').getByRole('link', { name: /^Tin nhắn/ });

async function write(page: Page, text: string) {
  await page.getByRole('textbox', { name: 'Nội dung tin nhắn' }).fill(text);
  await page.keyboard.press('Enter');
}

test('two users chat live, and one goes offline and comes back', async ({
  page: seller,
  context,
  browser,
  request,
}) => {
  const listing = await sellerWithListing(request);
  const streams: string[] = [];
  context.on(
    'request',
    (sent) => sent.resourceType() === 'eventsource' && streams.push(sent.url()),
  );
  await openAs(seller, listing.token, INBOX);
  await expect.poll(() => streams.length).toBe(1);
  const otherTab = await context.newPage();
  await open(otherTab, '/account/favorite');

  const buyer = await browser.newPage();
  await openAs(buyer, (await createAccount(request, 'Trần Thu Hà')).token, listing.url);
  await buyer.getByRole('button', { name: 'Nhắn tin' }).click();
  await buyer.getByRole('button', { name: 'Bạn có làm tận nơi không?' }).click();
  await expect(log(buyer)).toContainText('Đã gửi');

  await test.step('both of the seller’s tabs count it, over one stream', async () => {
    for (const tab of [seller, otherTab])
      await expect(headerLink(tab)).toHaveAccessibleName(/: 1 /);
    expect(streams).toHaveLength(1);
    expect(streams[0]).not.toContain(listing.token);
  });

  await test.step('reading shows on the other side, and so does a warning', async () => {
    await seller.getByRole('link', { name: /Trần Thu Hà/ }).click();
    await expect(log(buyer)).toContainText('Đã xem');
    await expect(headerLink(otherTab)).toHaveAccessibleName('Tin nhắn');

    await write(seller, 'Có nhé, bạn ck trước 100k.');
    await expect(log(buyer).getByRole('note')).toContainText('Cẩn thận lừa đảo');
    await expect(buyer.getByRole('log')).toContainText('Lê Quốc Bảo nhắn: Có nhé');
  });

  await test.step('what is written offline arrives once, and what was missed appears', async () => {
    await context.setOffline(true);
    for (const text of ['Mình ở Quận 7.', 'Chiều mình qua.']) await write(seller, text);
    await expect(log(seller).getByText('Đang chờ mạng')).toHaveCount(2);
    await write(buyer, 'Làm xong mình trả nhé.');
    await expect(log(buyer)).toContainText('Đã gửi');
    await expect(log(seller)).not.toContainText('Làm xong');

    await context.setOffline(false);
    for (const page of [seller, buyer]) {
      await expect(log(page).getByRole('listitem')).toHaveText([
        /tận nơi/,
        /ck trước/,
        /Làm xong/,
        /Quận 7/,
        /Chiều mình qua/,
      ]);
    }
  });

  await test.step('a block closes the other side’s composer at once', async () => {
    await buyer.getByRole('button', { name: 'Tùy chọn' }).click();
    await buyer.getByRole('menuitem', { name: 'Chặn người này' }).click();
    await buyer.getByRole('button', { name: 'Chặn', exact: true }).click();
    await expect(seller.getByText('Người này hiện không nhận tin nhắn.')).toBeVisible();
  });
  await buyer.close();
});

test('a guest writes, and the seller reads and deletes it @phone-only', async ({
  page,
  request,
}) => {
  const listing = await sellerWithListing(request);
  await open(page, listing.url);
  await page.getByRole('button', { name: 'Nhắn tin' }).click();
  await page.getByLabel('Họ và tên').fill('Võ Kim Ngân');
  await page.getByLabel('Số điện thoại hoặc e-mail').fill('+84 912 345 678');
  await page.getByRole('button', { name: 'Gửi tin nhắn' }).click();
  await expect(page.getByText('Đã gửi tin nhắn.')).toBeVisible();

  await openAs(page, listing.token, INBOX);
  await page.getByRole('link', { name: /Võ Kim Ngân/ }).click();
  await expect(log(page)).toContainText('Bạn báo giá giúp mình nhé.');
  await expect(page.getByText('Chưa xác minh')).toBeInViewport();
  const call = page.getByRole('link', { name: 'Gọi cho khách' });
  await expect(call).toHaveAttribute('href', 'tel:0912345678');

  await page.getByRole('button', { name: 'Tùy chọn' }).click();
  await page.getByRole('menuitem', { name: 'Xóa trò chuyện' }).click();
  await page.getByRole('button', { name: 'Xóa trò chuyện' }).click();
  await expect(page.getByText('Bạn chưa có tin nhắn nào')).toBeVisible();
});
