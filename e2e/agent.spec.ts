import { expect, test } from './support/fixtures';
import { topUp } from './support/payments';
import { createAccount, identity, open, openAs } from './support/people';
import { sidewaysPhoto } from './support/photos';
import { staffToken } from './support/staff';
import { describeMotorbike, fillPriceAndPlace, next, photoInput } from './support/wizard';

const AGENCY = 'Xe máy Sông Xanh';
const MEMBER = 'Lưu Thị Mận';
const TITLE = 'Vision đăng hộ chị Mận';

const main = (page) => page.getByRole('main');
const press = (page, name) => page.getByRole('button', { name, exact: true }).click();
const confirm = (page, name) =>
  page.locator('[role=dialog], [role=alertdialog]').getByRole('button', { name }).click();

test('an agent invites a member, funds it, posts for it, earns, and is shut out on unlinking', async ({
  page,
  request,
}) => {
  test.slow();
  const agent = await createAccount(request, 'Kiều Văn Sông');
  const member = await createAccount(request, MEMBER);
  await topUp(request, agent.token, 500_000);

  await test.step('a request is approved, and its terms accepted', async () => {
    const { agency } = await identity(request, agent.token)('PUT', '/users/change-user-type/9', {
      name: AGENCY,
    });
    const moderator = identity(request, await staffToken(request, 'moderator'));
    const { id, requested_at } = agency;
    await moderator('PUT', `/admin/agents/${id}`, { requested_at, approve: true });

    await openAs(page, agent, '/dashboard/agent');
    await page.getByRole('checkbox', { name: /Tôi đồng ý/ }).check();
    await press(page, 'Bắt đầu làm đại lý');
  });

  await test.step('the invitation', async () => {
    await main(page).getByRole('link', { name: 'Thành viên', exact: true }).click();
    await press(page, 'Mời thành viên');
    await page.getByRole('textbox', { name: /^Số điện thoại/ }).fill(member.phone);
    await press(page, 'Gửi lời mời');
    await expect(page.getByText(/Đã gửi lời mời/)).toBeVisible();

    await openAs(page, member, '/dashboard/invitation');
    await press(page, 'Nhận lời');
    await confirm(page, 'Tham gia');
    await expect(page.getByRole('heading', { name: `thành viên của ${AGENCY}` })).toBeVisible();
  });

  await test.step('the transfer', async () => {
    await openAs(page, agent, '/dashboard/members');
    await press(page, 'Chuyển tiền');
    await next(page);
    await page.getByRole('textbox', { name: 'Số tiền cho mỗi thành viên' }).fill('200k');
    await confirm(page, /^Chuyển 200\.000/);
    await expect(page.getByRole('row', { name: MEMBER })).toContainText('200.000');
  });

  await test.step('the listing, in the member’s name and with its phone', async () => {
    await page.getByRole('row', { name: MEMBER }).getByRole('button').click();
    await page.getByRole('menuitem', { name: 'Đăng tin hộ' }).click();
    await expect(page.getByRole('button', { name: /Đăng tin cho/ })).toContainText(MEMBER);
    await describeMotorbike(page, TITLE);
    await photoInput(page).setInputFiles(await sidewaysPhoto());
    await next(page);
    await expect(page.getByLabel('Tên liên hệ')).toHaveValue(MEMBER);
    const phone = await page.getByLabel('Số điện thoại').inputValue();
    expect(phone.replaceAll(' ', '')).toBe(member.phone);
    await fillPriceAndPlace(page, '25tr');
    await next(page);
    await press(page, 'Đăng tin');
    await expect(main(page)).toContainText(`Tin của ${MEMBER} đã lên trang`);

    await open(page, '/dashboard/manage-listing');
    await page.getByRole('button', { name: /Xem tin của/ }).click();
    await page.getByRole('option', { name: MEMBER }).click();
    await expect(main(page)).toContainText(TITLE);
  });
  const membersListings = page.url();

  await test.step('the member spends, and the agent earns', async () => {
    const bought = await request.post('/api/listing/v1/classifieds/up-buy', {
      headers: { Authorization: `Bearer ${member.token}` },
      data: { count: 20, expected_total: 100_000, request_id: crypto.randomUUID() },
    });
    await expect(bought).toBeOK();
    await open(page, '/dashboard/agent');
    await expect(page.getByRole('row', { name: MEMBER })).toContainText(/\D5\.000\sđ/);
  });

  await test.step('the member leaves, and keeps the listing', async () => {
    await openAs(page, member, '/dashboard/agent');
    await press(page, 'Rời đại lý');
    await confirm(page, 'Rời đại lý');
    await expect(page.getByText('Bạn đã rời đại lý.')).toBeVisible();
    await open(page, '/dashboard/manage-listing');
    await expect(main(page)).toContainText(TITLE);

    await openAs(page, agent, membersListings);
    await expect(main(page)).toContainText('Bạn không quản lý tin của người này');
  });
});
