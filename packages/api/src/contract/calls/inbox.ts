export * from './conversations';
export * from './guestMessage';
export * from './tickets';
