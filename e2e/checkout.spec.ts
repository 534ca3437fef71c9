import type { APIRequestContext, Page } from 'playwright/test';
import { expect, test } from './support/fixtures';
import { payAtSimulator } from './support/payments';
import { createAccount, open, openLoggedIn } from './support/people';

const RESULTS = '/tim-kiem?q=phong+cầm';

async function post(request: APIRequestContext, token: string, title: string, body: string) {
  const data = {
    category_id: 3901,
    title,
    body,
    attributes: { item_type: 390102, price_basis: 1, years_in_trade: 5 },
    price: 200_000,
    city_id: 79,
    district_id: 778,
  };
  const headers = { Authorization: `Bearer ${token}` };
  const posted = await request.post('/api/listing/v1/classifieds', { headers, data });
  await expect(posted).toBeOK();
  const { id }: { id: number } = await posted.json();
  return id;
}

const press = (page: Page, name: string | RegExp) => page.getByRole('button', { name }).click();
const heading = (page: Page, name: string) => page.getByRole('heading', { name });

async function orderOneDay(page: Page, service: string, method: RegExp, price: string) {
  await page.getByRole('checkbox', { name: service }).check();
  await page.getByRole('radio', { name: '1 ngày' }).check();
  await page.getByRole('radio', { name: method }).check();
  await expect(page.getByRole('article')).toContainText(service);
  const pay = page.getByRole('button', { name: `Nạp ${price} đ và thanh toán` });
  await pay.click();
  await page.waitForURL(/\/dev\/pay/);
}

async function seePaid(page: Page, price: string, points: number) {
  await expect(
    page.getByText(`Bạn đã thanh toán ${price} đ. Bạn được cộng ${points} điểm.`),
  ).toBeVisible();
}

test('VIP is bought through each provider, and the listing rises, with its invoice and points', async ({
  page,
}) => {
  const { token } = await openLoggedIn(page, '/goi-thanh-vien');
  await expect(page.locator('meta[name="robots"][content*="noindex"]')).toHaveCount(0);
  const id = await post(
    page.request,
    token,
    'Sửa phong cầm tại nhà',
    'Thay lưỡi gà, dán lại hộp gió trong ngày.',
  );
  const rival = await createAccount(page.request, 'Lê Quốc Bảo');
  await post(
    page.request,
    rival.token,
    'Chỉnh phong cầm cổ điển',
    'Hai mươi năm làm nghề, nhận đàn ở xa gửi về.',
  );

  const first = page.locator('[data-listing-id]').first();
  await open(page, RESULTS);
  await expect(first).toContainText('Chỉnh phong cầm');

  await open(page, `/buy-service/${id}`);
  await orderOneDay(page, 'VIP 3', /MoMo/, '10.000');
  await page.goBack();
  await expect(heading(page, 'Đang chờ thanh toán')).toBeVisible();
  await page.reload();
  await press(page, 'Mở lại trang thanh toán');
  await payAtSimulator(page, 'paid', 'repeat');
  await seePaid(page, '10.000', 10);

  await press(page, 'Mua thêm');
  await orderOneDay(page, 'VIP 2', /ZaloPay/, '20.000');
  await payAtSimulator(page, 'paid', 'drop');
  await seePaid(page, '20.000', 20);

  await press(page, 'Mua thêm');
  await orderOneDay(page, 'VIP 1', /VNPAY/, '40.000');
  await payAtSimulator(page);
  await seePaid(page, '40.000', 40);

  await press(page, 'Mua thêm');
  await orderOneDay(page, 'VIP S', /payOS/, '80.000');
  await payAtSimulator(page);
  await seePaid(page, '80.000', 80);

  await page.getByRole('link', { name: /^Xem hóa đơn HD/ }).click();
  await expect(page.getByRole('main')).toContainText('Đã thanh toán');
  await expect(page.getByRole('main')).toContainText('VIP S');

  await open(page, RESULTS);
  await expect(first).toHaveAttribute('data-listing-id', `${id}`);
  await expect(first).toContainText('VIP S');

  const account = await page.request.get('/api/identity/v1/users/account', {
    headers: { Authorization: `Bearer ${token}` },
  });
  expect(await account.json()).toMatchObject({ main_balance: 0, points: 150 });
});
