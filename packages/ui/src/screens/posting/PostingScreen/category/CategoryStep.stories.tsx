import { CATEGORY, EMPTY_POSTING_VALUES, FREE_QUOTA } from '@chophien/domain';
import { SUBCATEGORY } from '@chophien/domain/catalog';
import {
  SAMPLE_AGENT_MEMBER,
  SAMPLE_AGENT_MEMBERS,
  samplePostingStart,
} from '@chophien/domain/samples';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn, screen } from 'storybook/test';
import { EditablePosting } from '../../../../stories/EditablePosting';
import { failed, OFFLINE, ready } from '../../../../stories/fixtures';
import { inShell } from '../../../../stories/inShell';
import { POSTING_ARGS } from '../../../../stories/postingDrafts';
import { PostingScreen } from '../PostingScreen';

const meta = {
  title: 'Screens/Posting/Category',
  component: PostingScreen,
  tags: ['route:/dang-tin'],
  args: { ...POSTING_ARGS, step: 'category', onPasteAd: fn(async () => {}) },
  render: (args) => <EditablePosting {...args} />,
  decorators: [inShell({ mobile: 'title', tabBar: false, account: 'user' })],
  parameters: { layout: 'fullscreen' },
} satisfies Meta<typeof PostingScreen>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Loading: Story = { args: { start: { status: 'loading' } } };

export const Failed: Story = {
  args: { start: failed(OFFLINE) },
};

export const Empty: Story = {
  args: { values: EMPTY_POSTING_VALUES, photos: [] },
  async play({ args, canvas, userEvent }) {
    await userEvent.click(canvas.getByRole('button', { name: /^Xe máy/ }));
    await expect(args.onChooseCategory).toHaveBeenCalledWith(CATEGORY.motorbike);
    await userEvent.click(canvas.getByRole('button', { name: /^Việc làm/ }));
    await expect(args.onChooseCategory).toHaveBeenCalledWith(CATEGORY.jobDescription);
  },
};

export const Subcategories: Story = {
  async play({ args, canvas, userEvent }) {
    await userEvent.click(canvas.getByRole('button', { name: /^Đồ điện tử/ }));
    await userEvent.keyboard('{Tab}{Enter}');
    await expect(args.onChooseCategory).toHaveBeenCalledWith(SUBCATEGORY.phone);
  },
};

export const QuotaUsedUp: Story = {
  args: {
    values: EMPTY_POSTING_VALUES,
    start: ready({
      ...samplePostingStart(),
      quotas: [{ category_id: CATEGORY.motorbike, limit: FREE_QUOTA, used: FREE_QUOTA }],
    }),
  },
  async play({ args, canvas, userEvent }) {
    await userEvent.click(canvas.getByRole('button', { name: /Đã hết tin miễn phí/ }));
    await expect(args.onChooseCategory).toHaveBeenCalledWith(CATEGORY.motorbike);
  },
};

export const ForAMember: Story = {
  args: {
    postingFor: { members: SAMPLE_AGENT_MEMBERS, value: SAMPLE_AGENT_MEMBER.id, onChange: fn() },
  },
};

export const Pasting: Story = {
  args: { values: EMPTY_POSTING_VALUES, photos: [] },
  async play({ args, canvas, userEvent }) {
    canvas.getByRole('button', { name: 'Dán tin có sẵn' }).focus();
    await userEvent.keyboard('{Enter}');
    await expect(await screen.findByLabelText('Nội dung tin')).toHaveFocus();
    await userEvent.paste('Bán Vision 2021');
    await userEvent.keyboard('{Tab}{Tab}{Enter}');
    await expect(args.onPasteAd).toHaveBeenCalledWith('Bán Vision 2021');
  },
};

export const PastedWithoutCategory: Story = {
  args: {
    values: { ...EMPTY_POSTING_VALUES, title: 'Thanh lý gấp', body: 'Thanh lý gấp' },
    toCheck: ['title', 'body'],
  },
};
