import type { APIRequestContext, Page } from 'playwright/test';
import { expect, test } from './support/fixtures';
import { createAccount, identity, open, openLoggedIn } from './support/people';
import { staffToken } from './support/staff';

const LIST = '/dashboard/manage-listing';
const DEMO_SELLER = { phone: '0900000001', password: 'chophien123' };

function listingService(request: APIRequestContext, token: string) {
  const headers = { Authorization: `Bearer ${token}` };
  return async (method: string, path: string, data?: object) => {
    const response = await request.fetch(`/api/listing/v1${path}`, { method, headers, data });
    await expect(response).toBeOK();
    return response.json();
  };
}

async function pick(page: Page, menu: string, item: string) {
  await page.getByRole('button', { name: menu }).press('Enter');
  await page.getByRole('menuitem', { name: item }).click();
}

test('an expired listing goes through every state, and is found only while it is live', async ({
  page,
  request,
}) => {
  const { token } = await identity(request)('POST', '/users/login', DEMO_SELLER);
  const seller = listingService(request, token);
  const staff = listingService(request, await staffToken(request));
  await page.goto('/favicon.svg');
  await page.evaluate((stored) => localStorage.setItem('token', stored), token);

  await open(page, `${LIST}?state=expired`);
  await page.getByRole('rowheader').getByRole('link').first().click();
  await expect(page).toHaveURL(/detail\?id=/);
  const id = Number(new URL(page.url()).searchParams.get('id'));
  const summary = page.locator('section', { hasText: `Mã tin ${id}` }).last();
  const press = (name: string) => summary.getByRole('button', { name }).click();

  async function expectStatus(status: string) {
    await expect(summary.getByText(status, { exact: true })).toBeVisible();
    const { items } = await seller('GET', '/classifieds/listing?sort=newest&limit=100');
    const isFound = items.some((item: { id: number }) => item.id === id);
    expect(isFound, status).toBe(status === 'Đang hiển thị');
  }

  await expectStatus('Hết hạn');
  await press('Gia hạn');
  await expectStatus('Đang hiển thị');

  await pick(page, 'Thao tác khác', 'Ẩn tin');
  await expectStatus('Đã ẩn');
  await pick(page, 'Thao tác khác', 'Đánh dấu đã bán');
  await expectStatus('Đã bán');
  await press('Hiện lại');
  await expectStatus('Đang hiển thị');

  const reason = 'Mô tả chưa nêu tình trạng.';
  await staff('POST', `/admin/reviews/${id}/take-down`, { version: 1, reason });
  await page.reload();
  await expectStatus('Bị từ chối');
  await expect(summary).toContainText(reason);

  await pick(page, 'Thao tác khác', 'Xóa tin');
  await expectStatus('Đã xóa');
  await press('Khôi phục');
  await expectStatus('Bị từ chối');

  const listing = await seller('GET', `/classifieds/${id}/edit`);
  await seller('PUT', `/classifieds/${id}`, {
    ...listing,
    body: `${listing.body}\nCòn mới 90%.`,
    images: listing.images.map((image: { id: string }) => image.id),
  });
  await page.reload();
  await expectStatus('Chờ duyệt');

  await staff('POST', `/admin/reviews/${id}/approve`, { version: 2 });
  await page.reload();
  await expectStatus('Đang hiển thị');
  await expect(page.getByRole('region', { name: 'Lịch sử tin' })).toContainText('Được duyệt');
});

test('a seller finds listings, deletes and undoes in bulk, and follows up a lead @phone-only', async ({
  page,
  request,
}) => {
  const { token } = await openLoggedIn(page, LIST);
  await expect(page.getByText('Chưa có tin đăng nào')).toBeVisible();

  const ids: number[] = [];
  for (const title of ['Tuyển thợ điện', 'Cần kỹ sư điện lạnh', 'Tìm phụ bếp']) {
    const posted = await listingService(request, token)('POST', '/classifieds', {
      category_id: 3,
      title,
      body: 'Làm theo ca.',
      attributes: { job_type: 1, contract_type: 3 },
      city_id: 79,
      district_id: 778,
    });
    ids.push(posted.id);
  }
  const buyer = await createAccount(request, 'Phạm Minh Khoa');
  const contacted = await request.post('/api/tracking/v1/classifieds/tracking-contact', {
    headers: { Authorization: `Bearer ${buyer.token}` },
    data: { classified_id: ids[0], type: 0, site_id: 1 },
  });
  await expect(contacted).toBeOK();

  await page.getByLabel('Tìm trong tin của tôi').fill('DIEN');
  await expect(page.getByRole('tab', { name: 'Đang hiển thị 2' })).toBeVisible();
  await expect(page.getByRole('rowheader')).toHaveCount(2);
  await page.getByRole('checkbox', { name: 'Chọn tất cả' }).check();
  await page.getByRole('button', { name: 'Xóa tin' }).click();
  await expect(page.getByRole('tab', { name: 'Đã xóa 2' })).toBeAttached();

  await page.getByRole('button', { name: 'Hoàn tác' }).click();
  await page.getByRole('link', { name: 'Tuyển thợ điện' }).click();
  const leads = page.getByRole('region', { name: 'Khách liên hệ' });
  await expect(leads).toContainText('Phạm Minh Khoa');
  await pick(page, 'Chưa liên hệ', 'Đã chốt');
  await expect(leads.getByRole('button', { name: 'Đã chốt' })).toBeVisible();
});
