import { approveBusiness, submitBusiness } from './support/business';
import { expect, test } from './support/fixtures';
import { createAccount, openAs } from './support/people';
import { choose, next, SHORT_BODY } from './support/wizard';

const COMPANY = { name: 'Công ty TNHH Gốm Lam', taxCode: '9900000048' };
const JOB = 'Tuyển thợ vẽ gốm';
const SEEKER = 'Vương Thị Men';

const PROFILE = {
  full_name: SEEKER,
  birth_year: 1998,
  title: 'Thợ vẽ gốm',
  job_types: [5],
  city_id: 79,
  readiness: 1,
  experience: 3,
  education: 2,
};

const main = (page) => page.getByRole('main');
const press = (page, name) => page.getByRole('button', { name, exact: true }).click();

test('a business is approved and posts a job, a seeker applies, and is told of being accepted', async ({
  page,
  request,
}) => {
  test.slow();
  const recruiter = await createAccount(request, 'Lam Văn Gốm');
  const seeker = await createAccount(request, SEEKER);
  const saved = await request.put('/api/job/v1/jobseekers/self', {
    headers: { Authorization: `Bearer ${seeker.token}` },
    data: { ...PROFILE, phone: seeker.phone },
  });
  await expect(saved).toBeOK();

  await test.step('the business is approved', async () => {
    await openAs(page, recruiter, '/dashboard/thong-tin-doanh-nghiep');
    await submitBusiness(page, COMPANY);
    await approveBusiness(page, COMPANY);
  });

  await test.step('it posts a job', async () => {
    await openAs(page, recruiter, '/dang-tin');
    await main(page)
      .getByRole('button', { name: /^Việc làm/ })
      .click();
    await page.getByLabel('Tiêu đề').fill(JOB);
    await page.getByLabel('Mô tả').fill(SHORT_BODY);
    await choose(page, 'Ngành nghề', 'cong nhan', 'Công nhân, lao động phổ thông');
    await next(page);
    await page
      .getByRole('group', { name: /mỗi tháng/ })
      .getByRole('textbox')
      .first()
      .fill('9tr');
    await choose(page, 'Tỉnh, thành phố', 'ho chi minh', 'TP. Hồ Chí Minh');
    await choose(page, 'Quận, huyện', 'quan 7', 'Quận 7');
    await next(page);
    await press(page, 'Đăng tin');
    await expect(page.getByRole('link', { name: 'Xem tin', exact: true })).toBeVisible();
  });

  await test.step('the seeker finds it on the company’s page, and applies', async () => {
    await openAs(page, seeker, `/doanh-nghiep/${COMPANY.taxCode}`);
    await expect(page.getByRole('heading', { level: 1 })).toHaveText(COMPANY.name);
    await page.getByRole('link', { name: JOB }).click();
    await press(page, 'Ứng tuyển');
    await press(page, 'Gửi hồ sơ');
    await expect(page.getByRole('dialog', { name: 'Đã gửi hồ sơ' })).toBeVisible();
  });

  await test.step('the recruiter reads and accepts', async () => {
    await openAs(page, recruiter, '/dashboard/candidates');
    const row = main(page).getByRole('listitem').filter({ hasText: SEEKER });
    await expect(row).toContainText('Chưa đọc');
    await row.getByRole('link').click();
    await expect(page.getByRole('dialog')).toContainText(seeker.phone.slice(-3));
    await expect(page.getByText('Chưa đọc (1)')).toBeHidden();
    await press(page, 'Nhận vào làm');
    await press(page, 'Báo cho ứng viên');
    await expect(page.getByRole('dialog', { name: 'Hồ sơ ứng tuyển' })).toContainText(
      'Trúng tuyển',
    );
  });

  await test.step('the seeker is told', async () => {
    await openAs(page, seeker, '/account/notification');
    await page.getByRole('link', { name: /Chúc mừng, bạn đã trúng tuyển/ }).click();
    await expect(page).toHaveURL('/jobseeker');
    await expect(main(page)).toContainText(JOB);
    await expect(main(page)).toContainText('Trúng tuyển');
  });
});

test('a company’s page cannot stand at a tax code that is not its own', async ({ request }) => {
  const moved = await request.get('/doanh-nghiep/0100109106?org_id=1', { maxRedirects: 0 });
  expect(moved.headers().location).toBe('/doanh-nghiep/9900000016?org_id=1');
});
