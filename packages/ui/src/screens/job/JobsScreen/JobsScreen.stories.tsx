import { JOB_SEARCH, PATH } from '@chophien/domain';
import {
  sampleJobCards,
  sampleJobFilterValues,
  sampleLocations,
  sampleQuickLinks,
  sampleTopJobs,
} from '@chophien/domain/samples';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn, screen, within } from 'storybook/test';
import { useSampleChoices } from '../../../stories/filterChoices';
import {
  DIRECTORY,
  expectNoSidewaysScroll,
  failed,
  favoritesOf,
  LOADING,
  OFFLINE,
  ready,
} from '../../../stories/fixtures';
import { inShell } from '../../../stories/inShell';
import { AT_320 } from '../../../stories/viewports';
import { SaveSearchButton } from '../../savedSearch/SaveSearchButton/SaveSearchButton';
import { JobsScreen } from './JobsScreen';

const found = { items: sampleJobCards(6), total: 46, total_is_exact: true, top: sampleTopJobs(4) };

const meta = {
  title: 'Screens/Job/Jobs',
  component: JobsScreen,
  tags: ['route:/viec-lam/viec-tim-nguoi', 'route:/viec-lam'],
  args: {
    filters: JOB_SEARCH,
    directory: DIRECTORY,
    page: 1,
    results: ready(found),
    favorites: favoritesOf(),
    onFiltersChange: fn(),
  },
  render: function WithSamples(args) {
    const quickLinks = sampleQuickLinks(args.filters);
    return (
      <JobsScreen
        outline={quickLinks.outline}
        quickLinks={quickLinks}
        locations={sampleLocations(args.filters)}
        choices={useSampleChoices(sampleJobFilterValues)}
        saveSearch={<SaveSearchButton state="unsaved" onSave={fn()} onManage={fn()} />}
        {...args}
      />
    );
  },
  decorators: [inShell({ mobile: 'search' })],
  parameters: { layout: 'fullscreen' },
} satisfies Meta<typeof JobsScreen>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Full: Story = {
  async play({ canvas }) {
    await expect(canvas.getByRole('heading', { name: 'Việc làm hàng đầu' })).toBeVisible();
    await expect(canvas.getByRole('link', { name: 'Trang sau' })).toHaveAttribute(
      'href',
      `${PATH.jobs}?page=2`,
    );
  },
};

export const Loading: Story = { args: { results: LOADING } };

export const Empty: Story = {
  args: {
    filters: { ...JOB_SEARCH, job_type: 12, price_min: 30_000_000 },
    results: ready({ ...found, items: [], total: 0, top: [] }),
  },
  async play({ canvas }) {
    const wider = canvas.getByRole('link', { name: 'Bỏ bộ lọc' });
    await expect(wider).toHaveAttribute('href', PATH.jobs);
  },
};

export const Failed: Story = { args: { results: failed(OFFLINE) } };

export const FilteringOnAPhone: Story = {
  globals: AT_320,
  args: { filters: { ...JOB_SEARCH, contract_type: 2 } },
  async play({ args, canvas, userEvent }) {
    await expectNoSidewaysScroll();
    canvas.getByRole('button', { name: 'Bộ lọc' }).focus();
    await userEvent.keyboard('{Enter}');
    const sheet = within(await screen.findByRole('dialog'));
    await expect(sheet.queryByText('Danh mục')).toBeNull();

    await userEvent.click(sheet.getByRole('button', { name: 'Đặt lại' }));
    await userEvent.click(await sheet.findByRole('button', { name: /^Dưới 7 triệu \(\d+\)$/ }));
    await userEvent.click(sheet.getByRole('button', { name: /^Xem [\d.]+ / }));
    await expect(args.onFiltersChange).toHaveBeenCalledWith({
      ...JOB_SEARCH,
      price_max: 7_000_000,
    });
  },
};
