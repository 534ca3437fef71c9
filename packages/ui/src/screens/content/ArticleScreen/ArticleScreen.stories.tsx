import { POLICY } from '@chophien/domain';
import { sampleArticle } from '@chophien/domain/samples';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { expectNoSidewaysScroll, failed, LOADING, ready } from '../../../stories/fixtures';
import { inShell } from '../../../stories/inShell';
import { AT_320 } from '../../../stories/viewports';
import { ArticleScreen } from './ArticleScreen';

const MARKUP = `<img src=x onerror=alert(1)> https://example.com/${'duong-dan'.repeat(12)}`;

function articleOf(code: string) {
  const article = sampleArticle(code);
  if (!article) throw new Error(`There is no sample article ${code}`);
  return article;
}

const meta = {
  title: 'Screens/Content/Article',
  component: ArticleScreen,
  tags: ['route:/account/policy'],
  args: { article: ready(articleOf(POLICY.safety)) },
  decorators: [inShell()],
  parameters: { layout: 'fullscreen' },
} satisfies Meta<typeof ArticleScreen>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Full: Story = {};

export const Loading: Story = { args: { article: LOADING } };

export const Failed: Story = { args: { article: failed() } };

export const AwkwardNewsAt320: Story = {
  globals: AT_320,
  args: {
    article: ready({
      ...articleOf('kiem-tra-xe-may-cu'),
      blocks: [{ type: 'paragraph', spans: [{ text: MARKUP }] }],
    }),
  },
  async play({ canvas }) {
    await expect(canvas.getByText(MARKUP)).toBeVisible();
    await expectNoSidewaysScroll();
  },
};
