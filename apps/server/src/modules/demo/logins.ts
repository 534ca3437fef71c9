const PASSWORD = 'chophien123';

/** Has a few listings and favorites. */
export const REGULAR = { full_name: 'Nguyễn Minh An', phone: '0900000001', password: PASSWORD };

/** Has nothing yet. */
export const NEWCOMER = { full_name: 'Trần Thu Hà', phone: '0900000002', password: PASSWORD };

export const MODERATOR = { full_name: 'Phạm Gia Huy', phone: '0900000008', password: PASSWORD };

export const ADMINISTRATOR = { full_name: 'Võ Thanh Mai', phone: '0900000009', password: PASSWORD };

export const DEMO_LOGINS = [REGULAR, NEWCOMER, MODERATOR, ADMINISTRATOR];
