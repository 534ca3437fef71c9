import { SAMPLE_NEWS, SAMPLE_POLICIES } from '@chophien/domain/samples';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { failed, LOADING, ready } from '../../../stories/fixtures';
import { inShell } from '../../../stories/inShell';
import { ArticlesScreen } from './ArticlesScreen';

const NONE = ready({ items: [], total: 0 });

const meta = {
  title: 'Screens/Content/Articles',
  component: ArticlesScreen,
  tags: ['route:/account/policy'],
  args: {
    policies: ready({ items: SAMPLE_POLICIES, total: SAMPLE_POLICIES.length }),
    news: ready({ items: SAMPLE_NEWS, total: 43 }),
    page: 1,
  },
  decorators: [inShell()],
  parameters: { layout: 'fullscreen' },
} satisfies Meta<typeof ArticlesScreen>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Full: Story = {
  async play({ canvas }) {
    await expect(canvas.getByRole('link', { name: 'Trang 2' })).toHaveAttribute(
      'href',
      '/account/policy?page=2',
    );
  },
};

export const Loading: Story = { args: { policies: LOADING, news: LOADING } };

export const Empty: Story = { args: { policies: NONE, news: NONE } };

export const Failed: Story = { args: { policies: failed(), news: failed() } };

export const PastTheEnd: Story = { args: { page: 9, news: ready({ items: [], total: 43 }) } };
