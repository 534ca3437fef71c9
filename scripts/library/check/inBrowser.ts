import assert from 'node:assert/strict';
import { chromium, type Locator, type Page } from 'playwright';
import { preview } from 'vite';
import { findChromium } from '../../findChromium.ts';

const FONT = 'Be Vietnam Pro';
const PHONE = '0912345678';

function styleOf(element: Locator, property: string): Promise<string> {
  return element.evaluate((node, name) => getComputedStyle(node).getPropertyValue(name), property);
}

/** The fonts that really drew the text, which `font-family` does not tell. */
async function drawnFonts(page: Page, selector: string) {
  await page.evaluate(() => document.fonts.ready);
  const devtools = await page.context().newCDPSession(page);
  const { root } = await devtools.send('DOM.getDocument');
  await devtools.send('CSS.enable');
  const { nodeId } = await devtools.send('DOM.querySelector', { nodeId: root.nodeId, selector });
  return (await devtools.send('CSS.getPlatformFontsForNode', { nodeId })).fonts;
}

async function checkLook(page: Page) {
  const card = page.getByRole('article');
  assert.equal(await styleOf(card, 'display'), 'grid', 'The card has no styles');
  assert.notEqual(await styleOf(card, 'border-radius'), '0px', 'The theme is missing');

  const fonts = await drawnFonts(page, 'article a');
  assert(
    fonts.length > 0 && fonts.every((font) => font.isCustomFont && font.familyName.includes(FONT)),
    `The title is drawn in ${fonts.map(({ familyName }) => familyName).join(', ')}`,
  );

  const pictures = page.locator('img[src$=".svg"]');
  assert((await pictures.count()) > 0, 'The categories have no pictures');
  await pictures.evaluateAll((images: HTMLImageElement[]) =>
    Promise.all(images.map((image) => image.decode())),
  );

  const light = await styleOf(card, 'background-color');
  await page.getByText('Tối', { exact: true }).click();
  assert.notEqual(await styleOf(card, 'background-color'), light, 'The dark theme changes nothing');
}

async function enterCode(page: Page) {
  await page.getByRole('textbox', { name: 'Số điện thoại' }).fill(PHONE);
  await page.getByRole('button', { name: 'Nhận mã xác thực' }).click();
  await page.getByRole('textbox', { name: 'Mã xác thực' }).fill('123456');
}

async function checkRegistration(page: Page) {
  await enterCode(page);
  await page.getByLabel('Họ và tên').fill('Nguyễn Thị Hoa');
  await page.getByLabel('Mật khẩu', { exact: true }).fill('mot-mat-khau-dai');
  await page.getByRole('checkbox', { name: /Tôi đồng ý/ }).press('Space');
  await page.getByRole('button', { name: 'Tạo tài khoản' }).click();
  await page.getByText(`Đã tạo tài khoản cho số ${PHONE}.`).waitFor();
}

/** Opens the built app in Chromium. */
export async function checkInBrowser(app: string) {
  const browser = await chromium.launch({ executablePath: findChromium() });
  const server = await preview({ root: app, configFile: false, preview: { port: 0 } });
  try {
    const page = await browser.newPage({ baseURL: server.resolvedUrls?.local[0] });
    const errors: string[] = [];
    page.on('pageerror', (error) => errors.push(error.message));
    page.on('console', (message) => message.type() === 'error' && errors.push(message.text()));

    await page.goto('/');
    await checkLook(page);
    await checkRegistration(page);
    assert.deepEqual(errors, [], 'The page reported errors');

    await page.goto('/?wrong-code');
    await enterCode(page);
    await page.getByText('Mã chưa đúng.').waitFor();
  } finally {
    await browser.close();
    await server.close();
  }
}
