import { expect, test } from './support/fixtures';
import { hydrated, open } from './support/people';

test('the property home is rendered with its prices, and keeps the chosen district', async ({
  page,
}) => {
  const response = await open(page, '/nha-dat');
  expect(await response?.text()).toMatch(/Eco Green Saigon.*Tính từ giá chào của \d+ tin đăng/s);

  const prices = page.getByRole('region', { name: /theo quận, huyện/ });
  await prices.scrollIntoViewIfNeeded();
  await prices.getByLabel('Tỉnh, thành phố').selectOption('Hà Nội');
  await expect(prices).toContainText('Bạn hãy chọn một quận, huyện');
  await prices.getByLabel('Quận, huyện', { exact: true }).selectOption('Quận Cầu Giấy');
  await prices.getByLabel('Loại nhà đất').selectOption('Căn hộ, chung cư');
  await expect(page).toHaveURL('/nha-dat?city_id=1&district_id=5&property_type=2536');
  await expect(prices).toBeInViewport();

  const shown = await prices.innerText();
  await page.reload();
  await hydrated(page);
  expect(await prices.innerText()).toBe(shown);

  await prices.getByRole('link', { name: 'Xem tin tại Quận Cầu Giấy' }).click();
  const card = page.getByRole('region', { name: 'Giá bán căn hộ, chung cư tại Quận Cầu Giấy' });
  await card.getByRole('link', { name: 'Xem giá từng tháng' }).click();
  await expect(prices.getByRole('slider')).toBeInViewport();

  const deals = page.getByRole('navigation', { name: 'Mua bán hay cho thuê' });
  await deals.getByRole('link', { name: 'Cho thuê' }).click();
  await expect(prices).toContainText('nghìn/m²/tháng');

  const project = page
    .getByRole('region', { name: 'Dự án mới' })
    .getByRole('link', { name: /^Eco Green/ });
  const promised = await project.getByText(/^\d+ tin đăng$/).innerText();
  await project.click();
  await expect(page.getByRole('heading', { level: 1 })).toContainText('Eco Green Saigon');
  await expect(page.getByRole('status').filter({ hasText: 'tin đăng' })).toHaveText(promised);
});
