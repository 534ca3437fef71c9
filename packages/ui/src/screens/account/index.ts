export * from './AccountScreen/AccountScreen';
export * from './LoginScreen/LoginScreen';
export * from './LogoutScreen/LogoutScreen';
export * from './RegisterScreen/RegisterScreen';
