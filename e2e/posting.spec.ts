import { expect, test } from './support/fixtures';
import { open, openLoggedIn } from './support/people';
import { heavyPhoto, inspectPhoto, sidewaysPhoto } from './support/photos';
import { choose, next, photoInput, SHORT_BODY } from './support/wizard';

const main = (page) => page.getByRole('main');
const press = (page, name) => page.getByRole('button', { name, exact: true }).click();
const heading = (page, name) => page.getByRole('heading', { name, exact: true });
const price = (page) => page.getByRole('textbox', { name: /^Giá/ });

async function select(page, label, option) {
  await main(page).getByRole('button', { name: label }).click();
  await page.getByRole('option', { name: option, exact: true }).click();
}

async function begin(page, path, title, photo?) {
  for (const name of path) await main(page).getByRole('button', { name }).click();
  await page.getByLabel('Tiêu đề').fill(title);
  await page.getByLabel('Mô tả').fill(SHORT_BODY);
  if (photo) await photoInput(page).setInputFiles(photo);
}

async function inQuan7(page) {
  await choose(page, 'Tỉnh, thành phố', 'ho chi minh', 'TP. Hồ Chí Minh');
  await choose(page, 'Quận, huyện', 'quan 7', 'Quận 7');
}

/** From the review. The listing's own page must say what its preview said. */
async function postAndOpen(page, texts) {
  const seesAll = async () => {
    for (const text of texts) await expect(page.getByRole('article').first()).toContainText(text);
  };
  await expect(heading(page, 'Xem lại trước khi đăng')).toBeVisible();
  await seesAll();
  await press(page, 'Đăng tin');
  await page.getByRole('link', { name: 'Xem tin', exact: true }).click();
  await expect(page).toHaveURL(/\/tin\//);
  await seesAll();
}

// A motorbike is posted in marketplace.spec.ts.

test('a house by its new address, on a missing street, with Back and a shrunk photo', async ({
  page,
}) => {
  await openLoggedIn(page, '/dang-tin');
  const photo = await heavyPhoto();
  const upload = page.waitForRequest('**/api/image/images');
  await begin(page, [/^Bất động sản/, /^Mua bán/], 'Nhà hẻm yên tĩnh', photo);
  const sentBytes = Number(await (await upload).headerValue('content-length'));
  expect(sentBytes).toBeGreaterThan(0);
  expect(sentBytes).toBeLessThan(photo.buffer.length / 10);

  await select(page, /Loại bất động sản/, 'Nhà ở');
  await page.getByLabel('Diện tích').fill('52,5');
  await next(page);
  await page.getByRole('radio', { name: 'Địa chỉ mới' }).check();
  await choose(page, 'Tỉnh, thành phố', 'ho chi minh', 'TP. Hồ Chí Minh');
  await choose(page, 'Phường, xã', 'tan thuan', 'Phường Tân Thuận');
  await press(page, 'Thêm đường còn thiếu');
  await page.getByLabel('Tên đường').fill('đường Bến Nghé Nhỏ');
  await press(page, 'Thêm đường');
  await expect(page.getByRole('combobox', { name: /^Đường/ })).toHaveValue('Bến Nghé Nhỏ');
  await price(page).fill('4ty85');
  await next(page);

  await expect(heading(page, 'Xem lại trước khi đăng')).toBeVisible();
  await page.reload();
  await expect(heading(page, 'Xem lại trước khi đăng')).toBeVisible();
  await page.goBack();
  await expect(page.getByRole('radio', { name: 'Địa chỉ mới' })).toBeChecked();
  await page.goForward();
  await postAndOpen(page, ['4,85 tỷ', '52,5 m²', 'Đường Bến Nghé Nhỏ, Phường Tân Thuận']);

  const served = main(page).locator('img[src^="/media/"]').first();
  const content = await (await page.request.get(await served.getAttribute('src'))).body();
  expect(await inspectPhoto(content)).toMatchObject({ isPortrait: true, top: 'red' });
});

test('an anonymous job, a sofa, and a car by pasting', async ({ page }) => {
  await openLoggedIn(page, '/dang-tin');
  const postAnother = () =>
    page.getByRole('link', { name: 'Đăng tin', exact: true }).first().click();

  await test.step('the job', async () => {
    await begin(page, [/^Việc làm/], 'Tuyển bán hàng ca sáng');
    await choose(page, 'Ngành nghề', 'ban hang', 'Bán hàng');
    await select(page, /Hình thức/, 'Toàn thời gian');
    await next(page);
    await page
      .getByRole('group', { name: /mỗi tháng/ })
      .getByRole('textbox')
      .first()
      .fill('8tr');
    await inQuan7(page);
    await page.getByLabel('Đăng ẩn danh').check();
    await next(page);
    await postAndOpen(page, ['Từ 8 triệu/tháng', 'Người đăng ẩn danh']);
  });

  await test.step('the sofa', async () => {
    await postAnother();
    await begin(page, [/^Nội thất/, /^Bàn/], 'Sofa băng bọc nỉ', await sidewaysPhoto());
    await select(page, /Tình trạng/, 'Như mới');
    await page.getByLabel('Video YouTube').fill('youtu.be/abcdefghijk');
    await next(page);
    await price(page).fill('2tr4');
    await inQuan7(page);
    await next(page);
    await postAndOpen(page, ['2,4 triệu', 'Như mới', 'Xem video trên YouTube']);
  });

  await test.step('the car', async () => {
    await postAnother();
    await press(page, 'Dán tin có sẵn');
    await page.getByLabel('Nội dung tin').fill('Toyota Vios 2019\nOdo 40k km, giá 385tr, Quận 7');
    await press(page, 'Điền vào mẫu');
    await expect(page.getByRole('combobox', { name: 'Dòng xe' })).toHaveValue('Vios');
    await expect(main(page)).toContainText('Điền sẵn, hãy kiểm tra');
    await photoInput(page).setInputFiles(await sidewaysPhoto());
    await next(page);
    await expect(price(page)).toHaveValue('385.000.000');
    await next(page);
    await postAndOpen(page, ['385 triệu', '40.000 km', 'Quận 7']);
  });
});

test('two tabs edit one listing, and the second has to choose', async ({ page, context }) => {
  const { token } = await openLoggedIn(page, '/account/profile');
  const data = {
    category_id: 3901,
    title: 'Sửa quạt tại nhà',
    body: SHORT_BODY,
    price: 100_000,
    city_id: 79,
    district_id: 778,
  };
  const headers = { Authorization: `Bearer ${token}` };
  const { id } = await (
    await page.request.post('/api/listing/v1/classifieds', { headers, data })
  ).json();
  const savedTitle = async () =>
    (await (await page.request.get(`/api/listing/v1/classifieds/${id}/detail`)).json()).title;

  const other = await context.newPage();
  for (const tab of [page, other]) {
    await open(tab, `/dang-tin?id=${id}`);
    await expect(tab.getByLabel('Tiêu đề')).toHaveValue(data.title);
  }
  async function retitle(tab, title) {
    await tab.getByLabel('Tiêu đề').fill(title);
    await next(tab);
    await expect(price(tab)).toHaveValue('100.000');
    await next(tab);
    await press(tab, 'Lưu thay đổi');
  }

  await retitle(page, 'Sửa quạt, bếp từ');
  await expect(heading(page, 'Đã lưu thay đổi')).toBeVisible();
  await retitle(other, 'Sửa quạt cả Chủ nhật');
  await expect(heading(other, 'Tin này vừa được sửa ở nơi khác')).toBeVisible();
  await other.reload();
  await expect(main(other)).toContainText(/Sửa quạt, bếp từ.*Sửa quạt cả Chủ nhật/);
  expect(await savedTitle()).toBe('Sửa quạt, bếp từ');

  await press(other, 'Giữ bản của tôi');
  await press(other, 'Lưu thay đổi');
  await expect(heading(other, 'Đã lưu thay đổi')).toBeVisible();
  expect(await savedTitle()).toBe('Sửa quạt cả Chủ nhật');
  expect(await other.evaluate(() => Object.keys(localStorage).join())).not.toContain('posting_');
});
