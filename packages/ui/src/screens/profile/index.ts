export * from './AddPhoneScreen/AddPhoneScreen';
export * from './AuthorizeDialog/AuthorizeDialog';
export * from './ChangeEmailScreen/ChangeEmailScreen';
export * from './ChangePasswordScreen/ChangePasswordScreen';
export * from './EditProfileScreen/EditProfileScreen';
export * from './ProfileScreen/ProfileScreen';
