import { expect, test } from './support/fixtures';
import { createAccount, hydrated, logIn, open } from './support/people';

const RESULTS = '/viec-tim-nguoi/ho-chi-minh?q=kho+l%E1%BA%A1nh';

test('a guest saves a search by logging in, then follows, renames and deletes it @phone-only', async ({
  page,
  request,
}) => {
  const [buyer, seller] = [await createAccount(request), await createAccount(request)];
  await open(page, RESULTS);
  await page.getByRole('button', { name: 'Lưu tìm kiếm' }).click();
  await logIn(page, buyer.phone);
  await expect(page.getByText(/^Đã lưu tìm kiếm/)).toBeVisible();

  const posted = await request.post('/api/listing/v1/classifieds', {
    headers: { Authorization: `Bearer ${seller.token}` },
    data: {
      category_id: 3,
      title: 'Tuyển nhân viên kho lạnh',
      body: 'Làm theo ca, có cơm trưa.',
      attributes: { job_type: 1, contract_type: 3 },
      city_id: 79,
      district_id: 778,
    },
  });
  await expect(posted).toBeOK();

  await page.getByRole('button', { name: 'Xem tìm kiếm đã lưu' }).click();
  const card = page.getByRole('listitem').filter({ hasText: 'Báo tin mới' });
  await expect(card).toContainText('1 tin mới');
  await card.getByRole('link').click();
  await expect(page.getByRole('link', { name: 'Tuyển nhân viên kho lạnh' }).first()).toBeVisible();
  await page.goBack();
  await expect(card).toContainText('Chưa có tin mới');

  await card.getByText('Ngay', { exact: true }).click();
  await card.getByRole('button', { name: /^Đổi tên/ }).click();
  await page.getByLabel('Tên tìm kiếm', { exact: true }).fill('Việc cho anh Hai');
  await page.keyboard.press('Enter');
  await expect(card.getByRole('link')).toHaveText('Việc cho anh Hai');
  await page.reload();
  await hydrated(page);
  await expect(card.getByRole('radio', { name: 'Ngay' })).toBeChecked();

  await card.getByRole('button', { name: /^Xóa/ }).click();
  await page.getByRole('button', { name: 'Xóa tìm kiếm' }).click();
  await expect(page.getByText('Bạn chưa lưu tìm kiếm nào')).toBeVisible();
});
