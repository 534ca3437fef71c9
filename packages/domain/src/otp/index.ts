export * from './otpMachine';
export * from './rules';
