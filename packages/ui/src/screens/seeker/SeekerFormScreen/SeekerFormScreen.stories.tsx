import { dataOf, type SeekerDraft, startSeekerDraft } from '@chophien/domain';
import { SAMPLE_OWN_SEEKER_PROFILE } from '@chophien/domain/samples';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { useState } from 'react';
import { expect, fn, waitFor } from 'storybook/test';
import { expectNoSidewaysScroll, failed, LOADING, ready } from '../../../stories/fixtures';
import { inShell } from '../../../stories/inShell';
import {
  filledAt,
  SEEKER_ACCOUNT,
  SEEKER_OPTIONS,
  sampleSuggestions,
} from '../../../stories/seekerForms';
import { AT_320 } from '../../../stories/viewports';
import { SeekerFormScreen } from './SeekerFormScreen';

const formOf = (draft: SeekerDraft) => ready({ options: SEEKER_OPTIONS, saved: null, draft });

const meta = {
  title: 'Screens/Seeker/Profile form',
  component: SeekerFormScreen,
  tags: ['route:/create-jobseeker'],
  args: {
    form: formOf(startSeekerDraft(SEEKER_ACCOUNT)),
    suggestions: sampleSuggestions(),
    onChange: fn(),
    onRestart: fn(),
    onSave: fn(),
  },
  render: function Editable(args) {
    const [typed, setTyped] = useState<Partial<SeekerDraft>>({});
    const given = dataOf(args.form);
    return (
      <SeekerFormScreen
        {...args}
        form={given ? ready({ ...given, draft: { ...given.draft, ...typed } }) : args.form}
        onChange={(changes) => setTyped((former) => ({ ...former, ...changes }))}
      />
    );
  },
  decorators: [inShell({ tabBar: false })],
  parameters: { layout: 'fullscreen' },
} satisfies Meta<typeof SeekerFormScreen>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Empty: Story = {};

export const Loading: Story = { args: { form: LOADING } };

export const Failed: Story = { args: { form: failed() } };

export const Full: Story = {
  args: {
    form: ready({
      options: SEEKER_OPTIONS,
      saved: SAMPLE_OWN_SEEKER_PROFILE,
      draft: filledAt('wishes'),
    }),
  },
};

export const RestoredOnAPhone: Story = {
  globals: AT_320,
  args: { form: formOf(filledAt('background')), restored: true },
  play: expectNoSidewaysScroll,
};

export const YearIsMissing: Story = {
  async play({ canvas, userEvent }) {
    await userEvent.click(canvas.getByRole('button', { name: 'Tiếp tục' }));
    const year = canvas.getByRole('combobox', { name: 'Năm sinh' });
    await waitFor(() => expect(year).toBeInvalid());
  },
};

export const ChoosingASuggestion: Story = {
  args: { form: formOf(filledAt('introduction')) },
  async play({ args, canvas, userEvent }) {
    const [suggestion] = dataOf(args.suggestions.result ?? LOADING)?.items ?? [];
    await userEvent.click(canvas.getByRole('button', { name: 'Gợi ý lời giới thiệu' }));
    await userEvent.click(await canvas.findByRole('radio', { name: suggestion }));
    await userEvent.click(canvas.getByRole('switch'));

    const save = canvas.getByRole('button', { name: 'Lưu hồ sơ' });
    await waitFor(() => expect(save).toBeEnabled());
    await userEvent.click(save);
    await expect(args.onSave).toHaveBeenCalledWith(
      expect.objectContaining({ description: suggestion, salary: 9_000_000, is_findable: true }),
    );
  },
};
