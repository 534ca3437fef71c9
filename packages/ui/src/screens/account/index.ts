export * from './AccountScreen/AccountScreen';
export * from './CodeLoginScreen/CodeLoginScreen';
export * from './ConfirmEmailScreen/ConfirmEmailScreen';
export * from './ForgotPasswordScreen/ForgotPasswordScreen';
export * from './LoginScreen/LoginScreen';
export * from './LogoutScreen/LogoutScreen';
export * from './RegisterScreen/RegisterScreen';
export * from './SecondFactorScreen/SecondFactorScreen';
