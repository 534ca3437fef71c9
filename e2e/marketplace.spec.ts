import { expect, test } from './support/fixtures';
import {
  createAccount,
  hydrated,
  logIn,
  newPhone,
  open,
  PASSWORD,
  sentCode,
} from './support/people';
import { inspectPhoto, sidewaysPhoto } from './support/photos';
import { describeMotorbike, fillPriceAndPlace, next, photoInput } from './support/wizard';

const TITLE = 'Honda Vision đỏ đô, dắt đường Trường Sơn về';

test('save, register, post with a photo, find and call, across a restart @phone', async ({
  page,
  browser,
  site,
}) => {
  const phone = newPhone();
  let favorite = '';

  await test.step('a guest saves a listing', async () => {
    await open(page, '/');
    const heart = page.getByRole('button', { name: /^Lưu tin: / }).first();
    favorite = await heart.getAttribute('aria-label');
    await heart.click();
    await expect(page.getByText('Lưu tin yêu thích thành công')).toBeVisible();
  });

  await test.step('wanting to post leads through registration', async () => {
    await page.getByRole('link', { name: 'Đăng tin', exact: true }).first().click();
    await expect(page).toHaveURL('/account/login?returnUrl=%2Fdang-tin');
    await page.getByRole('link', { name: 'Đăng ký ngay' }).click();
    await expect(page.getByRole('heading', { name: 'Đăng ký tài khoản' })).toBeVisible();
    await page.getByLabel('Số điện thoại').fill(`+84 ${phone.slice(1)}`);
    await page.getByRole('button', { name: 'Nhận mã xác thực' }).click();
    const code = page.getByRole('textbox', { name: 'Mã xác thực' });
    await code.waitFor();
    await page.reload();
    await code.fill(await sentCode(page.request, phone));
    await page.getByLabel('Họ và tên').fill('Nguyễn Thị Hòa');
    await page.getByLabel('Mật khẩu', { exact: true }).fill(PASSWORD);
    await page.getByRole('checkbox', { name: /Tôi đồng ý/ }).press('Space');
    await page.getByRole('button', { name: 'Tạo tài khoản' }).click();
    await expect(page).toHaveURL('/dang-tin');
  });

  await test.step('she posts a motorbike with a sideways photo', async () => {
    await describeMotorbike(page, TITLE);
    await photoInput(page).setInputFiles(await sidewaysPhoto());
    await next(page);
    await fillPriceAndPlace(page, '27tr5');
    await next(page);
    await page.getByRole('button', { name: 'Đăng tin', exact: true }).click();
    await expect(page.getByRole('heading', { name: 'Đăng tin thành công' })).toBeVisible();
  });

  async function favoriteIsInHerAccount() {
    await open(page, '/account/favorite');
    await expect(page.getByRole('button', { name: favorite })).toHaveAttribute(
      'aria-pressed',
      'true',
    );
    expect(await page.evaluate(() => localStorage.getItem('saved_favorites'))).toBeNull();
  }

  const buyer = await (await browser.newContext()).newPage();

  async function buyerFindsIt() {
    await open(buyer, '/');
    await buyer
      .getByRole('combobox', { name: 'Tìm kiếm tin đăng' })
      .fill('vision do do truong son');
    await buyer.keyboard.press('Enter');
    await expect(buyer).toHaveURL(/tim-kiem\?q=vision/);
    await buyer.getByRole('link', { name: TITLE }).click();
    await expect(buyer.getByRole('heading', { level: 1 })).toHaveText(TITLE);
    for (const text of [
      '27,5 triệu',
      '27.500.000 đ',
      'Phường Tân Thuận Đông, Quận 7',
      'Phường Tân Thuận, TP. Hồ Chí Minh',
    ]) {
      await expect(buyer.getByRole('main')).toContainText(text);
    }

    const photo = buyer.getByRole('main').locator('img[src^="/media/"]').first();
    await expect.poll(() => photo.evaluate((image) => image.naturalWidth)).toBeGreaterThan(0);
    const served = await buyer.request.get(await photo.evaluate((image) => image.currentSrc));
    expect(await inspectPhoto(await served.body())).toEqual({
      isPortrait: true,
      hasExif: false,
      top: 'red',
      bottom: 'blue',
    });
    expect(await (await buyer.request.get(buyer.url())).text()).not.toContain(phone.slice(4));
  }

  const reveal = () => buyer.getByRole('button', { name: /Hiện số/ }).click();
  const callLink = buyer.locator(`a[href="tel:${phone}"]:visible`);

  await test.step('her favorite came with her', favoriteIsInHerAccount);

  await test.step('a buyer finds it without accents, logs in and gets her phone', async () => {
    await buyerFindsIt();
    const listingUrl = buyer.url();
    await reveal();
    await logIn(buyer, (await createAccount(buyer.request)).phone);
    await expect(buyer).toHaveURL(listingUrl);
    await hydrated(buyer);
    await reveal();
    await expect(callLink).toBeVisible();
  });

  await test.step('all of it survives a restart', async () => {
    await site.restart();
    await favoriteIsInHerAccount();
    await buyerFindsIt();
    await reveal();
    await expect(callLink).toBeVisible();
  });

  await buyer.context().close();
});
