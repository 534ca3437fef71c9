import { expect, test } from './support/fixtures';
import { pickIn, pressOn, tabTo, typeIn } from './support/keyboard';
import { createAccount, open, openLoggedIn, PASSWORD } from './support/people';
import { sidewaysPhoto } from './support/photos';
import { SHORT_BODY } from './support/wizard';

const controlsOf = (page) => ({
  button: (name) => page.getByRole('button', { name, exact: true }),
  comboBox: (name) => page.getByRole('combobox', { name }),
  textBox: (name) => page.getByRole('textbox', { name }),
});

test('by keyboard alone: log in, search, open a listing and see its phone', async ({ page }) => {
  const { button, comboBox } = controlsOf(page);
  const { phone } = await createAccount(page.request);
  await open(page, '/account/login?returnUrl=%2F');
  await typeIn(page.getByLabel('Số điện thoại'), phone);
  await typeIn(page.getByLabel('Mật khẩu', { exact: true }), PASSWORD);
  await pressOn(button('Đăng nhập'));
  await expect(page).toHaveURL('/');

  await typeIn(comboBox('Tìm kiếm tin đăng'), 'honda');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('heading', { level: 1 })).toContainText(/honda/i);
  await pressOn(page.locator('[data-listing-id] a').first());
  await expect(page).toHaveURL(/\/tin\//);
  await pressOn(page.getByRole('button', { name: /Hiện số/ }));
  await expect(page.getByRole('main').locator('a[href^="tel:"]:visible')).toBeFocused();
});

test('by keyboard alone: post a listing with a photo, and top up', async ({ page }) => {
  const { button, comboBox, textBox } = controlsOf(page);
  await openLoggedIn(page, '/dang-tin');
  await pressOn(page.getByRole('main').getByRole('button', { name: /^Xe máy/ }));

  const choosing = page.waitForEvent('filechooser');
  await pressOn(page.getByRole('button', { name: /Thêm ảnh|Chọn ảnh/ }));
  await (await choosing).setFiles(await sidewaysPhoto());
  await typeIn(textBox('Tiêu đề'), 'Honda Vision gõ bằng phím');
  await pickIn(comboBox('Hãng xe'), 'hon', 'Honda');
  await pickIn(comboBox('Dòng xe'), 'vis', 'Vision');
  await pickIn(comboBox('Năm đăng ký'), '2021', '2021');
  await typeIn(textBox('Mô tả'), SHORT_BODY);
  await pressOn(button('Tiếp tục'));

  await typeIn(textBox(/^Giá/), '27tr');
  await pickIn(comboBox('Tỉnh, thành phố'), 'ho chi minh', 'TP. Hồ Chí Minh');
  await pickIn(comboBox('Quận, huyện'), 'quan 7', 'Quận 7');
  await pressOn(button('Tiếp tục'));
  await pressOn(button('Đăng tin'));
  await expect(page.getByRole('link', { name: 'Xem tin', exact: true })).toBeVisible();

  await open(page, '/dashboard/deposit');
  await typeIn(textBox('Số tiền nạp'), '50k');
  await pressOn(page.getByRole('button', { name: /^Nạp \d/ }));
  await page.waitForURL(/\/dev\/pay/);
  await pressOn(button('Thanh toán'));
  await expect(page.getByRole('heading', { name: 'Đã nạp 50.000 đ vào ví' })).toBeVisible();
});

test('by keyboard alone: apply to a job with a fresh profile', async ({ page }) => {
  const { button, comboBox, textBox } = controlsOf(page);
  const firstOf = (name) => page.getByRole('group', { name }).getByRole('radio').first();
  await openLoggedIn(page, '/viec-lam/viec-tim-nguoi');
  await pressOn(page.locator('[data-listing-id] a').first());
  await pressOn(button('Ứng tuyển'));

  await pickIn(comboBox('Năm sinh'), '1998', '1998');
  await pressOn(button('Tiếp tục'));
  await typeIn(textBox('Vị trí mong muốn'), 'Thu ngân');
  await pressOn(
    page
      .getByRole('group', { name: /Ngành nghề/ })
      .getByRole('button')
      .first(),
  );
  await pickIn(comboBox('Nơi muốn làm việc'), 'ha noi', 'Hà Nội');
  await pressOn(firstOf(/Khi nào/), 'Space');
  await pressOn(button('Tiếp tục'));
  await pressOn(firstOf('Số năm kinh nghiệm'), 'Space');
  await pressOn(firstOf('Học vấn'), 'Space');
  await pressOn(button('Tiếp tục'));
  await pressOn(button('Gửi hồ sơ'));

  const sent = page.getByRole('dialog', { name: 'Đã gửi hồ sơ' });
  await tabTo(sent.getByRole('link', { name: 'Xem việc đã ứng tuyển' }));
  await page.keyboard.press('Escape');
  await expect(sent).toBeHidden();
});
