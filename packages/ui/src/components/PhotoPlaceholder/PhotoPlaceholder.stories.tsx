import { CATEGORY } from '@chophien/domain';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { guide } from '../../stories/guide';
import { PhotoPlaceholder } from './PhotoPlaceholder';

const meta = {
  title: 'Components/PhotoPlaceholder',
  component: PhotoPlaceholder,
  args: { categoryId: CATEGORY.property },
  parameters: guide({
    summary: "Fills a photo's frame with the picture of the listing's category.",
    use: ['For a listing that has no photo.'],
    avoid: ['While loading: use `Skeleton`.'],
  }),
} satisfies Meta<typeof PhotoPlaceholder>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Property: Story = {};

export const Job: Story = { args: { categoryId: CATEGORY.job } };
