import { SAMPLE_LOGINS, SAMPLE_PHONES, SAMPLE_SELF, samplePhoto } from '@chophien/domain/samples';
import { codeSent, EXAMPLE_PROOF } from './account';
import { type ExampleInputs, type Examples, list } from './example';

const NEW_EMAIL = 'an.moi@example.com';

export const profileExamples = {
  getAccount: () => ({
    user_type_id: SAMPLE_SELF.user_type_id,
    main_balance: 0,
    promotional_balance: 0,
    points: 0,
  }),
  getUser: ({ id }) => ({
    ...SAMPLE_SELF,
    id,
    name: SAMPLE_SELF.full_name,
    joined_at: SAMPLE_SELF.created_at,
  }),
  updateSelf: (changes) => ({ ...SAMPLE_SELF, ...changes }),
  changeFullName: (changes) => ({ ...SAMPLE_SELF, ...changes }),
  setAvatar: ({ image_id }) => ({ ...SAMPLE_SELF, avatar_url: image_id && samplePhoto(1).url }),
  exportPersonalData: () => ({ account: { ...SAMPLE_SELF, phones: SAMPLE_PHONES } }),
  deleteAccount: () => ({}),

  getPhones: () => list(SAMPLE_PHONES),
  sendPhoneCode: codeSent,
  addPhone: () => SAMPLE_SELF,
  setMainPhone: ({ phone }) => ({ ...SAMPLE_SELF, phone }),
  removePhone: () => SAMPLE_SELF,
  sendEmailCode: codeSent,
  verifyEmail: () => ({ ...SAMPLE_SELF, email: NEW_EMAIL }),
  confirmEmail: () => ({ email: NEW_EMAIL }),

  sendAuthorizationCode: codeSent,
  authorizeChange: () => ({ proof: EXAMPLE_PROOF }),
  changePassword: () => ({}),
  getSecondFactor: () => ({ enabled: false, type: null }),
  setSecondFactor: ({ type }) => ({ enabled: type !== null, type }),
  getLogins: () => list(SAMPLE_LOGINS),
  endLogin: () => ({}),
} satisfies Partial<Examples>;

export const profileInputs: ExampleInputs = {
  setAvatar: { image_id: null },
  sendEmailCode: { email: NEW_EMAIL },
  confirmEmail: { verify_hash: 'link' },
  sendAuthorizationCode: { change: 'add_phone' },
  authorizeChange: { change: 'add_phone' },
  changePassword: { current_password: 'mat-khau-cu' },
  setSecondFactor: { type: null },
};
