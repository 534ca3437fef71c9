import { type APIRequestContext, expect, type Page } from 'playwright/test';

const BUTTON = { paid: 'Thanh toán', failed: 'Báo không đủ tiền', cancelled: 'Hủy giao dịch' };

type Delivery = 'now' | 'repeat' | 'delay' | 'hold' | 'drop';

/** Waits for a gateway's simulated page, decides there, and waits to be back on the site. */
export async function payAtSimulator(
  page: Page,
  outcome: keyof typeof BUTTON = 'paid',
  delivery: Delivery = 'now',
) {
  await page.getByLabel('Thông báo kết quả cho website').selectOption(delivery);
  await page.getByRole('button', { name: BUTTON[outcome], exact: true }).click();
  await page.waitForURL(({ pathname }) => !pathname.startsWith('/dev/pay'));
}

/** Fills a wallet through the API and MoMo's simulator, for tests that are about something else. */
export async function topUp(request: APIRequestContext, token: string, amount: number) {
  async function post(path: string, data: object) {
    const headers = { Authorization: `Bearer ${token}` };
    const response = await request.post(`/api/wallet/v1${path}`, { headers, data });
    await expect(response).toBeOK();
    return response.json();
  }

  const { id } = await post('/users/deposit', { amount, request_id: crypto.randomUUID() });
  const { pay_url } = await post('/momo/checkout', { id });
  const paid = await request.post(pay_url, { form: { outcome: 'paid' }, maxRedirects: 0 });
  expect(paid.status()).toBe(303);
}
