const PASSWORD = 'chophien123';

/** Has a few listings and favorites. */
export const REGULAR = { full_name: 'Nguyễn Minh An', phone: '0900000001', password: PASSWORD };

/** Has nothing yet. */
export const NEWCOMER = { full_name: 'Trần Thu Hà', phone: '0900000002', password: PASSWORD };

export const DEMO_LOGINS = [REGULAR, NEWCOMER];
