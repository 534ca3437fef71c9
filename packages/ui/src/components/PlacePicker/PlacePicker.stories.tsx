import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn } from 'storybook/test';
import { atFormWidth } from '../../stories/atFormWidth';
import { failed, OFFLINE } from '../../stories/fixtures';
import { guide } from '../../stories/guide';
import { samplePlaceData, TAN_THUAN_DONG, useSamplePlaceData } from '../../stories/places';
import { withValue } from '../../stories/withValue';
import type { PlacePickerProps } from './PlacePicker';
import { PlacePicker } from './PlacePicker';
import { NO_PLACE } from './place';

const IN_DISTRICT = { ...TAN_THUAN_DONG, ward_id: null, new_ward_id: null };

function WithSampleLists(props: PlacePickerProps) {
  return <PlacePicker {...props} {...useSamplePlaceData(props.value)} />;
}

const meta = {
  title: 'Components/PlacePicker',
  component: PlacePicker,
  args: { ...samplePlaceData(NO_PLACE), value: NO_PLACE, onChange: fn() },
  render: withValue(WithSampleLists),
  decorators: [atFormWidth],
  parameters: guide({
    summary:
      'An address in the units before or after 1 July 2025. Either way it gives the old city, district and ward with the new ward.',
    use: ['Wherever an address is entered.'],
    avoid: ['To filter by city alone: use `ComboBox`.'],
    keyboard: {
      'Arrow keys': 'Switch between the old and the new address.',
      'Letters, Tab': 'Find a place and move on, as in `ComboBox`.',
    },
  }),
} satisfies Meta<typeof PlacePicker>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Empty: Story = {};

export const OldAddress: Story = {
  async play({ args, canvas, userEvent }) {
    await userEvent.keyboard(
      '{Tab}{Tab}ho chi minh{Enter}{Tab}quan 7{Enter}{Tab}tan thuan dong{Enter}',
    );
    await expect(args.onChange).toHaveBeenLastCalledWith(TAN_THUAN_DONG);
    await expect(canvas.getByRole('status')).toHaveTextContent('Nay là Phường Tân Thuận TP.');
  },
};

export const AnotherNewWard: Story = {
  args: { value: TAN_THUAN_DONG },
  async play({ args, canvas, userEvent }) {
    await userEvent.click(canvas.getByRole('button', { name: /^Đổi/ }));
    await userEvent.clear(canvas.getByRole('combobox', { name: 'Phường, xã mới' }));
    await userEvent.keyboard('phu thuan{Enter}');
    await expect(args.onChange).toHaveBeenLastCalledWith({ ...TAN_THUAN_DONG, new_ward_id: 27484 });
  },
};

export const NewAddress: Story = {
  async play({ args, userEvent }) {
    await userEvent.keyboard('{Tab}{ArrowRight}{Tab}ho chi minh{Enter}{Tab}tan thuan{Enter}');
    await expect(args.onChange).toHaveBeenLastCalledWith({ ...TAN_THUAN_DONG, ward_id: null });
    await userEvent.keyboard('{Tab}dong{Enter}');
    await expect(args.onChange).toHaveBeenLastCalledWith(TAN_THUAN_DONG);
  },
};

export const Invalid: Story = {
  args: {
    errors: {
      city_id: 'Bạn chưa chọn tỉnh, thành phố.',
      district_id: 'Bạn chưa chọn quận, huyện.',
    },
  },
};

export const Loading: Story = {
  args: { value: IN_DISTRICT, wards: { status: 'loading' } },
  render: (args) => <PlacePicker {...args} />,
};

export const Failed: Story = {
  args: { value: IN_DISTRICT, wards: failed(OFFLINE) },
  render: Loading.render,
};
