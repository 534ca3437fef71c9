import { readFile } from 'node:fs/promises';
import { expect, test } from './support/fixtures';
import { enterCode, identity, newPhone, openLoggedIn, PASSWORD } from './support/people';
import { inspectPhoto, sidewaysPhoto } from './support/photos';

test('a profile is filled in, secured, downloaded and deleted', async ({ page, request }) => {
  const { phone } = await openLoggedIn(page, '/dashboard/profile/edit');
  const main = page.getByRole('main');
  const dialog = page.getByRole('dialog');
  const press = (name) => main.getByRole('button', { name }).click();
  const follow = (name) => main.getByRole('link', { name, exact: true }).click();

  async function authorize() {
    await dialog.getByLabel('Mật khẩu', { exact: true }).fill(PASSWORD);
    await dialog.getByRole('button', { name: 'Xác nhận' }).click();
  }

  await test.step('an avatar is dragged to the red top of a photo that lay on its side', async () => {
    await page.getByLabel('Tệp ảnh đại diện').setInputFiles(await sidewaysPhoto());
    await dialog.getByRole('slider', { name: 'Phóng to' }).fill('2');
    const frame = dialog.getByRole('application', { name: 'Vùng cắt ảnh' });
    await frame.hover();
    const { x, y, width, height } = await frame.boundingBox();
    await page.mouse.down();
    await page.mouse.move(x + width / 2, y + height * 1.2, { steps: 3 });
    await page.mouse.up();
    await dialog.getByRole('button', { name: 'Lưu ảnh' }).click();
    await expect(dialog).toBeHidden();

    const avatar = await request.get(await main.locator('img').first().getAttribute('src'));
    expect(await inspectPhoto(await avatar.body())).toMatchObject({
      top: 'red',
      bottom: 'red',
      hasExif: false,
    });
  });

  await test.step('a name and a suggested description', async () => {
    await page.getByLabel('Họ và tên').fill('Trần Lan Anh');
    await press('Gợi ý lời giới thiệu');
    const suggestion = main.locator('li > button[aria-pressed]').first();
    const text = await suggestion.textContent();
    await suggestion.click();
    await press('Lưu thay đổi');
    await expect(main.getByRole('heading', { name: 'Trần Lan Anh' })).toBeVisible();
    await expect(main).toContainText(text);
  });

  const second = newPhone();
  await test.step('a second phone replaces the first', async () => {
    await follow('Thêm số');
    await page.getByLabel('Số điện thoại').fill(second);
    await press('Nhận mã xác thực');
    await authorize();
    await enterCode(page, second);
    await press(new RegExp(`Xóa số.*${phone.slice(-3)}$`));
    await authorize();
    await expect(page.getByText('Đã xóa số điện thoại.')).toBeVisible();
    const remembered = await page.evaluate(() => localStorage.getItem('tokens_by_phone'));
    expect(Object.keys(JSON.parse(remembered))).toEqual([second]);
  });

  await test.step('an e-mail address, by its code', async () => {
    await follow('Thêm e-mail');
    await page.getByLabel('Địa chỉ e-mail mới').fill(`Lan.${phone}@Example.com`);
    await press('Nhận mã xác thực');
    await authorize();
    await enterCode(page, `lan.${phone}@example.com`);
    await expect(page).toHaveURL('/dashboard/profile');
    await expect(main).toContainText(`lan.${phone}@example.com`);
  });

  await test.step('logging out elsewhere, and the second factor', async () => {
    await identity(request)('POST', '/users/login', { phone: second, password: PASSWORD });
    await page.reload();
    await press(/Đăng xuất khỏi/);
    await expect(main.getByRole('button', { name: /Đăng xuất khỏi/ })).toHaveCount(0);
    await press('Bật xác thực hai bước');
    await dialog.getByRole('button', { name: 'Bật xác thực' }).click();
    await authorize();
    await expect(main).toContainText('Nhận mã qua SMS');
  });

  await test.step('the download, and the end', async () => {
    const download = page.waitForEvent('download');
    await press('Tải về dữ liệu');
    const { account } = JSON.parse(await readFile(await (await download).path(), 'utf8'));
    expect(account).toMatchObject({ full_name: 'Trần Lan Anh', phone: second });

    await press('Xóa tài khoản');
    await dialog.getByRole('button', { name: 'Xóa vĩnh viễn' }).click();
    await authorize();
    await expect(page.getByText('Tài khoản của bạn đã được xóa.')).toBeVisible();
    expect(await identity(request)('GET', `/users/phone-exist?phone=${second}`)).toEqual({
      exists: false,
    });
  });
});
