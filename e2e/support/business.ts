import { expect, type Page } from 'playwright/test';
import { openAsStaff } from './staff';

interface Company {
  name: string;
  /** Tests share a server, so give each its own: 9900000048, 9900000055 and 9900000062 are valid. */
  taxCode: string;
}

/** Sends a company for review. The page that creates one must be open. */
export async function submitBusiness(page: Page, { name, taxCode }: Company) {
  await page.getByRole('textbox', { name: 'Tên công ty' }).fill(name);
  await page.getByRole('textbox', { name: 'Mã số thuế' }).fill(taxCode);
  await page.getByRole('textbox', { name: 'Địa chỉ' }).fill('25 Nguyễn Thị Thập, TP. Hồ Chí Minh');
  await page.getByRole('button', { name: 'Gửi duyệt' }).click();
  await expect(page.getByText('Chờ duyệt', { exact: true })).toBeVisible();
}

/** Approves it as the moderator, who stays logged in on `page`. */
export async function approveBusiness(page: Page, { name }: Pick<Company, 'name'>) {
  await openAsStaff(page, '/admin/businesses', 'moderator');
  await page.getByRole('link', { name }).click();
  await page.getByRole('button', { name: 'Duyệt', exact: true }).click();
  await page.getByRole('button', { name: 'Duyệt hồ sơ' }).click();
  await expect(page.getByText('Công ty đã xác minh')).toBeVisible();
}
