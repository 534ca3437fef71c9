import {
  type ApplicationDraft,
  CV_STATUS,
  dataOf,
  openApplicationDraft,
  type SeekerProfile,
} from '@chophien/domain';
import { SAMPLE_SEEKER_PROFILE } from '@chophien/domain/samples';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { useState } from 'react';
import { expect, fn, screen, waitFor } from 'storybook/test';
import { failed, LOADING, OFFLINE, ready } from '../../../stories/fixtures';
import {
  filledAt,
  SEEKER_ACCOUNT,
  SEEKER_OPTIONS,
  sampleSuggestions,
} from '../../../stories/seekerForms';
import { AT_320 } from '../../../stories/viewports';
import { ApplyDialog } from './ApplyDialog';

function formOf(saved: SeekerProfile | null, changes?: Partial<ApplicationDraft>) {
  const draft = openApplicationDraft(904, { account: SEEKER_ACCOUNT, saved });
  return ready({ options: SEEKER_OPTIONS, saved, draft: { ...draft, ...changes } });
}

const meta = {
  title: 'Screens/Seeker/Apply',
  component: ApplyDialog,
  args: {
    jobTitle: 'Tuyển 2 nhân viên bán hàng ca sáng',
    form: formOf(SAMPLE_SEEKER_PROFILE),
    suggestions: sampleSuggestions(),
    onChange: fn(),
    onApply: fn(),
    onClose: fn(),
  },
  render: function Editable(args) {
    const [draft, setDraft] = useState<ApplicationDraft>();
    const given = dataOf(args.form);
    const form = given && draft ? ready({ ...given, draft }) : args.form;
    return <ApplyDialog {...args} form={form} onChange={setDraft} />;
  },
} satisfies Meta<typeof ApplyDialog>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Full: Story = {};

export const Loading: Story = { args: { form: LOADING } };

export const Empty: Story = { args: { form: formOf(null) } };

export const Failed: Story = { args: { form: failed() } };

export const SendingFails: Story = {
  args: { onApply: fn(async () => OFFLINE) },
  async play({ userEvent }) {
    const note = await screen.findByRole('textbox', { name: /Lời nhắn/ });
    await userEvent.type(note, 'Em ở gần');
    await userEvent.click(screen.getByRole('button', { name: 'Gửi hồ sơ' }));
    await expect(await screen.findByText(OFFLINE.message)).toBeInTheDocument();
    await expect(note).toHaveValue('Em ở gần');
  },
};

export const FreshProfileOnAPhone: Story = {
  globals: AT_320,
  args: { form: formOf(null, { profile: filledAt('background') }) },
  async play({ args, userEvent }) {
    await userEvent.click(await screen.findByRole('button', { name: 'Tiếp tục' }));
    const send = screen.getByRole('button', { name: 'Gửi hồ sơ' });
    await waitFor(() => expect(send).toBeEnabled());
    await userEvent.click(send);
    await expect(args.onApply).toHaveBeenCalledWith(
      expect.objectContaining({
        cv_status: CV_STATUS.fresh,
        save_profile: true,
        profile: expect.objectContaining({ title: SAMPLE_SEEKER_PROFILE.title }),
      }),
    );
  },
};

export const Sent: Story = {
  args: { standing: { applied: true, is_read: false, status: 'submitted' }, justSent: true },
};

export const AlreadyApplied: Story = {
  args: { standing: { applied: true, is_read: true, status: 'interview' } },
};

export const Expired: Story = { args: { barrier: 'expired' } };

export const OwnJob: Story = { args: { barrier: 'own' } };
