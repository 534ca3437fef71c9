import { type APIRequestContext, expect, type Page } from 'playwright/test';

export const PASSWORD = 'mật khẩu đủ dài';

let phones = 0;

/** A number that has no account yet on this worker's server. */
export function newPhone(): string {
  phones += 1;
  return `0919${String(phones).padStart(6, '0')}`;
}

/** The newest code or link that went to a phone or an e-mail address. */
async function lastSent(request: APIRequestContext, recipient: string, part: 'code' | 'link') {
  const outbox: { items: { to: string; code: string | null; link: string | null }[] } = await (
    await request.get('/dev/outbox?format=json')
  ).json();
  const sent = outbox.items.find((message) => message.to === recipient && message[part])?.[part];
  if (!sent) throw new Error(`No ${part} was sent to ${recipient}`);
  return sent;
}

export const sentCode = (request: APIRequestContext, to: string) => lastSent(request, to, 'code');

export const sentLink = (request: APIRequestContext, to: string) => lastSent(request, to, 'link');

/** Calls of the identity service that must succeed. */
export function identity(request: APIRequestContext, token?: string) {
  const headers = token ? { Authorization: `Bearer ${token}` } : undefined;
  return async (method: string, path: string, data?: object) => {
    const response = await request.fetch(`/api/identity/v1${path}`, { method, headers, data });
    await expect(response).toBeOK();
    return response.json();
  };
}

/** Registers through the API, for tests that are about something else. */
export async function createAccount(request: APIRequestContext, fullName = 'Trần Thị Lan') {
  const phone = newPhone();
  const post = (path: string, data: object) => identity(request)('POST', path, { phone, ...data });

  await post('/otps/send', {});
  const { proof } = await post('/otps/verify', { code: await sentCode(request, phone) });
  const { token }: { token: string } = await post('/users/register', {
    proof,
    full_name: fullName,
    password: PASSWORD,
    consent: true,
  });
  return { phone, token };
}

/** Waits until the page responds to taps. The toast region is the last thing that hydration adds. */
export async function hydrated(page: Page) {
  await expect(page.getByRole('region', { name: 'Thông báo', includeHidden: true })).toBeAttached();
}

export async function open(page: Page, url: string) {
  const response = await page.goto(url);
  await hydrated(page);
  return response;
}

/** Opens a page as this account, in place of whoever was logged in there. */
export async function openAs(page: Page, { token }: { token: string }, url: string) {
  await page.goto('/favicon.svg');
  await page.evaluate((stored) => localStorage.setItem('token', stored), token);
  await open(page, url);
}

/** Opens a page in a browser that remembers a new account's token. */
export async function openLoggedIn(page: Page, url: string) {
  const account = await createAccount(page.request);
  await page.goto('/favicon.svg');
  await page.evaluate(({ phone, token }) => {
    localStorage.setItem('token', token);
    localStorage.setItem('tokens_by_phone', JSON.stringify({ [phone]: token }));
  }, account);
  await open(page, url);
  return account;
}

/** Fills in the login page, which must be open. */
export async function logIn(page: Page, phone: string, password = PASSWORD) {
  await page.getByLabel('Số điện thoại').fill(phone);
  await page.getByLabel('Mật khẩu', { exact: true }).fill(password);
  await page.getByRole('button', { name: 'Đăng nhập', exact: true }).click();
}

/** Waits for the code step, and types the code that went to `recipient`. */
export async function enterCode(page: Page, recipient: string) {
  const field = page.getByRole('textbox', { name: 'Mã xác thực' });
  await field.waitFor();
  await field.fill(await sentCode(page.request, recipient));
}
