export const PROFILE_LIMITS = { description: 500, phones: 5 } as const;

/** What a login alone may not do. Each needs the password, or a code sent to a verified contact. */
export const SENSITIVE_CHANGES = [
  'add_phone',
  'main_phone',
  'remove_phone',
  'change_email',
  'second_factor',
  'delete_account',
] as const;
export type SensitiveChange = (typeof SENSITIVE_CHANGES)[number];

export const PROFILE_FAILURE_CODE = {
  authorizationRequired: 'authorization_required',
  lastPhone: 'last_phone',
  tooManyPhones: 'too_many_phones',
  emailTaken: 'email_taken',
  emailRequired: 'email_required',
} as const;

/** How long after it was authorised a new phone or e-mail address can be confirmed. */
export const NEW_CONTACT_MINUTES = 60;

/** What is left of a deleted account's name. */
export const DELETED_USER_NAME = 'Tài khoản đã xóa';
